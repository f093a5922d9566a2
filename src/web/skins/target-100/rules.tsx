import type { VNode } from "preact";
import { at, counted, inWords } from "../../../core/lists.ts";
import type { Game } from "../../../games/game.ts";
import { moveFor, plus, pointsOf } from "../../../games/target-100/house-rules.ts";
import type { TargetGame } from "../../../games/target-100/referee.ts";
import { Rule } from "../rule.tsx";
import { CubeDie } from "./cube-die.tsx";
import { cubeValue, HundredSquare } from "./hundred-square.tsx";

export function TargetRules({ game }: { game: Game }): VNode {
  const { target, rolls, multipliers, faces } = (game as TargetGame).rules;
  const face = at(faces, Math.floor(faces.length / 2));
  const cube = cubeValue(target);
  return (
    <>
      <Rule title="Roll the die" picture={<CubeDie face={face} />}>
        Two players take turns. In a round you each get {counted(rolls, "roll")}. The die can show{" "}
        {inWords(faces, "or")}.
      </Rule>
      <Rule
        title="Choose what it is worth"
        picture={<HundredSquare total={Math.min(target, 44 * cube)} target={target} />}
      >
        {multipliers.map((multiplier) => (
          <span key={multiplier}>
            <b>{game.narrator.moveName(moveFor(multiplier))}</b> makes a {face} worth {pointsOf(face, multiplier)}.{" "}
          </span>
        ))}
        You must choose, and you cannot take it back. On your square a long rod is {pointsOf(10, cube)} and a small cube
        is {cube}.
      </Rule>
      <Rule title={`Don't go over ${target}`} picture={<HundredSquare total={plus(target, cube)} target={target} />}>
        Over {target} is a <b>bust</b>, and scores 0. You still roll and choose, but it adds nothing. Exactly {target}{" "}
        is safe, but the round goes on and you must use every roll.
      </Rule>
      <Rule title="The closest wins" picture={<HundredSquare total={plus(target, -cube)} target={target} />}>
        The higher score takes the round. Win two rounds and you are the champion.
      </Rule>
      <section class="card">
        <h2>Good to know</h2>
        <ul>
          <li>Equal scores, or two busts, tie the round. It still counts as one of the three.</li>
          <li>If nobody has two wins after round 3, the most wins takes the game. Equal wins tie it.</li>
          <li>The first player starts rounds 1 and 3, and the second starts round 2.</li>
          <li>
            A round's result stays until you press Start Next Round. Online, the other player need not wait for that.
          </li>
          <li>If you resign, the other player wins.</li>
        </ul>
      </section>
    </>
  );
}
