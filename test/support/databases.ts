import { randomBytes } from "node:crypto";
import pg from "pg";
import { inject, onTestFinished } from "vitest";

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
