import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { darkhoundJack } from "../../../games/darkhound-jack/referee.ts";
import { parseMoves } from "../../../games/notation.ts";
import { STANDARD_RULES } from "../../../games/target-100/house-rules.ts";
import { target100 } from "../../../games/target-100/referee.ts";
import { changeProgress, choosePlayer, featsOf, MAX_PEOPLE, progress } from "../../parts/progress.ts";
import { saveGame } from "../../parts/saved.ts";
import { addPerson, removePerson, renamePlayer } from "../progress/people.ts";
import { credit, creditFlawless } from "./credit.ts";

const stored = new Map();
const standard = target100();
const [EXACT, NINETY_NINE] = ["40 10 40 10 5 1 5 1 5 1 5 1", "10 40 10 40 1 5 1 5 1 5 1 4"];
const WON = `${EXACT} ${NINETY_NINE}`;
const PIP = [undefined, "beginner"];

function show(moves, { game = standard, names = ["Mia", "Max"], bots = PIP, coached = false } = {}) {
  saveGame("game", game, { names, steps: parseMoves(game, moves).value.steps, seen: 0 });
  credit(game, "game", bots, coached);
}

const feats = (name, game = standard) => featsOf(progress.value, name, game.id);

beforeEach(() => {
  stored.clear();
  progress.value = { version: 1, player: null, people: [], accounts: {} };
  vi.stubGlobal("localStorage", { getItem: (key) => stored.get(key) ?? null, setItem: stored.set.bind(stored) });
});
afterAll(() => vi.unstubAllGlobals());

test("a game counts once however often it is seen, and the same game played again counts again", () => {
  for (const moves of [EXACT, WON, WON, WON]) show(moves);
  expect(feats("mia")).toMatchObject({
    beaten: ["beginner"],
    badges: ["exact", "steady"],
    bests: { round: 100, average: 99.5, run: 1 },
    rivals: [{ name: "Pip (bot)", won: 1, lost: 0, tied: 0 }],
  });
  for (const moves of ["", WON]) show(moves);
  expect(feats("Mia")).toMatchObject({ bests: { run: 2 }, rivals: [{ won: 2 }] });
  expect(progress.value.people).toHaveLength(1);
});

test("what was earned stays with who earned it when a name is typed over", () => {
  show(EXACT);
  show(WON, { names: ["Zoe", "Max"] });
  show(WON, { names: ["Bea", "Max"] });
  creditFlawless(standard, "game", [0, 0]);
  expect(["Mia", "Zoe", "Bea"].map((name) => feats(name).badges)).toEqual([["exact"], ["steady", "flawless"], []]);
});

test("a win is over the weakest bot that sat there, and a seat that a bot played earns nothing", () => {
  show("40");
  show(WON, { bots: [undefined, "perfect"] });
  expect(feats("Mia").beaten).toEqual(["beginner"]);
  show("");
  show("40", { names: ["Zoe", "Max"], bots: ["perfect", "beginner"] });
  show(WON, { names: ["Zoe", "Max"] });
  expect(feats("Zoe")).toMatchObject({ beaten: [], badges: [], rivals: [] });
});

test("the coach, a mistake and house rules each rule out the badge for no mistakes", () => {
  const game = target100({ ...STANDARD_RULES, target: 101 });
  for (const [options, faults] of [
    [{ coached: true }, 0],
    [{}, 1],
    [{ game }, 0],
  ]) {
    show("");
    show("40", options);
    show(WON, { game: options.game });
    creditFlawless(options.game ?? standard, "game", [faults, 0]);
    expect(feats("Mia").badges).not.toContain("flawless");
  }
});

test("among three, the winner beats both others, who did not meet", () => {
  const names = ["Mia", "Max", "Zoe"];
  show("10 1 1 11 1 1 10 1 1 11 1 10 1 1 11", { game: darkhoundJack, names, bots: [undefined, undefined, undefined] });
  expect(names.map((name) => feats(name, darkhoundJack).rivals.map((rival) => Object.values(rival).join()))).toEqual([
    ["Max,1,0,0", "Zoe,1,0,0"],
    ["Mia,0,1,0"],
    ["Mia,0,1,0"],
  ]);
});

test("a new name takes everything along but nobody else's, and removal leaves others their wins", () => {
  show(WON, { bots: [undefined, undefined] });
  choosePlayer("Max");
  expect(renamePlayer(" MIA ").error.code).toBe("name-taken");
  expect(renamePlayer("Maxi").ok).toBe(true);
  expect(feats("Maxi").rivals).toMatchObject([{ name: "Mia", lost: 1 }]);
  removePerson("Maxi");
  creditFlawless(standard, "game", [0, 0]);
  expect(progress.value).toMatchObject({ player: "Mia", people: [{ name: "Mia" }] });
  expect(feats("Mia").rivals).toMatchObject([{ name: "Maxi", won: 1 }]);
});

test("progress that cannot be read is put aside, and there is a limit to people", () => {
  stored.set("brink:progress", '{"version":1,"people":[7]');
  choosePlayer("Mia");
  expect(stored.get("brink:progress:damaged")).toContain("[7]");
  changeProgress(({ people }) => {
    while (people.length < MAX_PEOPLE) people.push({ name: `Child ${people.length}`, games: {} });
  });
  expect([addPerson("Zoe").error?.code, addPerson("mia").ok]).toEqual(["too-many", true]);
});
