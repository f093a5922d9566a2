import "./classroom.css";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { range } from "../../../core/lists.ts";
import type { Hand } from "../../../games/target-100/hand.ts";
import { type HouseRules, pointsOf } from "../../../games/target-100/house-rules.ts";
import type { TargetGame } from "../../../games/target-100/referee.ts";
import { hindsight, SoloSolver } from "../../../games/target-100/solo.ts";
import { Tumbler } from "../../board/tumbler.tsx";
import { onePress } from "./one-press.ts";

/** The big die and the rolls so far, with room for more beside them. */
export function BigDie(props: {
  game: TargetGame;
  faces: readonly number[];
  tumbling: boolean;
  children: ComponentChildren;
}): VNode {
  const { game, faces } = props;
  return (
    <div class="big-die">
      <Tumbler game={game} face={faces.at(-1) ?? null} tumbling={props.tumbling} />
      <div class="stack">
        <ol class="slots class-rolls" aria-label="Rolls so far">
          {range(game.rules.rolls).map((turn) => (
            <li key={turn} data-filled={faces[turn]} aria-hidden={turn >= faces.length}>
              {faces[turn]}
            </li>
          ))}
        </ol>
        {props.children}
      </div>
    </div>
  );
}

export function worth({ multipliers }: HouseRules, face: number): string {
  return `${multipliers.map((by) => pointsOf(face, by)).join(" or ")}?`;
}

export function RealDie({ game, onFace }: { game: TargetGame; onFace(face: number): void }): VNode {
  return (
    <fieldset class="real-die">
      <legend class="unseen">Enter the face of a real die</legend>
      <span aria-hidden="true">Real die:</span>
      {[...new Set(game.faces)].map((face) => (
        <button key={face} type="button" class="button slim" onClick={onePress(() => onFace(face))}>
          {face}
        </button>
      ))}
    </fieldset>
  );
}

export function TakeBack({ waits = false, onPress }: { waits?: boolean; onPress(): void }): VNode {
  return (
    <button type="button" class="button slim" aria-disabled={waits} onClick={onePress(() => waits || onPress())}>
      Take this roll back
    </button>
  );
}

function BestHand({ title, hand }: { title: string; hand: Hand }): VNode {
  return (
    <div class="card">
      <h3>
        {title}: <b>{hand.bust ? "bust" : hand.total}</b>
      </h3>
      <p class="soft">{hand.turns.map(({ face, multiplier }) => pointsOf(face, multiplier)).join(" + ")}</p>
    </div>
  );
}

export function BestPlay({ rules, faces }: { rules: HouseRules; faces: readonly number[] }): VNode {
  const [possible, blind] = useMemo(
    (): [Hand, Hand] => [hindsight(rules, faces), new SoloSolver(rules).play(faces)],
    [faces.join()],
  );
  return (
    <div class="best-play">
      <BestHand title="The best these rolls allowed" hand={possible} />
      <BestHand title="Best play, one roll at a time" hand={blind} />
    </div>
  );
}
