import { expect, it } from "vitest";
import { dayBegunAt, dayEndedAt, lastDayBefore, spanOf } from "./calendar.ts";

it.each([
  ["2027-01-05", "Pacific/Honolulu", "2027-01-05T10:00Z", 24],
  ["2027-01-05", "Pacific/Chatham", "2027-01-04T10:15Z", 24],
  ["2027-01-05", "Asia/Katmandu", "2027-01-04T18:15Z", 24],
  ["2024-03-31", "Europe/Paris", "2024-03-30T23:00Z", 23],
  ["2024-11-03", "America/New_York", "2024-11-03T04:00Z", 25],
  // Its clocks skip midnight.
  ["2024-03-10", "America/Havana", "2024-03-10T05:00Z", 23],
])("finds the bounds of %s in %s, and the day again from each bound alone", (day, zone, start, hours) => {
  const from = Date.parse(start);
  const until = from + hours * 3_600_000 - 1;
  expect(spanOf(day, zone)).toEqual({ from, until });
  expect([dayBegunAt(from), dayEndedAt(until), dayEndedAt(until - 999)]).toEqual([day, day, day]);
  expect([dayBegunAt(from + 1), dayEndedAt(until + 1)]).toEqual([null, null]);
});

it("gives the last whole day before an end, and never a day that has gone by while the end is still to come", () => {
  const end = new Date(2027, 0, 2, 11);
  expect(lastDayBefore(end, new Date(2027, 0, 1, 23))).toBe("2027-01-01");
  expect(lastDayBefore(end, new Date(2027, 0, 2, 8))).toBe("2027-01-02");
});
