import { fail } from "../core/result.ts";
import type { Command, Decision } from "./commands.ts";
import type { Table } from "./table.ts";

const MAX_CALLS = 50;
const MAX_REMATCHES = 20;
/** Each player's share is small, so that nobody can use a table up for the rest. */
const MAX_OWN_SITTINGS = 10;
const MAX_SITTINGS = 200;

/** What players could otherwise repeat without end, making a table's history as long as they liked. */
export function overLimit({ calls, rematches, sittings }: Table, command: Command): Decision | null {
  if (command.type === "call" && calls >= MAX_CALLS)
    return fail("too-many-calls", `A table can call the GM ${MAX_CALLS} times.`);
  if (command.type === "rematch" && rematches >= MAX_REMATCHES)
    return fail("too-many-rematches", `A game can offer ${MAX_REMATCHES} rematches. Make a new table.`);
  if (command.type !== "sit") return null;
  if (sittings.filter((player) => player === command.by.id).length >= MAX_OWN_SITTINGS)
    return fail("too-many-sittings", `You can sit down at one table ${MAX_OWN_SITTINGS} times. Make a new one.`);
  return sittings.length >= MAX_SITTINGS
    ? fail("too-many-sittings", `Seats at one table can be taken ${MAX_SITTINGS} times. Make a new one.`)
    : null;
}
