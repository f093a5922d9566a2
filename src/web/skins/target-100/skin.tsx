import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { at, sum } from "../../../core/lists.ts";
import { anyOf } from "../../../core/message.ts";
import { isBust, roomLeft, scoreOf } from "../../../games/target-100/hand.ts";
import { multiplierOf, pointsOf, STANDARD_RULES } from "../../../games/target-100/house-rules.ts";
import { type TargetPosition, WINS_NEEDED } from "../../../games/target-100/position.ts";
import type { TargetGame } from "../../../games/target-100/referee.ts";
import type { Skin } from "../../board/skin.ts";
import { msg, say } from "../../ui/language.tsx";
import { useModule } from "../../ui/use-module.ts";
import type { AddingProps } from "./adding.tsx";
import { CubeDie } from "./cube-die.tsx";
import { HandView } from "./hand-view.tsx";
import { ChoicePicture, TotalPicture } from "./pictures.tsx";
import { previewChoice } from "./preview.tsx";

const STEADY = 90;

function busts({ hands }: TargetPosition): number {
  return hands.filter(({ bust }) => bust).length;
}

const loadAdding = async (): Promise<(props: AddingProps) => VNode> => (await import("./adding.tsx")).Adding;

/** The question loads when it is first asked. If it cannot, the game goes on without it. */
function AddingLater(props: AddingProps): VNode | null {
  // A pupil's own page has the sums too.
  const { value: Adding, failed } = useModule(loadAdding, "children");
  useEffect(() => void (failed && props.onDone()), [failed]);
  return Adding ? <Adding {...props} /> : null;
}

function choicesOf({ rules }: TargetGame, { face }: TargetPosition): number[] {
  return rules.multipliers.map((by) => pointsOf(face ?? 0, by));
}

export const targetSkin: Skin<TargetGame> = {
  mood: "paper",
  tagline: msg("Six rolls. Keep each one, or make it ten times bigger. How close to 100 can you get?"),
  holdsResult: true,
  winsNeeded: WINS_NEEDED,
  hasPath: true,
  Die: CubeDie,
  Hand({ game, position, seat, ended }) {
    const { hands } = (ended && position.results.at(-1)) || position;
    return (
      <HandView
        rules={game.rules}
        hand={at(hands, seat)}
        face={position.toMove === seat ? position.face : null}
        won={ended && (position.results.at(-1)?.winner === seat || position.winners.includes(seat))}
      />
    );
  },
  Art: () => (
    <div class="art" data-seat="0">
      <TotalPicture rules={STANDARD_RULES} total={74} />
      <CubeDie face={4} />
    </div>
  ),
  buttons: (_, position) => position.legal,
  briefMove: (move) => `×${say(multiplierOf(move))}`,
  preview: (game, { face, hands, toMove }, move) =>
    face === null ? null : previewChoice(game.rules, at(hands, toMove ?? 0), face, move),
  picture: ({ rules }, { face }, move) =>
    face === null ? null : <ChoicePicture rules={rules} face={face} multiplier={multiplierOf(move)} />,
  question: (game, position) => msg("Add {choices}?", { choices: anyOf(choicesOf(game, position)) }),
  tip(game, position) {
    const { target, rolls } = game.rules;
    const { total, turns, bust } = at(position.hands, position.toMove ?? 0);
    const choices = choicesOf(game, position);
    const tooBig = choices.find((points) => isBust(game.rules, total + points));
    if (bust) return msg("You went over {target}, so this round scores 0.", { target });
    if (position.face === null && turns.length === 0)
      return msg("Get close to {target} in {rolls, plural, one {# roll} other {# rolls}}. Don't go over!", {
        target,
        rolls,
      });
    if (position.face === null) return undefined;
    if (tooBig !== undefined) return msg("Careful! {points} would take you over {target}.", { points: tooBig, target });
    return turns.length < 2 ? msg("You choose: add {choices}.", { choices: anyOf(choices) }) : undefined;
  },
  isBust: ({ hands }, seat) => at(hands, seat).bust,
  sumFor({ rules }, { face, hands, toMove }, move, asking) {
    const { total, bust } = at(hands, toMove ?? 0);
    if (face === null || bust) return null;
    return <AddingLater sum={{ rules, total, face, multiplier: multiplierOf(move) }} {...asking} />;
  },
  tune: (before, after) => (busts(after) > busts(before) ? "bust" : null),
  badges: { exact: msg("Exactly 100"), steady: msg("Steady hand") },
  feats({ results, toMove }, seat) {
    const scores = results.map(({ hands }) => scoreOf(at(hands, seat)));
    const [round, over] = [at(scores, scores.length - 1), toMove === null];
    return {
      badges: { exact: roomLeft(STANDARD_RULES, round) === 0, steady: over && Math.min(...scores) >= STEADY },
      bests: { round, average: over ? Math.round((10 * sum(scores)) / scores.length) / 10 : 0 },
    };
  },
  loadExtras: async () => (await import("./extras.ts")).targetExtras,
};
