import { type Departure, forgetDeparture, readDepartures } from "../../store/departures.ts";
import type { Store } from "../../store/store.ts";
import type { Command } from "../../table/commands.ts";
import { Problem } from "../base/problems.ts";
import type { Tables } from "./tables.ts";

/** The timekeeper takes any more. */
const AT_A_TIME = 200;

/** Takes deleted players out of their tables: they stand up, give up a kept seat, or resign. */
export async function unseatDeletedPlayers(
  { store, tables }: { store: Store; tables: Tables },
  which: Partial<Departure>,
): Promise<void> {
  for (const departure of await readDepartures(store.db, which, AT_A_TIME)) {
    const by = { id: departure.player_id, gm: false };
    const [table] = await tables.readAll([departure.table_id]);
    // All are tried, since a table can start at any moment.
    const ways: Command[] = table
      ? [
          { type: "leave", by },
          { type: "free", by, seat: table.kept.indexOf(by.id) },
          { type: "resign", by },
        ]
      : [];
    for (const command of ways) {
      await tables.act(departure.table_id, command).catch((error: unknown) => {
        if (!(error instanceof Problem) || error.status === 429) throw error;
      });
    }
    await forgetDeparture(store.db, departure);
  }
}
