import { nameOfBot, strengthOf } from "../people/bots.ts";
import { DELETED_NAME, isKeptName } from "../people/kept-names.ts";
import { foldText } from "../people/text.ts";
import { compiled, compiledForRows } from "./compiled.ts";
import { newPlayerId } from "./ids.ts";
import { wakeOrders } from "./orders.ts";
import type { Db, PlayerRow } from "./schema.ts";

/** What anyone may know of a player. */
export interface Person {
  readonly id: string;
  readonly name: string;
  readonly level: number;
}

const selectByFold = compiled((db, [fold]: [string]) =>
  db.selectFrom("players").selectAll().where("name_fold", "=", fold).orderBy("created_at"),
);

function namesakes(db: Db, name: string): Promise<PlayerRow[]> {
  return selectByFold(db, [foldText(name)]);
}

function named(name: string): Pick<PlayerRow, "name" | "name_key" | "name_fold"> {
  return { name, name_key: foldText(name), name_fold: foldText(name) };
}

const insertPlayer = compiledForRows(
  ["id", "name", "name_key", "name_fold", "created_at"],
  (db, rows: Pick<PlayerRow, "id" | "name" | "name_key" | "name_fold" | "created_at">[]) =>
    db
      .insertInto("players")
      .values(rows.map((row) => ({ ...row, level: 0, gm: 0, ever_gm: 0, suspended: 0, silenced: 0, awaited: 0 })))
      .onConflict((conflict) => conflict.doNothing())
      .returningAll(),
);

/** Undefined if the name is taken. */
export async function createPlayer(db: Db, name: string, now: number): Promise<PlayerRow | undefined> {
  if (isKeptName(name) || (await findPlayerNamed(db, name))) return undefined;
  return (await insertPlayer(db, [{ id: newPlayerId(), created_at: now, ...named(name) }]))[0];
}

export function findPlayer(db: Db, id: string): Promise<PlayerRow | undefined> {
  return db.selectFrom("players").selectAll().where("id", "=", id).executeTakeFirst();
}

export async function findPlayerNamed(db: Db, name: string): Promise<PlayerRow | undefined> {
  return likestTo(name, await namesakes(db, name));
}

/** Older accounts can share a folded name. Of those, the one that is written most like `name`. */
export function likestTo(name: string, players: readonly PlayerRow[]): PlayerRow | undefined {
  const alike = (form: (text: string) => string): PlayerRow | undefined =>
    players.find((player) => form(player.name) === form(name));
  return alike(String) ?? alike((text) => text.toLowerCase()) ?? players[0];
}

export async function updatePlayer(db: Db, id: string, change: Partial<PlayerRow>): Promise<void> {
  await db.updateTable("players").set(change).where("id", "=", id).execute();
  if (change.suspended === 0) await wakeOrders(db, id);
}

/** Whether the password is still this one. If so, it cannot change until the transaction ends. */
export async function holdPassword(transaction: Db, { id, password }: PlayerRow): Promise<boolean> {
  const held = transaction
    .updateTable("players")
    .set({ password })
    .where("id", "=", id)
    .where("password", "=", password);
  return (await held.returning("id").execute()).length > 0;
}

/** False if the name is taken. The transaction must then be given up. */
export async function renamePlayer(transaction: Db, id: string, name: string): Promise<boolean> {
  if (isKeptName(name) || (await namesakes(transaction, name)).some((other) => other.id !== id)) return false;
  return updatePlayer(transaction, id, named(name)).then(
    () => true,
    (error: { code?: string }) => (/^(23505|SQLITE_CONSTRAINT)/.test(error.code ?? "") ? false : Promise.reject(error)),
  );
}

/** Rolls and events name a player by id alone, so they stay as they are. */
export async function erasePlayer(db: Db, id: string): Promise<void> {
  await updatePlayer(db, id, { name: DELETED_NAME, name_key: null, name_fold: null });
  await db.deleteFrom("calls").where("player_id", "=", id).execute();
}

const selectPeople = compiled((db, ids: readonly string[]) =>
  db.selectFrom("players").select(["id", "name", "level", "suspended"]).where("id", "in", ids),
);

type People = Record<string, Person & { suspended?: true }>;

/** People and bots, by id. */
export async function findPeople(db: Db, ids: readonly (string | null)[]): Promise<People> {
  const people: People = {};
  const humans = new Set<string>();
  for (const id of ids) {
    const strength = strengthOf(id);
    if (id && strength) people[id] = { id, name: nameOfBot(strength), level: 0 };
    else if (id) humans.add(id);
  }
  if (humans.size === 0) return people;
  for (const { suspended, ...person } of await selectPeople(db, [...humans]))
    people[person.id] = suspended ? { ...person, suspended: true } : person;
  return people;
}

export function personIn(people: Readonly<Record<string, Person>>, id: string): Person {
  return people[id] ?? { id, name: DELETED_NAME, level: 0 };
}
