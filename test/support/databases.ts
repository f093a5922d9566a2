import { randomBytes } from "node:crypto";
import pg from "pg";
import { inject, onTestFinished } from "vitest";
import { withStore } from "../../src/cli/open-store.ts";
import { batchesOf, TABLE_NAMES } from "../../src/store/copy.ts";

export async function query(url, statement) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(statement).finally(() => client.end());
}

async function administer(statement) {
  await query(inject("postgres"), statement);
}

/** The URL of an empty PostgreSQL database that lasts as long as the test. */
export async function newDatabase(settings = "") {
  const name = `test_${randomBytes(6).toString("hex")}`;
  await administer(`create database ${name} ${settings && `template template0 ${settings}`}`);
  onTestFinished(() => administer(`drop database ${name} with (force)`));
  return inject("postgres").replace(/postgres$/, name);
}

/** Opens the store that a command's flags name. */
export const withStoreAt = ([flag, value], work) =>
  withStore(flag === "--data" ? { data: value } : { databaseUrl: value }, work);

export async function everyRow(db) {
  const rows = [];
  for (const name of TABLE_NAMES)
    for await (const batch of batchesOf(db, name)) rows.push(...batch.map((row) => name + JSON.stringify(row)));
  return rows.sort();
}
