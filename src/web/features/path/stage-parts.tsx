// What a stage's idea, rounds and games share.
import "./stage.css";
import type { ComponentChildren, VNode } from "preact";
import { beginMatch } from "../../../learning/match.ts";
import { beginRound } from "../../../learning/practice.ts";
import { currentStage, resultsIn } from "../../../learning/progress.ts";
import { rivalAt } from "../../../learning/rivals.ts";
import type { Stage } from "../../../learning/stages.ts";
import type { Action } from "../../board/actions.tsx";
import { Menu } from "../../board/menu.tsx";
import { AloudSwitch } from "../../board/switches.tsx";
import { to } from "../../nav/addresses.ts";
import { go } from "../../nav/router.ts";
import { ChanceMarks } from "../../parts/chance-marks.tsx";
import { SKILL_NAMES } from "../../parts/skill-words.ts";
import { STAGE_NAMES } from "../../parts/stage-names.ts";
import { say, t } from "../../ui/language.tsx";
import { act, ownProgress, stagePath } from "./acts.ts";
import { MapLink } from "./map-link.tsx";
import { RIVAL_LOOKS, RivalFace } from "./rival-looks.tsx";

/** `children` say what kind of dice these are. */
export function StageTools({ stage, children }: { stage: Stage; children?: ComponentChildren }): VNode {
  return (
    <>
      <MapLink />
      <Menu title={say(STAGE_NAMES[stage.id])}>
        {() => (
          <>
            <AloudSwitch />
            <a href={stagePath(stage)}>{t("See the idea again")}</a>
            <p class="soft small">{children}</p>
          </>
        )}
      </Menu>
    </>
  );
}

/** How near the stage is to being passed. */
export function Meters({ stage }: { stage: Stage }): VNode {
  const marks = ownProgress().stages[stage.id]?.marks;
  return (
    <ul class="meters">
      {stage.skills.map((skill) => (
        <li key={skill}>
          {say(SKILL_NAMES[skill])} <ChanceMarks results={resultsIn(marks?.[skill])} />
        </li>
      ))}
    </ul>
  );
}

export function practise(stage: Stage, replace = false): void {
  act((draft, now) => beginRound(draft, stage, now));
  go(stagePath(stage, "round"), replace);
}

export function playRival(stage: Stage, replace = false): Action {
  const { stages, rivals } = ownProgress();
  const match = stages[stage.id]?.match;
  const rival = match && !match.outcome ? match.rival : rivalAt(rivals.form);
  return {
    label: t("Play {bot}", { bot: RIVAL_LOOKS[rival].name }),
    picture: <RivalFace rival={rival} />,
    enabled: true,
    run() {
      act((draft, now) => beginMatch(draft, stage, now));
      go(stagePath(stage, "game"), replace);
    },
  };
}

export function goOnward(): Action {
  const next = currentStage(ownProgress());
  return {
    label: next ? t("Next stage") : t("Map"),
    enabled: true,
    run: () => go(next ? stagePath(next) : to("path")),
  };
}
