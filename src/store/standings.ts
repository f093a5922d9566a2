import type { Person } from "./players.ts";
import { type Db, flag } from "./schema.ts";

export interface Results {
  readonly game: string;
  won: number;
  tied: number;
  lost: number;
}

export async function resultsOf(db: Db, player: string, listedOnly: boolean): Promise<Results[]> {
  const rows = await db
    .selectFrom("seats")
    .select(({ fn }) => ["game", "result", fn.countAll<number>().as("count")])
    .where("player_id", "=", player)
    .where("status", "=", "finished")
    .where("role", "=", "seated")
    .where("listed", ">=", flag(listedOnly))
    .groupBy(["game", "result"])
    .orderBy("game")
    .execute();
  const games = new Map<string, Results>();
  for (const { game, result, count } of rows) {
    games.set(game, { game, won: 0, tied: 0, lost: 0, ...games.get(game), [result ?? "lost"]: count });
  }
  return [...games.values()];
}

export function highestLevels(db: Db, limit: number): Promise<Person[]> {
  return db
    .selectFrom("players")
    .select(["id", "name", "level"])
    .where(({ eb, lit }) => eb("level", ">", lit(0)))
    .where("name_key", "is not", null)
    .where("suspended", "=", 0)
    .orderBy("level", "desc")
    .orderBy("created_at")
    .orderBy("name_key")
    .limit(limit)
    .execute();
}
