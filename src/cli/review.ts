import { percent, points } from "../analysis/figures.ts";
import { review } from "../analysis/review.ts";
import { judgeStep, luckOrSkill } from "../analysis/review-words.ts";
import { decodeText } from "../core/decode.ts";
import { at } from "../core/lists.ts";
import { unwrap } from "../core/result.ts";
import type { Game, Step } from "../games/game.ts";
import { trace } from "../games/play.ts";
import { findGame, GAMES } from "../games/registry.ts";
import { tell } from "../games/story.ts";
import { review as reviewInEnglish } from "../index.ts";
import { RECORD_FORMAT } from "../records/format.ts";
import { readRecord } from "../records/read.ts";
import { printable } from "../records/verify.ts";
import { inEnglish } from "../words/english.ts";
import { Exit } from "./exit.ts";
import { type GameOptions, gameNamed, movesIn, seatNames, usable } from "./game-input.ts";
import { readSource } from "./input.ts";

interface Played {
  readonly game: Game;
  readonly steps: readonly Step[];
  readonly names: readonly string[];
}

async function played(source: string, moves: readonly string[], options: GameOptions): Promise<Played> {
  if (moves.length > 0 || GAMES.some(({ id }) => id === source)) {
    const game = gameNamed(source, options);
    const typed = moves.join() === "-" ? [decodeText(await readSource("-"))] : moves;
    return { game, steps: movesIn(game, typed).steps, names: seatNames(game) };
  }
  const record = usable(readRecord(decodeText(await readSource(source))));
  if (record.format !== RECORD_FORMAT) throw new Exit(2, "That is the record of one roll, not of a game.");
  const game = usable(findGame(record));
  // A review follows seats from start to end, so each is named for all who had it.
  const replacedAt = (seat: number): string[] =>
    (record.interventions ?? []).flatMap((act) => (act.seat === seat && act.replaced) || []);
  const names = seatNames(game).map((name, seat) =>
    printable([...replacedAt(seat), record.players[seat] ?? name].join(" / ")),
  );
  return { game, steps: movesIn(game, [record.moves]).steps, names };
}

function inWords({ game, steps, names }: Played): string {
  const reviewed = review(game, steps);
  const positions = unwrap(trace(game, steps));
  const lines = [`${inEnglish(game.title)}. Chances are for ${names.join(", ")}.`];
  for (const [index, each] of reviewed.steps.entries()) {
    if (each.round !== reviewed.steps[index - 1]?.round) lines.push("", inEnglish(game.narrator.roundName(each.round)));
    const chances = each.chances.map((chance) => inEnglish(percent(chance)).padStart(7)).join("");
    const told = inEnglish(tell(game, at(positions, index), each.step, at(positions, index + 1), names));
    lines.push(
      `${chances}  ${told} ${inEnglish(judgeStep(game, each))}${index === reviewed.turningPoint ? " The turning point." : ""}`,
    );
  }
  lines.push("", "In percentage points:");
  for (const [seat, { start, luck, ownPlay, othersPlay, end, mistakes, blunders }] of reviewed.seats.entries()) {
    const [dice, own, others] = [luck, ownPlay, othersPlay].map((change) => inEnglish(points(change)));
    const [before, after] = [start, end].map((chance) => inEnglish(percent(chance)));
    const changes = `luck ${dice}, own choices ${own}, others' choices ${others}`;
    lines.push(`  ${names[seat]}: ${before}, ${changes} = ${after}. Mistakes ${mistakes}, blunders ${blunders}.`);
  }
  return [...lines, inEnglish(luckOrSkill(reviewed, names))].join("\n");
}

export async function reviewCommand(source: string, moves: readonly string[], options: GameOptions): Promise<void> {
  const input = await played(source, moves, options);
  console.log(options.json ? JSON.stringify(reviewInEnglish(input.game, input.steps)) : inWords(input));
}
