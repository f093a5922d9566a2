import { expect, it } from "vitest";
import { STANDARD_RULES } from "../games/target-100/house-rules.ts";
import { Marker } from "./marking.ts";
import { SkillLog } from "./skill-log.ts";

it("puts chances of one moment in the order of their lessons, however those are added", () => {
  const lessons = [
    [{ at: 1, id: "z" }, 13],
    [{ at: 2, id: "a" }, 3],
    [{ at: 2, id: "b" }, 13],
    [{ at: 2 }, 13],
  ] as const;
  const rounds = [{ faces: [], times: [[0, 9]] }] as const;
  for (const order of [lessons, lessons.toReversed()]) {
    const log = new SkillLog();
    for (const [dates, answer] of order) {
      const record = { kind: "live", rules: STANDARD_RULES, adding: true, rounds, ...dates } as const;
      const sums = [{ round: 0, turn: 0, total: 8, points: 5, answers: [answer] }];
      log.add(record, new Marker(record).mark({ choices: [], sums }));
    }
    expect(log.report().skills.carry.latest).toEqual([true, false, true, true]);
  }
});
