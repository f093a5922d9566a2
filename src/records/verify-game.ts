import { at, inWords } from "../core/lists.ts";
import { fail, ok, type Result, unwrap } from "../core/result.ts";
import { LINK, rollFault } from "../dice/chain.ts";
import { SALT } from "../dice/faces.ts";
import type { Game, Position, Step } from "../games/game.ts";
import { excerpt, makeMoves, parseMoves } from "../games/notation.ts";
import { trace } from "../games/play.ts";
import { isBotName } from "../people/kept-names.ts";
import { withoutRounds } from "../table/voiding.ts";
import type { GameRecord } from "./format.ts";

export type GameFault = "bad-dice" | "bad-moves" | "bad-result";

/** A roll as the moves tell it. */
interface Told {
  readonly face: number;
  readonly seat: number | null;
  readonly round: number;
  voided: boolean;
}

/** The position that a record reaches, or its first fault. */
export function verifyGame(game: Game, record: GameRecord): Result<Position, GameFault> {
  const dice = diceFault(game, record);
  if (dice) return fail("bad-dice", dice);
  const played = followMoves(game, record);
  if (!played.ok) return played;
  const { told, position } = played.value;
  const mismatch = rollMismatch(told, record);
  if (mismatch) return fail("bad-moves", mismatch);
  const result = resultFault(game, position, record);
  if (result) return fail("bad-result", result);
  const salts = saltsFault(record);
  return salts ? fail("bad-dice", salts) : ok(position);
}

/** A salt that no person brought is the host's own, and lets it choose the rolls. */
function saltsFault({ table, players, salts, interventions = [] }: GameRecord): string | null {
  const sitters = players.map(
    (name, seat) => interventions.find((act) => act.type === "substituted" && act.seat === seat)?.replaced ?? name,
  );
  const people = sitters.filter((name) => !isBotName(name)).length;
  // A record that names no table was put together by a program, which may call its bots anything.
  if (salts.length === people || (table === undefined && salts.length < people)) return null;
  return `Each person brings one salt and a bot none, so there should be ${people}, not ${salts.length}.`;
}

function diceFault(game: Game, { commitment, salts, rolls }: GameRecord): string | null {
  if (!LINK.test(commitment)) return "The commitment is not 64 lower-case hex digits.";
  const badSalt = salts.findIndex((salt) => !SALT.test(salt));
  if (badSalt !== -1) return `Salt ${badSalt + 1} is not 1 to 64 letters, digits, _ or -.`;
  if (salts.length > game.seats) return `There are ${salts.length} salts for ${game.seats} seats.`;
  for (const [index, roll] of rolls.entries()) {
    const fault = rollFault(rolls[index - 1]?.link ?? commitment, roll, salts, game.faces);
    if (fault) return `Roll ${index + 1} does not hold: ${fault}.`;
  }
  return null;
}

/** Plays the game as it stood before each void, then as it stands. Each must carry on from what the last left. */
function followMoves(game: Game, record: GameRecord): Result<{ told: Told[]; position: Position }, "bad-moves"> {
  const voids = (record.interventions ?? []).filter(({ type }) => type === "voided");
  const told: Told[] = [];
  let kept: readonly Step[] = [];
  let position = game.start;
  for (const [index, { moves = "", round }] of [...voids, { moves: record.moves, round: undefined }].entries()) {
    const isVoid = index < voids.length;
    const which = isVoid ? `The moves before void ${index + 1}` : "The moves";
    const parsed = parseMoves(game, moves);
    if (!parsed.ok) return fail("bad-moves", `${which} break the rules. ${parsed.error.message}`);
    const { steps } = parsed.value;
    if (makeMoves(game, steps.slice(0, kept.length)) !== makeMoves(game, kept)) {
      return fail("bad-moves", `${which} change what stood after void ${index}.`);
    }
    const positions = unwrap(trace(game, steps));
    for (const [place, step] of steps.entries()) {
      const before = at(positions, place);
      if (place >= kept.length && step.kind === "roll") {
        told.push({ face: step.face, seat: before.toMove, round: before.round, voided: false });
      }
    }
    position = parsed.value.position;
    if (!isVoid) break;
    if (!round || round > position.round || round < position.round - 1) {
      return fail("bad-moves", `Void ${index + 1} is of neither the current round nor the last.`);
    }
    for (const roll of told) roll.voided ||= roll.round >= round;
    kept = withoutRounds(game, steps, round);
  }
  return ok({ told, position });
}

function rollMismatch(told: readonly Told[], { rolls }: GameRecord): string | null {
  for (const [index, roll] of rolls.slice(0, told.length).entries()) {
    const { face, seat, round, voided } = at(told, index);
    const name = `Roll ${index + 1}`;
    if (roll.face !== face) return `${name} is a ${roll.face}, but the moves have a ${face}.`;
    if (!!roll.voided !== voided)
      return `${name} is ${voided ? "not marked as voided, but was" : "marked as voided, but was not"}.`;
    if ((roll.seat ?? seat) !== seat || (roll.round ?? round) !== round) {
      return `${name} belongs to seat ${seat} in round ${round}, which is not what the record says.`;
    }
  }
  return told.length === rolls.length ? null : `The moves have ${told.length} rolls, but ${rolls.length} are recorded.`;
}

function resultFault(game: Game, position: Position, { winners, players, rolls, status }: GameRecord): string | null {
  const seats = (list: readonly number[]): string => inWords(list.map((seat) => `seat ${seat}`)) || "nobody yet";
  if (winners.toSorted().join() !== position.winners.join()) {
    return `The moves are won by ${seats(position.winners)}, but the record says ${seats(winners.slice(0, 9))}.`;
  }
  if (players.length > game.seats || (rolls.length > 0 && players.length < game.seats)) {
    return `${game.name} has ${game.seats} players, but the record names ${players.length}.`;
  }
  const contradicts = status !== undefined && (status === "finished") !== (position.toMove === null);
  return contradicts ? `The status "${excerpt(status)}" does not agree with the moves.` : null;
}
