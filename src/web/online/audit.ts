import { rollFault } from "../../dice/chain.ts";
import { at } from "../../games/lists.ts";
import { type Change, rollsIn } from "../../table/history.ts";
import type { TableMemory } from "./memory.ts";

/** What is wrong with a table's dice, going by what this device remembers; null if all is well. */
export function auditTable(history: readonly Change[], memory: TableMemory): string | null {
  const { settings, salts, game } = at(history, history.length - 1).after;
  if (memory.commitment !== undefined && memory.commitment !== settings.commitment) {
    return "The table's commitment is not the one that this device first saw.";
  }
  for (const [player, { since, salts: sent }] of Object.entries(memory.sent ?? {})) {
    // They may have left and sat again on another device, so any one seating with this device's salt will do.
    const used = history
      .slice(since)
      .flatMap(({ event }) => (event.type === "seated" && event.player === player ? [event.salt] : []));
    if (used.length > 0 && !sent.some((salt) => used.includes(salt))) {
      return "The salt in use for your seat is not the one that this device sent.";
    }
  }
  if (memory.salts !== undefined && memory.salts !== salts.join()) return "The salts have changed since play started.";
  const rolls = rollsIn(history);
  if (rolls.length < (memory.rolls ?? 0)) return "Rolls that this device has seen are missing from the table.";
  let previous = settings.commitment;
  for (const roll of rolls) {
    const fault = rollFault(previous, roll, salts, game.faces);
    if (fault) return `Roll ${roll.number} does not hold: ${fault}.`;
    previous = roll.link;
  }
  return null;
}
