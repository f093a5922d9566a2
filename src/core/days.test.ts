import { afterEach, expect, it, vi } from "vitest";
import { dateOf, dayOf, streakOf } from "./days.ts";

afterEach(() => vi.unstubAllEnvs());

it.each(["Pacific/Kiritimati", "America/Santiago", "Europe/London", "Pacific/Pago_Pago"])(
  "counts one day for each date in %s, whatever the hour",
  (zone) => {
    vi.stubEnv("TZ", zone);
    for (let date = 1; date <= 800; date++) {
      const expected = Date.UTC(2027, 0, date);
      for (const hour of [0, 12, 23]) expect(+dateOf(dayOf(new Date(2027, 0, date, hour, 30)))).toBe(expected);
    }
  },
);

it("keeps a streak through today, ends it after a missed day, and ignores a clock that ran ahead", () => {
  expect([9, 10, 11, 12].map((today) => streakOf([5, 8, 9, 10, 400], today))).toEqual([2, 3, 3, 0]);
});
