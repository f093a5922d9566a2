import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { darkhoundJack } from "../../src/games/darkhound-jack/referee.ts";
import { target100 } from "../../src/games/target-100/referee.ts";
import { featsIn, featsOf } from "../../src/web/device/feats.ts";
import { unfinishedGames } from "../../src/web/device/games.ts";
import { MAX_PEOPLE, removePerson } from "../../src/web/device/people.ts";
import { restart } from "../../src/web/device/saves.ts";
import { changeBots } from "../../src/web/features/local/acts.ts";
import { handOver } from "../../src/web/features/local/hand-over.ts";
import { loadPerson } from "../../src/web/features/progress/load-person.ts";
import { codeOf, MAX_FILE_BYTES, readPersonFile } from "../../src/web/features/progress/person-file.ts";
import {
  asFile,
  asLink,
  EXACT,
  JACK,
  levelOf,
  load,
  NINETY_NINE,
  namesAt,
  newDevice,
  open,
  playOn,
  resultsOf,
} from "../support/device.ts";

const game = target100();
const WON = `${EXACT} ${NINETY_NINE}`;
const movesOf = (device, person) =>
  unfinishedGames(device, person.id).flatMap(({ owner, moves }) => (owner ? moves : []));

/** Mia has beaten Pip and Leo, has a level, and has a game of each kind under way. */
function oldPhone() {
  const [device, mia, leo] = newDevice("Mia", "Leo");
  mia.settings.adding = true;
  const [own, together] = [open(device, game, mia), open(device, game, mia, { kind: null })];
  handOver(together, game, 1, leo.id);
  for (const save of [own, together]) playOn(device, save, game, WON);
  changeBots(device, own, game, [undefined, "sensible"], mia.id);
  playOn(device, own, game, "40 3?");
  playOn(device, open(device, darkhoundJack, mia), darkhoundJack, JACK);
  return [device, mia];
}

describe("loading", () => {
  it.each([asFile, asLink])("brings all that is theirs and nobody else, and twice is the same as once", (write) => {
    const [old, mia] = oldPhone();
    const [phone] = newDevice();
    const here = load(phone, write(old, mia));
    expect(here).toMatchObject({ id: mia.id, name: "Mia", settings: { adding: true }, games: mia.games });
    expect(open(phone, game, here)).toEqual(open(old, game, mia));
    expect(resultsOf(phone, here, game)).toEqual(["Pip (bot) 1-0-0", "Leo 1-0-0"]);
    expect(phone.people.map(({ name }) => name)).toEqual(["Player 1", "Mia"]);
    const once = structuredClone(phone);
    load(phone, write(old, mia));
    expect(phone).toEqual(once);
  });

  it("adds up what was earned on both devices, whichever way it goes", () => {
    const [old, mia] = oldPhone();
    const [phone] = newDevice();
    const here = load(phone, asFile(old, mia));
    for (const [device, person] of [
      [old, mia],
      [phone, here],
    ]) {
      const save = open(device, darkhoundJack, person);
      restart(darkhoundJack, save);
      playOn(device, save, darkhoundJack, JACK);
    }
    load(old, asFile(phone, here));
    load(phone, asFile(old, mia));
    expect([levelOf(mia), levelOf(here)]).toEqual([3, 3]);
  });

  it("counts on after a person is removed and comes back from an older file", () => {
    const [old, mia] = oldPhone();
    const earlier = asFile(old, mia);
    const jack = (person) => {
      const save = open(old, darkhoundJack, person);
      restart(darkhoundJack, save);
      playOn(old, save, darkhoundJack, JACK);
    };
    jack(mia);
    const later = asFile(old, mia);
    removePerson(old, mia.id);
    jack(load(old, earlier));
    expect(levelOf(load(old, later))).toBe(3);
  });

  it("takes the further of two copies of a game, keeps both if they part, and brings back none that has ended", () => {
    const [old, mia] = oldPhone();
    const [phone] = newDevice();
    const first = asFile(old, mia);
    const here = load(phone, first);
    open(old, game, mia).moves = "4x10 3x1";
    load(phone, asFile(old, mia));
    expect(movesOf(phone, here).sort()).toEqual([JACK, "4x10 3x1"]);
    playOn(phone, open(phone, game, here), game, "5");
    playOn(old, open(old, game, mia), game, "6");
    load(phone, asFile(old, mia));
    expect(movesOf(phone, here).sort()).toEqual([JACK, "4x10 3x1 5x1", "4x10 3x1 6x1"]);
    restart(game, open(old, game, mia));
    load(old, first);
    expect(movesOf(old, mia)).toEqual([JACK]);
  });

  it("ends a game that has ended on the other device, unless it has gone further here", () => {
    const [old, mia] = oldPhone();
    const [phone] = newDevice();
    const here = load(phone, asFile(old, mia));
    playOn(old, open(old, darkhoundJack, mia), darkhoundJack, JACK);
    playOn(phone, open(phone, darkhoundJack, here), darkhoundJack, "5");
    for (const each of [game, darkhoundJack]) restart(each, open(old, each, mia));
    playOn(old, open(old, darkhoundJack, mia), darkhoundJack, "7");
    load(old, asFile(phone, here));
    load(phone, asFile(old, mia));
    for (const moves of [movesOf(old, mia), movesOf(phone, here)]) expect(moves.sort()).toEqual([`${JACK} 5`, "7"]);
  });

  it("leaves a child with no name a guest, who takes the name that she gives later", () => {
    const [[old], [phone], [shared]] = [newDevice(), newDevice(), newDevice()];
    for (const device of [old, shared]) playOn(device, open(device, game, device.people[0]), game, "40");
    const names = () => [phone, shared].map((device) => load(device, asFile(old, old.people[0])).name);
    expect(names()).toEqual(["Player 1", "Player 4"]);
    old.people[0].name = "Mia";
    expect(names()).toEqual(["Mia", "Mia"]);
  });

  it("gives a brother his seat back, on a device where he is known", () => {
    const [old, mia, leo] = newDevice("Mia", "Leo");
    const save = open(old, darkhoundJack, mia, { bots: [undefined, undefined, "sensible"] });
    handOver(save, darkhoundJack, 1, leo.id);
    playOn(old, save, darkhoundJack, "4");
    const [phone] = newDevice();
    const here = load(phone, asFile(old, mia));
    playOn(phone, open(phone, darkhoundJack, here), darkhoundJack, "5");
    load(old, asFile(phone, here));
    load(phone, asFile(old, leo));
    for (const device of [old, phone])
      expect(namesAt(device, open(device, darkhoundJack, mia))).toEqual(["Mia", "Leo", "bot-sensible"]);
  });

  it("can keep apart two children who each named a copy of one guest", () => {
    const [[old], [phone]] = [newDevice(), newDevice()];
    const [leo] = old.people;
    playOn(old, open(old, game, leo), game, "40");
    const mia = load(phone, asFile(old, leo));
    Object.assign(leo, { name: "Leo" });
    Object.assign(mia, { name: "Mia" });
    playOn(phone, open(phone, darkhoundJack, mia), darkhoundJack, JACK);
    const here = load(old, asFile(phone, mia), { id: "" });
    expect([here.name, levelOf(here), levelOf(leo), movesOf(old, leo)]).toEqual(["Mia", 1, 0, ["4x10"]]);
  });

  it("puts a game under way in front of a board that was only looked at", () => {
    const [old, mia] = oldPhone();
    const [phone, here] = newDevice("Mia");
    open(phone, game, here);
    load(phone, asFile(old, mia), here);
    expect(open(phone, game, here).moves).toBe("4x10 3?");
  });

  it("keeps two of one name apart unless it is told that they are one, and then knows it on both devices", () => {
    const [old, mia] = oldPhone();
    const [[other, namesake], [phone, here]] = [newDevice("mia"), newDevice("Mia")];
    expect([load(other, asFile(old, mia)).name, levelOf(namesake)]).toEqual(["Mia (2)", 0]);
    playOn(phone, open(phone, darkhoundJack, here), darkhoundJack, JACK);
    load(phone, asFile(old, mia), here);
    expect([load(phone, asFile(old, mia)), load(old, asFile(phone, here))]).toEqual([here, mia]);
    expect([levelOf(here), levelOf(mia)]).toEqual([2, 2]);
  });

  it("is refused on a full device", () => {
    const [full] = newDevice(...Array.from({ length: MAX_PEOPLE }, (_, index) => `Child ${index}`));
    expect(loadPerson(full, readPersonFile(asFile(...oldPhone())).value).error.code).toBe("too-many");
  });

  it("fits a QR code after a year of daily puzzles in both games", () => {
    const [old, mia] = oldPhone();
    for (const { id } of [game, darkhoundJack]) {
      const feats = featsIn(mia, id);
      feats.days = Array.from({ length: 365 }, (_, index) => 20_800 + index);
      for (const day of feats.days.slice(-7))
        feats.answers[day] = [0, 1, 2].map((board) => `${(day * 7 + board) % 64}`);
    }
    expect(asLink(old, mia).length).toBeLessThan(2000);
    expect(featsOf(load(newDevice()[0], asLink(old, mia)), game.id).days).toEqual(featsOf(mia, game.id).days);
  });
});

describe("reading", () => {
  const [file, link] = [asFile, asLink].map((write) => write(...oldPhone()));

  it.each([
    ["Windows line ends", () => file.replaceAll("\n", "\r\n")],
    ["spaces around a name", () => file.replace('"Mia"', '" Mia\\n"')],
    ["words around a link", () => `Here it is: ${link}\n\nLove from Mum`],
    ["a link that a reply has wrapped", () => link.replace(/(.{60})/g, "$1\n> ")],
    ["the link of an edition with no server", () => link.replace("/progress#", "/#/progress?")],
  ])("takes %s", (_, text) => expect(readPersonFile(text()).value.person.name).toBe("Mia"));

  it.each([
    ["other", () => ""],
    ["other", () => '{"format":"brink/1"}'],
    ["newer", () => file.replace("brink-person/1", "brink-person/2")],
    ["damaged", () => file.slice(0, -20)],
    ["damaged", () => link.slice(0, -20)],
    ["damaged", () => file.replaceAll("4x10 3?", "4x10 9?")],
    ["damaged", () => file.replace('"Mia"', '"Mia\\u0007"')],
    ["too-large", () => file + " ".repeat(MAX_FILE_BYTES)],
    ["too-large", () => `#person=${codeOf({ person: { name: " ".repeat(4 * MAX_FILE_BYTES) }, saves: [] })}`],
  ])("refuses as %s", (code, text) => expect(readPersonFile(text()).error.code).toBe(code));

  it("notices any one wrong character of a code", () => {
    for (let index = link.indexOf("=") + 1; index < link.length; index++) {
      const wrong = `${link.slice(0, index)}${link[index] === "A" ? "Q" : "A"}${link.slice(index + 1)}`;
      expect(readPersonFile(wrong).ok).toBe(false);
    }
  });

  it("loads, or refuses, a file with any one value changed, and can save the result again", () => {
    const pathsIn = (value) =>
      Object.entries(typeof value === "object" && value ? value : {}).flatMap(([key, inner]) => [
        [key],
        ...pathsIn(inner).map((path) => [key, ...path]),
      ]);
    const odd = fc.oneof(
      fc.jsonValue({ maxDepth: 1 }),
      fc.constantFrom("constructor", "__proto__", "bot-perfect", [], 999),
    );
    fc.assert(
      fc.property(fc.constantFrom(...pathsIn(JSON.parse(file))), odd, (path, value) => {
        const json = JSON.parse(file);
        path.slice(0, -1).reduce((inner, key) => inner[key], json)[path.at(-1)] = value;
        const read = readPersonFile(JSON.stringify(json));
        if (!read.ok) return;
        const [phone] = newDevice();
        const person = loadPerson(phone, read.value).value;
        for (const each of [game, darkhoundJack]) expect(open(phone, each, person).seats).toHaveLength(each.seats);
        expect(readPersonFile(asFile(phone, person)).ok).toBe(true);
      }),
      { numRuns: 500 },
    );
  });
});

it("refuses a link that is too long before it unpacks any of it", () => {
  expect(readPersonFile(`#person=${"a".repeat(MAX_FILE_BYTES)}`).error.code).toBe("too-large");
});
