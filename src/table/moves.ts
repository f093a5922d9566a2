import { at } from "../core/lists.ts";
import { allOf, anyOf, given, message } from "../core/message.ts";
import { fail, ok } from "../core/result.ts";
import { faceOf } from "../dice/chain.ts";
import { ROLL } from "../games/game.ts";
import type { Actor, Circumstances, Command, Decision } from "./commands.ts";
import type { Happening, TableSettings } from "./events.ts";
import { NOT_SEATED, unlessInGame, unlessPlaying } from "./refusals.ts";
import { playerAt, seatOf, type Table } from "./table.ts";

export function move(table: Table, command: Command & { type: "move" }, circumstances: Circumstances): Decision {
  const { by, move: wanted, seq, ordered } = command;
  if (seatOf(table, by.id) === -1) return NOT_SEATED;
  const { title, moves } = table.game;
  if (!moves.includes(wanted))
    return fail("unknown-move", message("table.unknown-move", { game: title, moves: allOf(moves) }));
  const refusal = unlessPlaying(table);
  if (refusal) return refusal;
  if (seq !== table.seq) return fail("stale-seq", message("table.stale", { seq: table.seq, seen: given(seq) }));
  if (table.paused) return fail("paused", message("table.paused"));
  const { toMove, legal } = table.position;
  if (playerAt(table, toMove) !== by.id) return fail("out-of-turn");
  if (!legal.includes(wanted)) return fail("illegal-move", message("table.illegal-move", { moves: anyOf(legal) }));
  return ok({ ...moveEvent(table, wanted, circumstances), ...(ordered && { ordered }) });
}

/** The event for a legal move by whoever is to move. */
export function moveEvent(
  table: Table,
  legalMove: string,
  circumstances: Circumstances,
): Extract<Happening, { type: "rolled" | "chose" }> {
  const seat = table.position.toMove ?? 0;
  if (legalMove !== ROLL) return { type: "chose", seat, move: legalMove };
  const link = circumstances.link(table.rolls + 1);
  return { type: "rolled", seat, face: faceOf(link, table.salts, table.game.faces), link };
}

export function resign(table: Table, by: Actor): Decision {
  const seat = seatOf(table, by.id);
  if (seat === -1) return NOT_SEATED;
  return unlessPlaying(table) ?? unlessInGame(table, seat) ?? ok({ type: "resigned", seat });
}

export function call(table: Table, by: Actor): Decision {
  const seat = seatOf(table, by.id);
  return seat === -1 ? NOT_SEATED : ok({ type: "called", seat });
}

/** `replaces` is an earlier rematch that closed unplayed. */
export function rematch(table: Table, by: Actor, next: string, replaces: string | null): Decision {
  if (seatOf(table, by.id) === -1) return NOT_SEATED;
  if (table.rematch !== replaces) return fail("already-rematched");
  if (table.status !== "finished") return fail("not-finished");
  return ok({ type: "rematched", table: next, by: by.id });
}

/** The same game and players, each one seat further up, so that someone else opens. */
export function rematchSettings(table: Table): TableSettings {
  const { game, rules, unlisted, friendly, clock } = table.settings;
  const lineup = table.seats.map((_, seat) => at(table.seats, (seat + 1) % table.seats.length)?.player ?? null);
  return { game, rules, unlisted, friendly, clock, lineup };
}
