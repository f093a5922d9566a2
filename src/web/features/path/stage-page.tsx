import type { VNode } from "preact";
import { isOpen, isPassed } from "../../../learning/progress.ts";
import { findStage, STAGES, type Stage } from "../../../learning/stages.ts";
import { Actions } from "../../board/actions.tsx";
import { player } from "../../device/device.ts";
import type { PageProps } from "../../nav/router.ts";
import { Emblem } from "../../parts/emblem.tsx";
import { STAGE_NAMES } from "../../parts/stage-names.ts";
import { say, t } from "../../ui/language.tsx";
import { Page, usePage } from "../../ui/page.tsx";
import { NotFound } from "../../ui/states.tsx";
import { ownProgress } from "./acts.ts";
import { Idea } from "./ideas.tsx";
import { MapLink } from "./map-link.tsx";
import { MatchBoard } from "./match-board.tsx";
import { PracticeBoard } from "./practice-board.tsx";
import { Meters, playRival, practise } from "./stage-parts.tsx";
import { STAGE_PICTURES } from "./stage-pictures.ts";

function Opens({ stage }: { stage: Stage }): VNode {
  const progress = ownProgress();
  const round = progress.stages[stage.id]?.round;
  const label = round && !round.outcome ? t("Carry on") : t("Practise");
  return (
    <div class="board fills-screen stage-opens">
      <div class="board-bar">
        <Emblem picture={STAGE_PICTURES[stage.id]} />
        <h1>
          <span class="game-name">{say(STAGE_NAMES[stage.id])}</span>{" "}
          <span class="round-name">
            {t("Stage {number} of {last}", { number: STAGES.indexOf(stage) + 1, last: STAGES.length })}
          </span>
        </h1>
        <MapLink />
      </div>
      <Idea id={stage.id} />
      <div class="controls">
        <p class="goal">
          {isPassed(progress, stage)
            ? t("You have the star for this stage.")
            : t("Practise until each row has 9 ticks, and win the star.")}
        </p>
        <Meters stage={stage} />
        <Actions
          actions={[
            { label, enabled: true, run: () => practise(stage) },
            { ...playRival(stage), quiet: true },
          ]}
        />
      </div>
    </div>
  );
}

function OpenStage({ stage, play }: { stage: Stage; play: string | null }): VNode {
  const { round, match } = ownProgress().stages[stage.id] ?? {};
  usePage(say(STAGE_NAMES[stage.id]));
  if (play === "round" && round) return <PracticeBoard key={round.began} stage={stage} round={round} />;
  if (play === "game" && match) return <MatchBoard key={match.began} stage={stage} match={match} />;
  return <Opens stage={stage} />;
}

export function StagePage({ params, query }: PageProps): VNode {
  const stage = findStage(params.stage);
  if (!stage) return <NotFound />;
  if (isOpen(ownProgress(), stage)) return <OpenStage key={player.value.id} stage={stage} play={query.get("play")} />;
  return (
    <Page title={say(STAGE_NAMES[stage.id])} narrow>
      <p>{t("This stage opens when you have passed the ones before it.")}</p>
      <div class="row">
        <MapLink look="primary" />
      </div>
    </Page>
  );
}
