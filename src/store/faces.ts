// How often each face has come up. Every roll would update the same few rows, so a move only leaves a note of its dice,
// and the notes are added up later.
import { compiled, compiledForRows } from "./compiled.ts";
import { newId } from "./ids.ts";
import type { Db, Schema } from "./schema.ts";
import type { Store } from "./store.ts";

/** Larger dice have too many faces to chart, and too few rolls on each to test. */
const MAX_COUNTED_SIDES = 100;

const NOTES_PER_WRITE = 200;
const ROWS_PER_STATEMENT = 200;

/** With the player "", it counts for the whole server alone. */
export type Thrown = readonly [player: string, sides: number, face: number];

type Count = Schema["face_counts"];

const insertNote = compiled((db, [id, thrown]: [string, string]) => db.insertInto("uncounted").values({ id, thrown }));

const addCounts = compiledForRows(["player_id", "sides", "face", "count"], (db, rows: Count[]) =>
  db
    .insertInto("face_counts")
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .columns(["player_id", "sides", "face"])
        .doUpdateSet((row) => ({ count: row("face_counts.count", "+", row.ref("excluded.count")) })),
    ),
);

export async function noteFaces(transaction: Db, thrown: readonly Thrown[]): Promise<void> {
  if (thrown.length > 0) await insertNote(transaction, [newId(), JSON.stringify(thrown)]);
}

function thrownIn(notes: readonly { thrown: string }[]): Thrown[] {
  return notes.flatMap(({ thrown }) => JSON.parse(thrown) as Thrown[]);
}

function tally(thrown: readonly Thrown[]): Count[] {
  const counts = new Map<string, Count>();
  for (const [player, sides, face] of thrown) {
    if (sides > MAX_COUNTED_SIDES) continue;
    for (const player_id of new Set(["", player])) {
      const key = `${player_id} ${sides} ${face}`;
      const row = counts.get(key) ?? { player_id, sides, face, count: 0 };
      row.count++;
      counts.set(key, row);
    }
  }
  return [...counts.values()];
}

export async function countFaces(transaction: Db, thrown: readonly Thrown[], sign: 1 | -1 = 1): Promise<void> {
  const rows = tally(thrown).map((row) => ({ ...row, count: row.count * sign }));
  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT)
    await addCounts(transaction, rows.slice(start, start + ROWS_PER_STATEMENT));
}

/** After dice were taken out of the counts, of which some may still have been notes. */
export async function settleFaces(transaction: Db): Promise<void> {
  await countFaces(transaction, thrownIn(await transaction.deleteFrom("uncounted").returning("thrown").execute()));
  await transaction.deleteFrom("face_counts").where("count", "<=", 0).execute();
}

/** Adds up the notes, unless another server is doing so. */
export async function countNotedFaces(store: Store): Promise<void> {
  let more = (await store.db.selectFrom("uncounted").select("id").limit(1).execute()).length > 0;
  while (more) {
    more = await store.write(async (transaction) => {
      if ((await store.tryLocks(transaction, [], ["uncounted"])).size > 0) return false;
      const oldest = transaction.selectFrom("uncounted").select("id").orderBy("id").limit(NOTES_PER_WRITE);
      const notes = await transaction.deleteFrom("uncounted").where("id", "in", oldest).returning("thrown").execute();
      await countFaces(transaction, thrownIn(notes));
      return notes.length === NOTES_PER_WRITE;
    });
  }
}

/** For each die that the player has rolled, or with no player the whole server: how often each face came up. */
export async function faceCounts(store: Store, player = ""): Promise<{ sides: number; counts: number[] }[]> {
  // At one instant, so that a note is seen either as itself or in the counts.
  const rows = await store.snapshot(async (db) => [
    ...(await db.selectFrom("face_counts").selectAll().where("player_id", "=", player).execute()),
    ...tally(thrownIn(await db.selectFrom("uncounted").select("thrown").execute())),
  ]);
  const dice = new Map<number, number[]>();
  for (const { sides, face, count } of rows.filter(({ player_id }) => player_id === player)) {
    const counts = dice.get(sides) ?? Array<number>(sides).fill(0);
    counts[face - 1] = (counts[face - 1] ?? 0) + count;
    dice.set(sides, counts);
  }
  return [...dice].sort(([a], [b]) => a - b).map(([sides, counts]) => ({ sides, counts }));
}
