import type { FindGame } from "../games/registry.ts";
import { isIntervention, type TableEvent } from "./events.ts";
import { evolve, rebuild } from "./evolve.ts";
import { rollOf, type TableRoll } from "./rolls.ts";
import type { Table } from "./table.ts";

/** An event, with the table on either side of it. */
export interface Change {
  readonly before: Table;
  readonly event: TableEvent;
  readonly after: Table;
}

export function historyOf(id: string, events: readonly TableEvent[], findGame: FindGame): Change[] {
  let after = rebuild(id, events.slice(0, 1), findGame);
  return events.map((event, index) => {
    const before = after;
    if (index > 0) after = evolve(before, event);
    return { before, event, after };
  });
}

/** Every roll ever made at the table, with those of voided rounds marked. */
export function rollsIn(history: readonly Change[]): (TableRoll & { voided: boolean })[] {
  const rolls: (TableRoll & { voided: boolean })[] = [];
  for (const { before, event } of history) {
    const roll = rollOf(before, event);
    if (roll) rolls.push({ ...roll, voided: false });
    if (event.type === "voided") for (const made of rolls) made.voided ||= made.round >= event.round;
  }
  return rolls;
}

/** The players that an event names. */
export function playersIn(event: TableEvent): string[] {
  if (event.type === "created") return [event.by, ...event.lineup.filter((player) => player !== null)];
  const by = isIntervention(event) || event.type === "approved" || event.type === "freed" ? [event.by] : [];
  return event.type === "seated" || event.type === "substituted" ? [...by, event.player] : by;
}
