import "./progress.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { dayOf, streakOf } from "../../../core/days.ts";
import { named, type Words } from "../../../core/message.ts";
import type { Result } from "../../../core/result.ts";
import type { Game } from "../../../games/game.ts";
import { GAMES } from "../../../games/registry.ts";
import type { Extras } from "../../board/skin.ts";
import { gamePath } from "../../nav/links.ts";
import { badgesOf } from "../../parts/badges.tsx";
import { Ladder } from "../../parts/ladder.tsx";
import { type Feats, featsOf, personNamed, playerName, progress } from "../../parts/progress.ts";
import { shownPerson, WhoPlays } from "../../parts/who-plays.tsx";
import { skinOf } from "../../skins/skins.ts";
import { Confirm } from "../../ui/confirm.tsx";
import { DataTable } from "../../ui/data-table.tsx";
import { Form, TextField } from "../../ui/form.tsx";
import { Icon } from "../../ui/icon.tsx";
import { msg, rich, say, t } from "../../ui/language.tsx";
import { usePage } from "../../ui/page.tsx";
import { Alert, Waiting } from "../../ui/states.tsx";
import { PAGE_MISSING, useModule } from "../../ui/use-module.ts";
import { addPerson, removePerson, renamePlayer } from "./people.ts";

function Bests({ own, feats: { bests, days } }: { own: Extras["bests"]; feats: Feats }): VNode | null {
  const titles = { ...own, run: msg("Most wins in a row against the computer") };
  const figures: [Words, number][] = [
    ...Object.entries(titles).map(([what, title]): [Words, number] => [title, bests[what] ?? 0]),
    [msg("Puzzle days in a row"), streakOf(days, dayOf(new Date()))],
  ];
  const earned = figures.filter(([, figure]) => figure > 0);
  return earned.length === 0 ? null : (
    <table class="figures">
      <tbody>
        {earned.map(([title, figure]) => (
          <tr key={say(title)}>
            <th scope="row">{say(title)}</th>
            <td>{say(figure)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Rivals({ game, feats: { rivals } }: { game: Game; feats: Feats }): VNode {
  if (rivals.length === 0)
    return (
      <a href={gamePath("play", game, { computer: "1" })}>{t("No games yet. Play {game}", { game: game.title })}</a>
    );
  return (
    <DataTable class="figures" heads={[t("Against"), t("Won"), t("Lost"), t("Drawn")]}>
      {rivals.map(({ name, won, lost, tied }) => (
        <tr key={name}>
          <th scope="row">
            <bdi>{shownPerson(name)}</bdi>
          </th>
          {[won, lost, tied].map((count, column) => (
            <td key={column}>{say(count)}</td>
          ))}
        </tr>
      ))}
    </DataTable>
  );
}

function GameProgress({ game }: { game: Game }): VNode {
  const feats = featsOf(progress.value, playerName(), game.id);
  const { mood, loadExtras } = skinOf(game);
  const { value: extras, failed } = useModule(loadExtras);
  if (!extras) return failed ? <Alert message={say(PAGE_MISSING)} /> : <Waiting />;
  const goals: Extras["goals"] = { ...extras.goals, flawless: msg("Play a whole game with no mistake, and no coach.") };
  return (
    <section class="card feats" data-mood={mood}>
      <h2>{say(game.title)}</h2>
      <Ladder beaten={feats.beaten} />
      <ul class="list badges">
        {Object.entries(badgesOf(game)).map(([badge, title]) => (
          <li key={badge} data-earned={feats.badges.includes(badge)}>
            <span role="img" aria-label={feats.badges.includes(badge) ? t("Earned") : t("Not earned yet")}>
              <Icon name="star" />
            </span>
            <p>
              <b>{say(title)}</b> <small class="soft">{say(goals[badge] ?? "")}</small>
            </p>
          </li>
        ))}
      </ul>
      <Bests own={extras.bests} feats={feats} />
      <Rivals game={game} feats={feats} />
    </section>
  );
}

function NameForm(props: { title: string; label: string; submit: string; act(typed: string): Result<unknown> }): VNode {
  return (
    <details class="card">
      <summary>{props.title}</summary>
      <Form
        submit={props.submit}
        onSubmit={({ name = "" }, form) => {
          const done = props.act(name);
          if (!done.ok) throw new Error(say(done.error.why));
          form.reset();
          const details = form.closest("details");
          details?.removeAttribute("open");
          details?.querySelector("summary")?.focus();
        }}
      >
        <TextField label={props.label} name="name" required />
      </Form>
    </details>
  );
}

export function ProgressPage(): VNode {
  const [leaving, setLeaving] = useState<string | null>(null);
  const name = named(shownPerson(playerName()));
  usePage(t("Badges and bests"));
  return (
    <div class="page">
      <h1 class="wraps">{rich("Badges and bests of {name}", { name })}</h1>
      <WhoPlays names={progress.value.people.map((person) => person.name)} />
      <div class="columns">
        <NameForm
          title={t("Someone else wants a turn")}
          label={t("Their name")}
          submit={t("Add them")}
          act={addPerson}
        />
        <NameForm title={t("Change my name")} label={t("My new name")} submit={t("Change it")} act={renamePlayer} />
      </div>
      <div class="columns">
        {GAMES.map((game) => (
          <GameProgress key={game.id} game={game} />
        ))}
      </div>
      <div class="row spread">
        <p class="soft small">{t("All of this is kept on this device alone.")}</p>
        {personNamed(progress.value, playerName()) && (
          <button type="button" class="button slim danger wraps" onClick={() => setLeaving(playerName())}>
            <span>{rich("Remove {name}", { name })}</span>
          </button>
        )}
      </div>
      {leaving !== null && (
        <Confirm
          question={t("Remove {name}?", { name: named(shownPerson(leaving)) })}
          no={t("Keep them")}
          yes={t("Remove")}
          onNo={() => setLeaving(null)}
          onYes={() => {
            removePerson(leaving);
            setLeaving(null);
          }}
        >
          {t("Their badges, bests and puzzle days are erased, and cannot be brought back.")}
        </Confirm>
      )}
    </div>
  );
}
