import { hashLink } from "../dice/chain.ts";
import { type Expression, makeExpression, rollExpression } from "../dice/expression.ts";
import { foldText } from "../people/text.ts";
import { newSecret } from "./ids.ts";
import { diceKey, insertRolls } from "./rolls.ts";
import type { Db, RollRow, Schema } from "./schema.ts";

export interface RollerDetail {
  readonly dice: string;
  readonly faces: number[][];
  readonly salt: string;
  readonly commitment: string;
  readonly next: string;
  readonly renewed?: true;
}

export interface Standing {
  readonly commitment: string;
  /** The number that the next roll will have. */
  readonly number: number;
}

/** Makes the player's first secret if need be, and locks their row until the transaction ends. */
function lockRoller(transaction: Db, player: string): Promise<Schema["rollers"]> {
  return transaction
    .insertInto("rollers")
    .values({ player_id: player, secret: newSecret(), rolls: 0, renewed: 0 })
    .onConflict((conflict) => conflict.column("player_id").doUpdateSet({ player_id: player }))
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function standingOf(transaction: Db, player: string): Promise<Standing> {
  const { secret, rolls } = await lockRoller(transaction, player);
  return { commitment: hashLink(secret), number: rolls + 1 };
}

interface Wanted {
  readonly dice: Expression;
  readonly salt: string;
  readonly label?: string | undefined;
  readonly commitment?: string | undefined;
}

/** Null if the commitment that the player named has been used already. */
export async function rollFor(transaction: Db, player: string, wanted: Wanted, now: number): Promise<RollRow | null> {
  const { secret, rolls, renewed } = await lockRoller(transaction, player);
  const commitment = hashLink(secret);
  if ((wanted.commitment ?? commitment) !== commitment) return null;
  const { dice, salt, label } = wanted;
  const { terms, total } = rollExpression(dice, secret, salt);
  const next = newSecret();
  const faces = terms.map((term) => term.dice.map(({ face }) => face));
  const detail: RollerDetail = {
    dice: makeExpression(dice),
    faces,
    salt,
    commitment,
    next: hashLink(next),
    ...(renewed && { renewed: true }),
  };
  const row: RollRow = {
    chain: player,
    number: rolls + 1,
    at: now,
    player_id: player,
    game: "roller",
    dice: diceKey(terms.map(({ sides }) => sides)),
    round: null,
    face: total,
    link: secret,
    auto: 0,
    voided: 0,
    label: label ?? null,
    label_key: label === undefined ? null : foldText(label),
    detail: JSON.stringify(detail),
  };
  await transaction
    .updateTable("rollers")
    .set({ secret: next, rolls: row.number, renewed: 0 })
    .where("player_id", "=", player)
    .execute();
  const thrown = terms.flatMap((term) => term.dice.map(({ face }) => ({ player, sides: term.sides, face })));
  await insertRolls(transaction, [row], thrown);
  return row;
}

/** A player's rolls at the die roller, from one number to another. */
export function rollerRolls(db: Db, player: string, first: number, last: number): Promise<RollRow[]> {
  return db
    .selectFrom("rolls")
    .selectAll()
    .where("chain", "=", player)
    .where("number", ">=", first)
    .where("number", "<=", last)
    .where("detail", "is not", null)
    .orderBy("number", "desc")
    .execute();
}

/** False if there is no label on show. */
export async function hideLabel(db: Db, player: string, number: number): Promise<boolean> {
  const hidden = await db
    .updateTable("rolls")
    .set({ label_key: null })
    .where("chain", "=", player)
    .where("number", "=", number)
    .where("label_key", "is not", null)
    .returning("number")
    .execute();
  return hidden.length > 0;
}

/** A secret in a backup may since have been revealed by a roll, and whoever knows it could pick a salt to suit. */
export async function renewSecrets(transaction: Db): Promise<void> {
  for (const { player_id } of await transaction.selectFrom("rollers").select("player_id").execute()) {
    await transaction
      .updateTable("rollers")
      .set({ secret: newSecret(), renewed: 1 })
      .where("player_id", "=", player_id)
      .execute();
  }
}
