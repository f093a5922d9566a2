import { readFileSync } from "node:fs";
import canonicalize from "canonicalize";
import fc from "fast-check";
import { expect, it } from "vitest";
import { DAY, OwnClassRig } from "../../../test/support/own-class.ts";
import { range } from "../../core/lists.ts";
import { unwrap } from "../../core/result.ts";
import { checksumOf } from "../letters.ts";
import { MAX_JOINS } from "../roster.ts";
import { readWorkCode, recordOf } from "../work-code.ts";
import { nicknameOf } from "./card.ts";
import { fileOf, MAX_FILE_BYTES, readClassFile } from "./class-file.ts";
import { leftOut, mergeClasses } from "./merge.ts";
import { deleteHomework, MAX_PIECES, moveDeadline, setHomework } from "./own-class.ts";

function taught() {
  const rig = new OwnClassRig(["Ann", "Zoë", "مريم"]);
  const code = rig.set({ title: "Week 1", skill: "carry", pupils: [0, 1] });
  rig.outcomes(rig.handIn(code, 0));
  return { rig, code, text: JSON.stringify(unwrap(fileOf(rig.own)), null, 2) };
}

const merged = (a, b) => unwrap(mergeClasses(a.own, b.own));

it("opens as it was saved, however it is laid out, and says why if it cannot", () => {
  const { rig, text } = taught();
  for (const saved of [text, text.replaceAll("\n", "\r\n"), canonicalize(JSON.parse(text))])
    expect(unwrap(readClassFile(saved)).class).toEqual(rig.own);
  const spoiled = [
    text.slice(0, -9),
    text.replace("Ann", "Anna"),
    text.replace("class/1", "class/2"),
    "{}",
    " ".repeat(MAX_FILE_BYTES + 1),
  ];
  expect(spoiled.map((each) => readClassFile(each).error.code)).toEqual([
    "damaged",
    "damaged",
    "newer",
    "other",
    "too-large",
  ]);
});

it("has room for five years of weekly work by thirty pupils, and stores no more than it can open", () => {
  const rig = new OwnClassRig(range(30).map((pupil) => `Pupil ${pupil}`));
  const code = rig.set({ count: 6 });
  rig.outcomes(...range(30).map((pupil) => rig.handIn(code, pupil)));
  const weeks = (count) => fileOf({ ...rig.own, homework: Array(count).fill(rig.own.homework[0]) });
  expect(JSON.stringify(unwrap(weeks(200)), null, 2).length).toBeLessThan(MAX_FILE_BYTES);
  expect(weeks(400).error.code).toBe("class-spent");
});

it("calls a file of the wrong shape damaged, and one with too large a class too large", () => {
  const { rig } = taught();
  const codeFor = (own) =>
    readClassFile(JSON.stringify({ format: "brink-class/1", checksum: checksumOf(""), class: own })).error.code;
  expect(codeFor({ ...rig.own, pupils: "Ann" })).toBe("damaged");
  expect(codeFor({ ...rig.own, deleted: ["B".repeat(2_100_000)] })).toBe("too-large");
});

it("takes no date in the past, no homework that is gone, and nothing past its limits", () => {
  const { rig, code } = taught();
  const due = (days) => ({ dueAt: rig.now + days * DAY, dueDay: null, zone: null });
  const set = (own, days) => setHomework(own, { kind: "rounds", count: 1, ...due(days) }, rig);
  const [piece, pupil] = [rig.own.homework[0], rig.own.pupils[0]];
  const full = { ...rig.own, homework: range(MAX_PIECES).map((each) => ({ ...piece, code: `${each}` })) };
  const crowded = { ...rig.own, pupils: range(MAX_JOINS).map(() => ({ ...pupil, card: undefined, addedAt: 1 })) };
  expect(
    [
      set(rig.own, -1),
      moveDeadline(rig.own, code, due(-1), rig.now),
      moveDeadline(rig.own, "GONE", due(1), rig.now),
      set(full, 1),
      mergeClasses(full, rig.own),
      mergeClasses(crowded, rig.own),
    ].map(({ error }) => error?.why.id),
  ).toEqual(["homework.past", "homework.past", "homework.gone", "class.lessons", "class.lessons", "class.full"]);
});

it("joins two copies, either way round, and brings back nothing that was erased or deleted", () => {
  const { rig: school, code } = taught();
  const gone = school.set();
  school.outcomes(school.handIn(code, 2));
  const home = school.copy();
  home.now += DAY;
  home.outcomes(home.handIn(code, 1));
  home.roster({ act: "label", pupil: 0, label: "Ann Lee" });
  home.roster({ act: "enrol", labels: ["Dee"], asNames: false });
  home.own = unwrap(moveDeadline(home.own, code, { dueAt: home.now + 9 * DAY, dueDay: null, zone: null }, home.now));
  school.roster({ act: "erase", pupil: 2 });
  school.own = deleteHomework(school.own, gone);
  const fresh = school.set();
  const both = merged(school, home);
  expect(both.pupils.map(({ label }) => label)).toEqual(["Ann Lee", "Zoë", undefined, "Dee"]);
  expect(both.homework.map(({ code, handIns }) => [code, Object.keys(handIns)])).toEqual([
    [code, ["0", "1"]],
    [fresh, []],
  ]);
  for (const { homework, pupils } of [leftOut(school.own, home.own), leftOut(home.own, school.own)])
    expect([homework.map(({ code }) => code), pupils.map(({ label }) => label)]).toEqual([[gone], ["مريم"]]);
  expect(both.homework[0].dueAt).toBe(home.now + 9 * DAY);
  for (const again of [merged(home, school), merged({ own: both }, home), merged({ own: both }, school)])
    expect(again).toEqual(both);
  expect(readClassFile(JSON.stringify(unwrap(fileOf(both)))).ok).toBe(true);
});

it("keeps homework whose stand-in was deleted in a copy that never had the real one", () => {
  const { rig: school } = taught();
  const home = school.copy();
  const code = school.set({ title: "Week 2" });
  school.outcomes(school.handIn(code, 0));
  home.outcomes(school.handIn(code, 1));
  home.own = deleteHomework(home.own, code);
  expect(home.own.homework).toHaveLength(1);
  expect(merged(school, home).homework[1]).toEqual(school.own.homework[1]);
});

it("keeps a new card, a removal and a new name, though each was made in another copy", () => {
  const { rig: school } = taught();
  const home = school.copy();
  home.now += DAY;
  school.roster({ act: "replace-card", pupil: 0 });
  school.roster({ act: "remove", pupil: 1 });
  for (const [pupil, label] of ["Ann Lee", "Zoë Roy"].entries()) home.roster({ act: "label", pupil, label });
  for (const both of [merged(school, home), merged(home, school)])
    expect(both.pupils.slice(0, 2)).toMatchObject([
      { label: "Ann Lee", card: school.own.pupils[0].card },
      { label: "Zoë Roy", removed: true },
    ]);
});

it.each([
  ["newcomers", ["Ann", "Zoë"]],
  ["first pupils, who get the same numbers", []],
])("joins copies that each added %s, and every card still leads to its own pupil", (_, labels) => {
  const school = new OwnClassRig(labels);
  const code = school.set();
  const home = school.copy();
  home.now += DAY;
  const id = labels.length;
  school.roster({ act: "enrol", labels: ["Dee"], asNames: false });
  home.roster({ act: "enrol", labels: ["Eli", "Fay"], asNames: false });
  const practice = home.set({ pupils: [id] });
  school.outcomes(school.handIn(code, id));
  home.outcomes(home.handIn(code, id, { answers: () => [0] }));
  const underWay = home.handIn(practice, id, { answers: () => [0] });
  const [there, back] = [merged(school, home), merged(home, school)];
  for (const own of [there, back, merged({ own: there }, { own: back }), merged({ own: back }, school)]) {
    const rig = Object.assign(school.copy(), { own: unwrap(readClassFile(JSON.stringify(unwrap(fileOf(own))))).class });
    const [{ outcome, pupil }] = rig.take(underWay);
    expect([outcome, own.pupils[pupil].label, own.homework[1].pupils]).toEqual(["taken", "Eli", [pupil]]);
    const marks = rig.report().map(({ label, sums, rightFirstTime }) => `${label} ${rightFirstTime}/${sums}`);
    expect(marks.slice(id).sort()).toEqual(["Dee 12/12", "Eli 0/24", "Fay 0/0"]);
    rig.roster({ act: "erase", pupil });
    expect(merged(home, rig).pupils.flatMap(({ label }) => label ?? [])).toEqual([...labels, "Fay", "Dee"]);
  }
});

it("gives newcomers numbers that another copy is unlikely to give, and animals of their own", () => {
  const rig = new OwnClassRig(range(30).map((pupil) => `Pupil ${pupil}`));
  const numbers = range(20).map(() => {
    const copy = rig.copy();
    copy.roster({ act: "enrol", labels: range(10).map((pupil) => `New ${pupil}`), asNames: false });
    expect(new Set(copy.report().map(({ name }) => name.split(" ")[1])).size).toBe(40);
    return copy.own.pupils[30].number;
  });
  expect(new Set(numbers).size).toBeGreaterThan(15);
});

it("refuses to join two classes with one code, or copies that gave two pupils one card", () => {
  const { rig } = taught();
  const twins = { ...rig.own, pupils: [{ ...rig.own.pupils[0], addedAt: 1 }] };
  expect([twins, { ...rig.own, createdAt: 1 }].map((other) => mergeClasses(rig.own, other).error.why.id)).toEqual([
    "class-file.same-card",
    "class-file.same-code",
  ]);
});

it("never throws at a changed file, even with its checksum mended, and can report on any that it opens", () => {
  const { rig, text } = taught();
  const pathsIn = (value) =>
    Object.entries(value).flatMap(([key, inner]) => [
      [key],
      ...(inner && typeof inner === "object" ? pathsIn(inner).map((path) => [key, ...path]) : []),
    ]);
  const values = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.nat(5),
    fc.constantFrom(undefined, [], "", "\ud800", 1e300),
  );
  const seen = new Set();
  fc.assert(
    fc.property(
      fc.constantFrom(...pathsIn(JSON.parse(text).class)),
      values,
      fc.nat(text.length),
      (path, value, cut) => {
        const file = JSON.parse(text);
        path.slice(0, -1).reduce((inner, key) => inner[key], file.class)[path.at(-1)] = value;
        if (value !== "\ud800") file.checksum = checksumOf(canonicalize(file.class));
        const read = readClassFile(JSON.stringify(file));
        seen.add(read.ok);
        if (read.ok)
          expect(Object.assign(rig.copy(), { own: read.value.class }).report().length).toBeLessThanOrEqual(3);
        const short = readClassFile(text.slice(0, cut) + text.slice(cut + 1));
        if (short.ok) expect(short.value.class).toEqual(rig.own);
      },
    ),
    { numRuns: 1000 },
  );
  expect(seen.size).toBe(2);
});

// If this fails, a code on a board, a printed card or a saved file no longer means what it did. Add a version instead.
it("reads the first version's codes, cards, hand-ins and file as they were", () => {
  const frozen = JSON.parse(readFileSync("test/vectors/own-class.json", "utf8"));
  for (const [use, code, record] of frozen.codes)
    expect(unwrap(recordOf(unwrap(readWorkCode(use, code))))).toEqual(record);
  expect(range(45).map((pupil) => nicknameOf("KQ7", pupil))).toEqual(frozen.nicknames);
  const rig = Object.assign(new OwnClassRig([]), { own: unwrap(readClassFile(JSON.stringify(frozen.file))).class });
  expect(rig.outcomes(frozen.handIn)).toEqual(["taken"]);
  expect(rig.report()).toMatchObject([
    { label: "Ann", sums: 12, rightFirstTime: 12 },
    { label: "Zoë", sums: 12, rightFirstTime: 0, slips: { "off-by-one": 12 } },
  ]);
});
