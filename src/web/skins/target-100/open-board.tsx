import "./open-board.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { at, replaced } from "../../../core/lists.ts";
import { sentences, type Words } from "../../../core/message.ts";
import { type PuzzleBoard, totalOf } from "../../../games/target-100/boards.ts";
import { isBust } from "../../../games/target-100/hand.ts";
import { type HouseRules, plus, pointsOf } from "../../../games/target-100/house-rules.ts";
import { hindsight } from "../../../games/target-100/solo.ts";
import { Actions } from "../../board/actions.tsx";
import { tellPlayer } from "../../board/aloud.ts";
import { useHoldUpdate } from "../../nav/hold-update.ts";
import { msg, say, t } from "../../ui/language.tsx";
import { playTune } from "../../ui/sound.ts";
import { useDraft } from "../../ui/use-draft.ts";
import { CubeDie } from "./cube-die.tsx";
import { ChoicePicture, TotalPicture } from "./pictures.tsx";

interface Props {
  /** Which board this is, and whose, so that its dice stay as they were turned through a reload. */
  readonly id: string;
  readonly rules: HouseRules;
  readonly board: PuzzleBoard;
  /** The multipliers that were handed in, once they have been. */
  readonly answer: readonly number[] | undefined;
  /** The way on, after that. */
  readonly next: VNode;
  onAnswer(multipliers: readonly number[]): void;
}

function wordsFor({ rules, board: { faces, par }, answer }: Props, total: number): [headline: Words, detail: Words] {
  const { target } = rules;
  if (!answer && isBust(rules, total))
    return [msg("Too much!"), msg("{total} is over {target}. Make a die smaller.", { total, target })];
  if (!answer)
    return [msg("How close to {target} can you get?", { target }), msg("Tap a die to change what it is worth.")];
  if (total === par) return [msg("You found the best!"), msg("These dice cannot get closer than {par}.", { par })];
  const best = hindsight(rules, faces).turns.map(({ added }) => say(added));
  // Marks keep the sum in its order within a sentence that runs from the right.
  return [msg("Good try! The best is {par}", { par }), `\u2066${best.join(" + ")} = ${say(par)}\u2069`];
}

/** "How close can you get?", with every roll on show. */
export function OpenBoard(props: Props): VNode {
  const { rules, board, answer } = props;
  const [turned, setTurned] = useDraft(`board:${props.id}`);
  const draft = turned ? turned.split(" ").map(Number) : board.faces.map(() => at(rules.multipliers, 0));
  const [added, setAdded] = useState<number | undefined>(undefined);
  // Until a die has been tapped there is nothing to hand in, so a second tap on "Next" cannot throw a board away.
  const moved = turned !== "";
  useHoldUpdate(moved && !answer);
  const multipliers = answer ?? draft;
  const total = totalOf(board.faces, multipliers);
  const [headline, detail] = wordsFor(props, total);
  useEffect(() => tellPlayer(say(sentences(headline, detail))), [answer === undefined]);

  function turn(die: number): void {
    const next = at(rules.multipliers, (rules.multipliers.indexOf(at(draft, die)) + 1) % rules.multipliers.length);
    const changed = replaced(draft, die, next);
    const after = totalOf(board.faces, changed);
    setTurned(changed.join(" "));
    setAdded(Math.max(0, plus(after, -total)));
    playTune("settle");
    tellPlayer(
      isBust(rules, after) ? t("{total}. Too much!", { total: after }) : t("That makes {total}.", { total: after }),
    );
  }

  function handIn(): void {
    if (total === board.par) playTune("round");
    props.onAnswer(draft);
  }

  return (
    <div class="open-board" data-seat="0">
      <div class="open-total">
        <TotalPicture rules={rules} total={total} added={added} />
        <p class={isBust(rules, total) ? "total bad" : "total"}>
          <span class="unseen">{t("Total:")} </span>
          {say(total)}
        </p>
      </div>
      <div class="open-dice" dir="ltr" data-count={board.faces.length}>
        {board.faces.map((face, die) => {
          const multiplier = at(multipliers, die);
          const points = pointsOf(face, multiplier);
          return (
            <button
              key={die}
              type="button"
              class="button"
              data-raised={multiplier !== rules.multipliers[0]}
              aria-disabled={answer !== undefined}
              aria-label={t("Die {number} shows {face}, and is worth {points}", { number: die + 1, face, points })}
              onClick={() => answer || turn(die)}
            >
              <CubeDie face={face} />
              <b>{say(points)}</b>
              <ChoicePicture rules={rules} face={face} multiplier={multiplier} />
            </button>
          );
        })}
      </div>
      <div class="message" data-result={answer !== undefined}>
        <h2>{say(headline)}</h2>
        <p>{say(detail)}</p>
      </div>
      <div class="controls">
        {answer ? (
          props.next
        ) : (
          <Actions
            actions={[{ label: t("That's my closest"), enabled: !isBust(rules, total) && moved, run: handIn }]}
          />
        )}
      </div>
    </div>
  );
}
