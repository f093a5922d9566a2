import type { Db, RollRow } from "./schema.ts";

/** Larger dice have too many faces to chart, and too few rolls on each to test. */
const MAX_COUNTED_SIDES = 100;

const ROWS_PER_STATEMENT = 500;

export interface Thrown {
  readonly player: string;
  readonly sides: number;
  readonly face: number;
}

export function diceKey(sides: readonly number[]): string {
  return `,${[...new Set(sides)].join(",")},`;
}

export async function insertRolls(transaction: Db, rolls: RollRow[], thrown: readonly Thrown[]): Promise<void> {
  if (rolls.length === 0) return;
  await transaction.insertInto("rolls").values(rolls).execute();
  await countFaces(transaction, thrown);
}

async function countFaces(transaction: Db, thrown: readonly Thrown[]): Promise<void> {
  const counts = new Map<string, { player_id: string; sides: number; face: number; count: number }>();
  for (const { player, sides, face } of thrown) {
    if (sides > MAX_COUNTED_SIDES) continue;
    for (const player_id of ["", player]) {
      const key = `${player_id} ${sides} ${face}`;
      counts.set(key, { player_id, sides, face, count: (counts.get(key)?.count ?? 0) + 1 });
    }
  }
  // In one order everywhere, so that two servers cannot deadlock.
  const rows = [...counts].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, row]) => row);
  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT) {
    await transaction
      .insertInto("face_counts")
      .values(rows.slice(start, start + ROWS_PER_STATEMENT))
      .onConflict((conflict) =>
        conflict
          .columns(["player_id", "sides", "face"])
          .doUpdateSet((row) => ({ count: row("face_counts.count", "+", row.ref("excluded.count")) })),
      )
      .execute();
  }
}

/** For each die that the player has rolled, or with no player the whole server: how often each face came up. */
export async function faceCounts(db: Db, player = ""): Promise<{ sides: number; counts: number[] }[]> {
  const dice = new Map<number, number[]>();
  const rows = db.selectFrom("face_counts").select(["sides", "face", "count"]).where("player_id", "=", player);
  for (const { sides, face, count } of await rows.orderBy("sides").execute()) {
    const counts = dice.get(sides) ?? Array<number>(sides).fill(0);
    counts[face - 1] = count;
    dice.set(sides, counts);
  }
  return [...dice].map(([sides, counts]) => ({ sides, counts }));
}

export function findRoll(db: Db, chain: string, number: number): Promise<RollRow | undefined> {
  return db.selectFrom("rolls").selectAll().where("chain", "=", chain).where("number", "=", number).executeTakeFirst();
}
