// Brings what earlier versions stored to today's shapes. Like a database's migration, a released step never changes and
// imports no live code. Each can run twice, or in two tabs at once, and changes storage one whole value at a time.
import { givePeopleIds } from "./people.ts";
import { listIn, objectIn, type Stored, totalsIn } from "./stored.ts";

/**
 * 0.1.0 kept totals, and 0.2.0 a ledger beside them of the levels in games still saved. Both become one value.
 */
function joinLevels({ recall, remember }: Stored): boolean {
  const totals = totalsIn(recall("levels"));
  const ledger = objectIn(recall("levels:earned"));
  // 0.1.0 adds a game's levels to the totals as it starts the next, and leaves the ledger as it was.
  const sum = (entries: [string, number][]): number => entries.reduce((all, [, levels]) => all + levels, 0);
  let added = sum(totals) - sum(totalsIn(ledger.totals));
  const counted: Record<string, string[]> = {};
  for (const { key, moves, name } of listIn(ledger.earned).map(objectIn)) {
    if (typeof key !== "string" || typeof moves !== "string") continue;
    const isSaved = `${objectIn(recall(key)).moves} `.startsWith(`${moves} `);
    if (isSaved) counted[key] = [...(counted[key] ?? []), moves];
    if (typeof name === "string" && (isSaved || added-- <= 0)) totals.push([name, 1]);
  }
  const isEmpty = totals.length + Object.keys(counted).length === 0;
  return isEmpty || recall("levels:2") !== undefined || remember("levels:2", { totals, counted });
}

/** 0.1.0 sent a new salt at each try for a seat. The last is now the player's own, and the others raise no question. */
function keepOneSalt({ recall, remember }: Stored): boolean {
  const tables = objectIn(recall("tables"));
  const old = Object.values(tables)
    .map(objectIn)
    .filter((table) => table.sent);
  for (const table of old) {
    for (const [player, sent] of Object.entries(objectIn(table.sent))) {
      const salts = listIn(objectIn(sent).salts);
      if (salts.length === 0 || objectIn(table.own)[player]) continue;
      table.own = { ...objectIn(table.own), [player]: { salt: salts.pop() } };
      if (salts.length > 0) table.vouched = [...listIn(table.vouched), ...salts];
    }
    delete table.sent;
  }
  return old.length === 0 || remember("tables", tables);
}

/** The stored version is how many of these are done. Add to the end, and raise `VERSION` in `ui/storage.ts`. */
const STEPS: readonly ((storage: Stored) => boolean)[] = [joinLevels, keepOneSalt, givePeopleIds];

/** What a full browser cannot store still serves this page, and is made again at the next start. */
export function migrateStorage(storage: Stored): void {
  const stored = STEPS.slice(Number(storage.recall("version")) || 0).map((step) => step(storage));
  if (stored.length > 0 && stored.every(Boolean)) storage.remember("version", STEPS.length);
}
