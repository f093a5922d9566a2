import type { VNode } from "preact";
import { at } from "../../../core/lists.ts";
import { anyOf } from "../../../core/message.ts";
import { moveFor, plus, pointsOf } from "../../../games/target-100/house-rules.ts";
import type { TargetGame } from "../../../games/target-100/referee.ts";
import { rich, t } from "../../ui/language.tsx";
import { Rule } from "../rule.tsx";
import { CubeDie } from "./cube-die.tsx";
import { TotalPicture } from "./pictures.tsx";
import { cubeValue, usesCoins } from "./pieces.ts";

export function TargetRules({ game }: { game: TargetGame }): VNode {
  const { rules } = game;
  const { target, rolls, multipliers, faces } = rules;
  const face = at(faces, Math.floor(faces.length / 2));
  const cube = cubeValue(rules);
  return (
    <>
      <Rule title={t("Roll the die")} picture={<CubeDie face={face} />}>
        {t(
          "Two players take turns. In a round you each get {rolls, plural, one {# roll} other {# rolls}}. The die can show {faces}.",
          { rolls, faces: anyOf(faces) },
        )}
      </Rule>
      <Rule
        title={t("Choose what it is worth")}
        picture={<TotalPicture rules={rules} total={Math.min(target, 44 * cube)} />}
      >
        {multipliers.map((multiplier) => (
          <span key={multiplier}>
            {rich("<b>{move}</b> makes a {face} worth {points}.", {
              move: game.narrator.moveName(moveFor(multiplier)),
              face,
              points: pointsOf(face, multiplier),
            })}{" "}
          </span>
        ))}
        {t("You must choose, and you cannot take it back.")}{" "}
        {!usesCoins(rules) &&
          t("On your square a long rod is {rod} and a small cube is {cube}.", { rod: pointsOf(10, cube), cube })}
      </Rule>
      <Rule
        title={t("Don't go over {target}", { target })}
        picture={<TotalPicture rules={rules} total={plus(target, cube)} />}
      >
        {rich(
          "Over {target} is a <b>bust</b>, and scores 0. You still roll and choose, but it adds nothing. Exactly {target} is safe, but the round goes on and you must use every roll.",
          { target },
        )}
      </Rule>
      <Rule title={t("The closest wins")} picture={<TotalPicture rules={rules} total={plus(target, -cube)} />}>
        {t("The higher score takes the round. Win two rounds and you are the champion.")}
      </Rule>
      <section class="card">
        <h2>{t("Good to know")}</h2>
        <ul>
          <li>{t("Equal scores, or two busts, tie the round. It still counts as one of the three.")}</li>
          <li>{t("If nobody has two wins after round 3, the most wins takes the game. Equal wins tie it.")}</li>
          <li>{t("The first player starts rounds 1 and 3, and the second starts round 2.")}</li>
          <li>
            {t(
              "A round's result stays until you press Start Next Round. Online, the other player need not wait for that.",
            )}
          </li>
          <li>{t("If you resign, the other player wins.")}</li>
        </ul>
      </section>
    </>
  );
}
