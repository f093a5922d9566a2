import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { ruleChanges } from "../../../../games/rule-text.ts";
import { type TargetGame, target100 } from "../../../../games/target-100/referee.ts";
import { preferences } from "../../../board/preferences.ts";
import { setForLinks, switchesToShare } from "../../../board/switch-links.ts";
import { inApp, to, withQuery } from "../../../nav/addresses.ts";
import { HAS_SERVER, IN_ONE_FILE } from "../../../nav/edition.ts";
import { gamePath, LINK_SWITCHES, linkedSwitches } from "../../../nav/links.ts";
import { go, type PageProps, rewrite } from "../../../nav/router.ts";
import { useHouseRules } from "../../../parts/use-house-rules.tsx";
import { Check, Form } from "../../../ui/form.tsx";
import { say, t } from "../../../ui/language.tsx";
import { usePage } from "../../../ui/page.tsx";
import { CopyLink } from "../../../ui/share.tsx";
import { sheetPath } from "../shared/sheet-path.ts";
import { mayStart, NoNewClass } from "./may-start.tsx";
import { PLANS } from "./plans.ts";
import { startClass } from "./start-class.ts";
import { CLASS_SWITCHES } from "./switch-names.ts";
import { useDeviceClasses, useOwnClasses } from "./use-own-classes.ts";

function Ways({ game, blocked }: { game: TargetGame; blocked: boolean }): VNode {
  const changes = ruleChanges(game);
  const switches = switchesToShare();
  const { adding = false, hidePreviews = false } = preferences.value;
  const start = async (): Promise<void> =>
    go(to("classroom", await startClass(game.choice.rules, { adding, hidePreviews })));
  return (
    // Safari 15.4 has no `inert`, so a press is stopped here as well.
    <div class="columns even" inert={blocked} onClickCapture={(event) => blocked && event.preventDefault()}>
      {HAS_SERVER && (
        <section class="card">
          <h2>{t("With pupils' devices")}</h2>
          {mayStart.value ? (
            <Form submit={t("Start a class")} onSubmit={start}>
              <p>
                {t(
                  "You roll, everyone chooses at once, and then you talk about it. Pupils join with a code, and need no accounts.",
                )}
              </p>
            </Form>
          ) : (
            <NoNewClass />
          )}
        </section>
      )}
      <section class="card">
        <h2>{t("With paper")}</h2>
        <p>{t("A big die and the rolls so far, for the projector. It needs no pupil devices.")}</p>
        <div class="row">
          <a class="button" href={withQuery(to("projector"), changes)}>
            {t("Projector only")}
          </a>
          <a href={withQuery(to("sheet"), changes)}>{t("Recording sheet")}</a>
          <a href={sheetPath(game)}>{t("Practice sheet")}</a>
        </div>
      </section>
      <section class="card">
        <h2>{t("In pairs, or alone")}</h2>
        <div class="row">
          <a href={gamePath("play", game, switches)}>{t("Play together")}</a>
          <a href={gamePath("play", game, { computer: "1", ...switches })}>{t("Play the computer")}</a>
          {HAS_SERVER && (
            <a href={withQuery(to("lobby"), { game: game.id, ...changes, ...switches })}>{t("Play online")}</a>
          )}
          <a href={gamePath("rules", game, switches)}>{t("How to play")}</a>
        </div>
      </section>
    </div>
  );
}

function OneFile(): VNode {
  return (
    <section class="card">
      <h2>{t("With no network")}</h2>
      <p>
        {t(
          "One small file holds both games, the projector, the sheets and a class of your own. It plays from a USB stick or an e-mail.",
        )}
      </p>
      <div class="row">
        <a class="button" href={inApp("/brink.html")} download="brink.html">
          {t("Download Brink as one file")}
        </a>
      </div>
    </section>
  );
}

export function TeachPage({ query }: PageProps): VNode {
  const { chosen, form } = useHouseRules(target100(), query, (game) =>
    rewrite(withQuery(to("teach"), { ...ruleChanges(game), ...linkedSwitches() })),
  );
  const sound = useRef(target100());
  if (chosen.ok) sound.current = chosen.value;
  const MyClasses = useOwnClasses()?.MyClasses;
  const DeviceClasses = useDeviceClasses()?.DeviceClasses;
  usePage(t("Classroom"));
  return (
    <div class="page">
      <div class="row spread">
        <h1>{t("{game} in the classroom", { game: sound.current.title })}</h1>
        <a href={to("join")}>{HAS_SERVER ? t("Pupil? Join a class") : t("My homework")}</a>
      </div>
      <Ways game={sound.current} blocked={!chosen.ok} />
      {MyClasses && <MyClasses />}
      {DeviceClasses && <DeviceClasses rules={sound.current.rules} />}
      <section class="card">
        <div class="row spread">
          <h2>{t("House rules")}</h2>
          <CopyLink
            label={t("Copy a link to these rules")}
            path={chosen.ok ? withQuery(to("teach"), { ...ruleChanges(chosen.value), ...switchesToShare() }) : null}
          />
        </div>
        {form}
        {LINK_SWITCHES.map((name) => (
          <Check
            key={name}
            label={say(CLASS_SWITCHES[name])}
            checked={preferences.value[name] === true}
            onChange={(on) => setForLinks(name, on)}
          />
        ))}
        <p class="soft small">
          {HAS_SERVER
            ? t("These go into this page's links and a new class. They change nobody's own settings.")
            : t("These go into this page's links, and a new class takes the rules. They change nobody's own settings.")}
        </p>
      </section>
      <section class="card">
        <h2>{t("Lessons to teach from")}</h2>
        <ul class="list">
          {Object.entries(PLANS).map(([name, { title, aim }]) => (
            <li key={name}>
              <a href={to("lessonPlan", { name })}>{say(title)}</a> <span class="soft">{say(aim)}</span>
            </li>
          ))}
        </ul>
      </section>
      {!IN_ONE_FILE && <OneFile />}
    </div>
  );
}
