import { at, range } from "../src/core/lists.ts";
import { countFaces, type Thrown } from "../src/store/faces.ts";
import { newId, newSecret } from "../src/store/ids.ts";
import { createPlayer } from "../src/store/players.ts";
import type { RollRow } from "../src/store/schema.ts";
import { openSqlite } from "../src/store/sqlite.ts";

const YEAR = 365 * 86_400_000;
const ROLLS_PER_CHAIN = 40;
const CHAINS_PER_WRITE = 50;

/**
 * A year of made-up rolls by 1,000 players, with two events for each: a fifth at the die roller, and a tenth by one
 * keen player. The rows have the size and spread of real ones, but do not form games.
 */
export async function fillArchive(
  folder: string,
  rolls: number,
): Promise<{ keen: string; rare: string; table: string }> {
  const store = await openSqlite(folder);
  const players = await store.write((db) =>
    Promise.all(range(1000).map(async (index) => (await createPlayer(db, `Archived ${index}`, 0))?.id ?? "")),
  );
  let table = "";
  for (let made = 0; made < rolls; ) {
    const rows: RollRow[] = [];
    for (let count = 0; count < CHAINS_PER_WRITE; count++) {
      const place = made / ROLLS_PER_CHAIN;
      const [game, sides] = place % 5 === 0 ? ["roller", 20] : place % 2 ? ["target-100", 6] : ["darkhound-jack", 11];
      const chain = newId();
      if (game !== "roller" && made < rolls / 2) table = chain;
      for (let number = 1; number <= ROLLS_PER_CHAIN; number++, made++) {
        const label = game === "roller" ? `attack ${made}` : null;
        rows.push({
          chain,
          number,
          at: Math.floor(Date.now() - YEAR * (1 - made / rolls)),
          player_id: at(players, made % 10 === 0 ? 0 : (place * 7 + (number % 3)) % 1000),
          game,
          dice: `,${sides},`,
          round: label ? null : 1,
          face: (made % sides) + 1,
          link: newSecret(),
          auto: 0,
          voided: 0,
          private: 0,
          label,
          label_key: label,
          detail: label && JSON.stringify({ dice: "d20", salt: chain, commitment: newSecret(), next: newSecret() }),
        });
      }
    }
    const thrown = rows.map((row): Thrown => [row.player_id, Number(row.dice.slice(1, -1)), row.face]);
    const events = rows.flatMap(({ chain, number, link }) =>
      [0, 1].map((half) => ({ table_id: chain, seq: number * 2 + half, data: link + chain })),
    );
    await store.write(async (db) => {
      await db.insertInto("rolls").values(rows).execute();
      await countFaces(db, thrown);
      await db.insertInto("events").values(events).execute();
    });
  }
  await store.close();
  return { keen: at(players, 0), rare: at(players, 500), table };
}
