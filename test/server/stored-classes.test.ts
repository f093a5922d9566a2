import { copyFileSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { evolveClass } from "../../src/classroom/evolve.ts";
import { newClass } from "../../src/classroom/state.ts";
import { workIn } from "../../src/classroom/work.ts";
import { withStore } from "../../src/cli/open-store.ts";
import { resultsCsv } from "../../src/server/features/classes/results.ts";
import { findClass, readClassEvents } from "../../src/store/classes.ts";
import { databaseFile } from "../../src/store/sqlite.ts";
import { scratch } from "../support/folders.ts";

const RELEASE = "test/fixtures/release-1";

it("gives a round back to the winner whom the first release removed", async () => {
  const data = scratch();
  copyFileSync(`${RELEASE}/brink.db`, databaseFile(data));
  const { id } = JSON.parse(readFileSync(`${RELEASE}/keys.json`, "utf8")).classes.lesson.teacher;
  const state = await withStore({ data }, async ({ db }) => {
    const { rules } = await findClass(db, "id", id, 0);
    return (await readClassEvents(db, id, 0)).reduce(evolveClass, newClass(JSON.parse(rules)));
  });
  expect([...resultsCsv(workIn(state, 0), state.pupils, "point")].join("").split("\r\n").slice(1, 3)).toEqual([
    "1,Winner,5,10,4,10,90,no,90,yes,0,no,1,90",
    "1,Lively Hedgehog,5,1,4,1,9,no,9,no,0,no,1,63",
  ]);
});
