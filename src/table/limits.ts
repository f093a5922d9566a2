import { message } from "../core/message.ts";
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
    return fail("too-many-calls", message("table.calls", { max: MAX_CALLS }));
  if (command.type === "rematch" && rematches >= MAX_REMATCHES)
    return fail("too-many-rematches", message("table.rematches", { max: MAX_REMATCHES }));
  if (command.type !== "sit") return null;
  if (sittings.filter((player) => player === command.by.id).length >= MAX_OWN_SITTINGS)
    return fail("too-many-sittings", message("table.own-sittings", { max: MAX_OWN_SITTINGS }));
  return sittings.length >= MAX_SITTINGS
    ? fail("too-many-sittings", message("table.sittings", { max: MAX_SITTINGS }))
    : null;
}
