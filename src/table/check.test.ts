import fc from "fast-check";
import { expect, it } from "vitest";
import { honestHistories } from "../../test/support/histories.ts";
import { Chain, faceOf } from "../dice/chain.ts";
import { findGame } from "../games/registry.ts";
import { inEnglish } from "../words/english.ts";
import { checkHistory } from "./check.ts";
import { isForced, saltsWithCut } from "./cuts.ts";
import { EVENT_TYPES } from "./events.ts";
import { historyOf } from "./history.ts";
import { toCut } from "./table.ts";

const numbered = (events) => events.map((event, index) => ({ at: 0, ...event, seq: index + 1 }));
const check = (events) => checkHistory("table", numbered(events), findGame);

it("passes every honest history, whole or as it arrives, with events of every type", () => {
  const types = new Set();
  fc.assert(
    fc.property(honestHistories, fc.nat(), ({ events }, cut) => {
      for (const { type } of events) types.add(type);
      const first = check(events.slice(0, cut % events.length));
      const { history, ...verdict } = checkHistory("table", events, findGame, first);
      expect(verdict).toEqual({ fault: null, outdated: false });
      expect(history.map(({ event }) => event)).toEqual(events);
    }),
    { numRuns: 300 },
  );
  expect([...types].sort()).toEqual(Object.keys(EVENT_TYPES).sort());
});

const taken = ({ seats }) => seats.findIndex((seat) => seat !== null && !seat.absent);
const other = ({ seats }, seat) => (seat + 1) % seats.length;
const isMove = ({ type }) => type === "rolled" || type === "chose";

/** Each gives what to send in an event's place, where it applies. None can be what the rules allow. */
const FORGERIES = {
  "a second salt for a taken seat": ({ event }) =>
    event.type === "seated" && event.salt && [event, { ...event, salt: "chosen" }],
  "a stranger in a taken seat": ({ event, after }) =>
    taken(after) !== -1 && [event, { type: "seated", seat: taken(after), player: "eve", salt: "a" }],
  "a bot with a salt": ({ event }) => event.type === "seated" && !event.salt && [{ ...event, salt: "chosen" }],
  "a person with no salt": ({ event }) => event.type === "seated" && event.salt && [{ ...event, salt: null }],
  "two salts as one": ({ event }) => event.type === "seated" && event.salt && [{ ...event, salt: "a,b" }],
  "another seat than the next": ({ event, before }) =>
    event.type === "seated" && [{ ...event, seat: other(before, event.seat) }],
  "standing up in play": ({ event, after }) => after.status === "playing" && [event, { type: "unseated", seat: 0 }],
  "a move out of turn": ({ event, before }) => isMove(event) && [{ ...event, seat: other(before, event.seat) }],
  "a move while paused": ({ event }) =>
    isMove(event) && [{ type: "paused", timeLeft: 0, by: "gm", reason: "So." }, event],
  "a move by a clock that the table lacks": ({ event, before }) =>
    isMove(event) && !before.settings.clock && [{ ...event, auto: true }],
  "a bold move by the clock": ({ event }) => event.move === "x10" && [{ ...event, auto: true }],
  "a forfeit before the third miss": ({ event, before }) =>
    isMove(event) && before.seats[event.seat].missed < 2 && [{ type: "timed-out", seat: event.seat }],
  "another face": ({ event }) => event.type === "rolled" && [{ ...event, face: (event.face % 6) + 1 }],
  "a link skipped": ({ event, after }, chain) => {
    const link = chain.link(after.rolls + 1 - after.chain.after);
    const face = faceOf(link, saltsWithCut(after.salts, after.cuts), after.game.faces);
    return event.type === "rolled" && [{ ...event, link, face }];
  },
  "a roll while a cut is owed": ({ event, before }, chain) => {
    const link = chain.link(before.rolls + 1 - before.chain.after);
    const face = faceOf(link, saltsWithCut(before.salts, before.cuts), before.game.faces);
    return event.type === "cut" && [{ type: "rolled", seat: before.position.toMove, link, face }];
  },
  "a roll whose decision was not shown first": ({ event, before }, chain) => {
    const link = chain.link(before.rolls + 1 - before.chain.after);
    const face = faceOf(link, saltsWithCut(before.salts, before.cuts), before.game.faces);
    return event.type === "decided" && [{ type: "rolled", seat: event.seat, link, face }];
  },
  "a cut by another seat": ({ event, before }) =>
    event.type === "cut" && [{ ...event, seat: other(before, event.seat) }],
  "a second cut": ({ event }) => event.type === "cut" && [event, { ...event, salt: "better" }],
  "two salts as one cut": ({ event }) => event.type === "cut" && [{ ...event, salt: "a,b" }],
  "a cut before its decision": ({ event, after }) =>
    event.type === "decided" && [{ type: "cut", seat: toCut(after), salt: "early" }, event],
  "a stand with the die in the air": ({ event }) =>
    event.type === "decided" && [event, { type: "chose", seat: event.seat, move: "stand" }],
  "a void once the cut is known": ({ event, after }) =>
    event.type === "cut" &&
    after.cuts.inAir && [event, { type: "voided", round: after.position.round, by: "gm", reason: "So." }],
  "a stand by a watched seat that cannot bust": ({ event, before }) =>
    event.type === "rolled" && isForced(before) && [{ type: "chose", seat: event.seat, move: "stand" }],
  "a cut missed before its time is up": ({ event }) => event.type === "cut" && [{ ...event, type: "cut-missed" }],
  "a roll before the salts are fixed": ({ event, after }, chain) =>
    after.status === "awaiting-approval" && [
      event,
      { type: "rolled", seat: 0, link: chain.link(1), face: faceOf(chain.link(1), [], after.game.faces) },
    ],
  "a GM who plays there": ({ event, before }) =>
    event.reason &&
    event.type !== "declined" &&
    taken(before) !== -1 && [{ ...event, by: before.seats[taken(before)].player }],
  "a void of a round long past": ({ event, after }) =>
    after.position.round > 2 && [event, { type: "voided", round: 1, by: "gm", reason: "So." }],
  "a second commitment": ({ event, after }) => [event, { ...after.settings, commitment: "0".repeat(64) }],
};

it.each(Object.entries(FORGERIES))("catches %s, wherever it is put", (_, forge) => {
  let caught = 0;
  fc.assert(
    fc.property(honestHistories, fc.nat(), ({ events, chains }, place) => {
      const places = historyOf("table", events, findGame).flatMap((change, index) => {
        const forged = forge(change, chains.get(change.after.chain.commitment));
        return forged ? [[...events.slice(0, index), ...forged]] : [];
      });
      if (places.length === 0) return;
      const { fault, outdated } = check(places[place % places.length]);
      expect({ fault: fault && inEnglish(fault), outdated }).toEqual({ fault: expect.any(String), outdated: false });
      caught++;
    }),
    { numRuns: 120 },
  );
  expect(caught).toBeGreaterThan(0);
});

const chain = new Chain("ab".repeat(32), 100);
const opening = [
  { type: "created", game: "target-100", commitment: chain.link(0), by: "ann", lineup: [null, null], clock: null },
  { type: "seated", seat: 0, player: "ann", salt: "a" },
];

it("asks for an update, and accuses nobody, at an event or a game that it does not know", () => {
  expect(check([...opening, { type: "danced" }, { type: "unseated", seat: 1 }])).toMatchObject({
    fault: null,
    outdated: true,
    history: { length: 2 },
  });
  expect(check([{ ...opening[0], game: "pig" }])).toEqual({ fault: null, outdated: true, history: [] });
});

it("keeps a fault that came before an unknown event, and lets a known event gain fields", () => {
  expect(inEnglish(check([...opening, opening[1], { type: "danced" }]).fault)).toBe(
    "Event 3 is not one that the rules allowed.",
  );
  expect(check([opening[0], { ...opening[1], hat: "tall" }]).fault).toBeNull();
});
