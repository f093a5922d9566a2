import type { VNode } from "preact";
import { mayOpen } from "../../../learning/opening.ts";
import { dueStage } from "../../../learning/passing.ts";
import { currentStage } from "../../../learning/progress.ts";
import { RIVALS, rivalAt } from "../../../learning/rivals.ts";
import { stageOf } from "../../../learning/stages.ts";
import { PATH_GAME } from "../../device/path.ts";
import { to, withQuery } from "../../nav/addresses.ts";
import { BadgeList } from "../../parts/badges.tsx";
import { Rungs } from "../../parts/ladder.tsx";
import { STAGE_NAMES } from "../../parts/stage-names.ts";
import { everybody, WhoPlays } from "../../parts/who-plays.tsx";
import { Button } from "../../ui/button.tsx";
import { t } from "../../ui/language.tsx";
import { Page } from "../../ui/page.tsx";
import { today } from "../../ui/waking.ts";
import { ownProgress, stagePath } from "./acts.ts";
import { badgesOn } from "./path-badges.ts";
import { RIVAL_LOOKS, RivalFace } from "./rival-looks.tsx";
import { playRival, practise } from "./stage-parts.tsx";
import { Trail } from "./trail.tsx";

export function MapPage(): VNode {
  const [progress, people] = [ownProgress(), everybody()];
  const stage = currentStage(progress);
  // On the way up, earlier stages come back between the rounds of practice.
  const due = stage ? undefined : dueStage(progress, today());
  // At the top, rivals play the standard game.
  const game = playRival(stage ?? stageOf("room"));
  const rungs = RIVALS.map((rival) => ({
    face: <RivalFace rival={rival} />,
    name: RIVAL_LOOKS[rival].name,
    beaten: progress.rivals.beaten.includes(rival),
    coming: rival === rivalAt(progress.rivals.form),
  }));
  return (
    <Page title={t("Learn step by step")}>
      {people.length > 1 && <WhoPlays people={people} />}
      <div class="row">
        <a class="button primary" href={stage ? stagePath(stage) : to("oracle")}>
          {stage ? t("Next: {stage}", { stage: STAGE_NAMES[stage.id] }) : t("Challenge Oracle")}
        </a>
        {mayOpen(progress) && (
          <a class="button" href={to("opening")}>
            {t("Too easy? Skip ahead")}
          </a>
        )}
        {due && (
          <Button label={t("Look back: {stage}", { stage: STAGE_NAMES[due.id] })} onClick={() => practise(due)} />
        )}
      </div>
      <Trail progress={progress} />
      <div class="columns">
        <div class="stack">
          <section class="card path-rivals">
            <h2>{t("Rivals")}</h2>
            <Rungs rungs={rungs} />
            <p class="soft">{t("Keep winning, and a stronger rival comes. The dice are always fair.")}</p>
            <Button label={game.label} onClick={game.run} />
          </section>
          <a class="button" href={withQuery(to("puzzle", { game: PATH_GAME }), { stage: stage?.id })}>
            {stage ? t("My stage's puzzle") : t("Today's puzzle")}
          </a>
          <a class="button" href={to("grownUps")}>
            {t("For grown-ups")}
          </a>
        </div>
        <section class="card">
          <h2>{t("Badges")}</h2>
          <BadgeList badges={badgesOn(progress)} />
        </section>
      </div>
    </Page>
  );
}
