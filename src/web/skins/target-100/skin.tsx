import { at } from "../../../core/lists.ts";
import { multiplierOf, pointsOf } from "../../../games/target-100/house-rules.ts";
import { type TargetPosition, WINS_NEEDED } from "../../../games/target-100/position.ts";
import type { TargetGame } from "../../../games/target-100/referee.ts";
import type { Skin } from "../../board/skin.ts";
import { msg, say } from "../../ui/language.tsx";
import { Adding } from "./adding.tsx";
import { CubeDie } from "./cube-die.tsx";
import { HandView } from "./hand-view.tsx";
import { HundredSquare } from "./hundred-square.tsx";
import { previewChoice } from "./preview.tsx";

function busts({ hands }: TargetPosition): number {
  return hands.filter(({ bust }) => bust).length;
}

export const targetSkin: Skin<TargetGame> = {
  mood: "paper",
  tagline: msg("Six rolls. Keep each one, or make it ten times bigger. How close to 100 can you get?"),
  holdsResult: true,
  winsNeeded: WINS_NEEDED,
  Die: CubeDie,
  Hand({ game, position, seat, ended }) {
    const { hands } = (ended && position.results.at(-1)) || position;
    return (
      <HandView rules={game.rules} hand={at(hands, seat)} face={position.toMove === seat ? position.face : null} />
    );
  },
  Art: () => (
    <div class="art" data-seat="0">
      <HundredSquare total={74} target={100} />
      <CubeDie face={4} />
    </div>
  ),
  buttons: (_, position) => position.legal,
  briefMove: (move) => `×${say(multiplierOf(move))}`,
  preview: (game, { face, hands, toMove }, move) =>
    face === null ? null : previewChoice(game.rules, at(hands, toMove ?? 0), face, move),
  sumFor({ rules }, { face, hands, toMove }, move, onDone) {
    const { total, bust } = at(hands, toMove ?? 0);
    if (face === null || bust) return null;
    return <Adding sum={{ total, points: pointsOf(face, multiplierOf(move)), target: rules.target }} onDone={onDone} />;
  },
  tune: (before, after) => (busts(after) > busts(before) ? "bust" : null),
  loadRules: async () => (await import("./rules.tsx")).TargetRules,
};
