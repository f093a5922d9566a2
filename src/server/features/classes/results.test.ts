import { expect, it } from "vitest";
import { evolveClass } from "../../../classroom/evolve.ts";
import { newClass } from "../../../classroom/state.ts";
import { workIn } from "../../../classroom/work.ts";
import { range } from "../../../core/lists.ts";
import { STANDARD_RULES } from "../../../games/target-100/house-rules.ts";
import { resultsCsv } from "./results.ts";

it("writes a full class's results at most a hundred rows at a time, with none lost between steps", () => {
  const round = (face) => [{ type: "rolled", face }, { type: "revealed" }, { type: "next-round", replay: false }];
  const joins = range(250).map((id) => ({ type: "joined", name: `P${id}`, key: "" }));
  const state = [...joins, ...round(2), ...round(3)].reduce(evolveClass, newClass({ ...STANDARD_RULES, rolls: 1 }));
  const [head, ...steps] = [...resultsCsv(workIn(state), state.pupils, "point", () => "today")].map((text) =>
    text.split("\r\n").slice(0, -1),
  );
  expect(head).toEqual([expect.stringMatching(/^\uFEFFRound,Pupil,/)]);
  expect(Math.max(...steps.map((rows) => rows.length))).toBe(100);
  expect(steps.flat()).toEqual(
    [2, 3].flatMap((face) =>
      range(250).map((id) => `${face - 1},P${id},${face},1,${face},no,${face},yes,1,no,2,5,today,`),
    ),
  );
});
