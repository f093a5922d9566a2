// Random acts on two devices, against one rule: what a person made or earned stays theirs, and reachable.
import { expect, it } from "vitest";
import { darkhoundJack } from "../../src/games/darkhound-jack/referee.ts";
import { STANDARD_RULES } from "../../src/games/target-100/house-rules.ts";
import { target100 } from "../../src/games/target-100/referee.ts";
import { personOf } from "../../src/web/device/device.ts";
import { gameOf, isUnderWay, resume, unfinishedGames } from "../../src/web/device/games.ts";
import { isGuest, isSomebody } from "../../src/web/device/guests.ts";
import { join } from "../../src/web/device/merge.ts";
import { addPerson, removePerson, rename } from "../../src/web/device/people.ts";
import { readMoves, restart, saveAt } from "../../src/web/device/saves.ts";
import { changeBots } from "../../src/web/features/local/acts.ts";
import { handOver } from "../../src/web/features/local/hand-over.ts";
import { rivalriesOf } from "../../src/web/features/progress/rivalries.ts";
import { asFile, asLink, JACK, levelOf, load, newDevice, open, playOn } from "../support/device.ts";
import { effort, seededPicks } from "../support/effort.ts";

const NAMES = ["Mia", "Leo", "mia", "Zoe", "Player 2"];
const short = target100({ ...STANDARD_RULES, rolls: 1 });

/** The plain model. For each id on a device: the levels and wins that are theirs. */
class Phone {
  device = newDevice()[0];
  owned = new Map();

  of(id) {
    if (!this.owned.has(id)) this.owned.set(id, { levels: new Set(), wins: new Set() });
    return this.owned.get(id);
  }

  give(id, { levels, wins }) {
    const own = this.of(id);
    for (const level of levels) own.levels.add(level);
    for (const win of wins) own.wins.add(win);
  }

  games = (id) => unfinishedGames(this.device, id).filter(({ owner }) => owner);
  /** What a person finds at each of their boards. */
  boards = (id) =>
    this.device.saves
      .filter((save) => save.owner === id)
      .map((save) => [save.key, save.moves, save.seats.map((seat) => (seat.startsWith("bot-") ? seat : "person"))]);
}

function actsOf({ pick, below }, phone, { files, ended }) {
  const { device } = phone;
  const [person, second] = [pick(device.people), pick(device.people)];
  const game = pick([darkhoundJack, darkhoundJack, short]);
  const bots = () => Array.from({ length: game.seats }, () => pick([undefined, undefined, "beginner", "perfect"]));
  const board = (asked = null) => open(device, game, person, { kind: pick(["computer", null]), bots: asked });

  /** Each game goes on, unless they have taken it as far and ended it somewhere. */
  function expectToGoOn(games, owner) {
    const copies = [...phone.games(owner.id), ...ended];
    for (const { id, moves } of games)
      expect(copies.some((save) => save.id === id && save.moves.startsWith(moves))).toBe(true);
  }

  function end(save) {
    ended.push({ ...save });
    restart(game, save);
  }

  function play() {
    const save = board();
    const before = readMoves(game, save.moves).position;
    if (before.toMove === null || before.round > 5) return end(save);
    const mover = save.seats[before.toMove];
    playOn(device, save, game, game === short ? pick(["10", "20", "30"]) : JACK);
    if (game === darkhoundJack && !mover.startsWith("bot-")) phone.of(mover).levels.add(Symbol());
    const { toMove, winners } = readMoves(game, save.moves).position;
    if (toMove === null) ended.push({ ...save });
    const winner = game === short && toMove === null && winners.length === 1 ? winners[0] : undefined;
    const isOwnWin =
      winner !== undefined && ![...save.sat[winner], save.seats[winner]].some((id) => id.startsWith("bot-"));
    if (isOwnWin) phone.of(save.seats[winner]).wins.add({ over: save.seats[1 - winner] });
  }

  /** Each returns whose own games it may have changed. */
  const own = (act) => () => [act(), person].slice(1);
  const harmless = (act) => () => [act()].slice(1);
  return {
    play: own(play),
    playMore: own(() => [1, 2, 3, 4].forEach(play)),
    restart: own(() => end(board())),
    changeBots: own(() => changeBots(device, board(), game, bots(), person.id)),
    followLink() {
      const inPlay = () => new Set(unfinishedGames(device, person.id).map(({ seats, moves }) => `${seats} ${moves}`));
      const before = inPlay();
      board(bots());
      expect(inPlay()).toEqual(before);
      return [person];
    },
    resume() {
      const before = phone.games(person.id);
      const wanted = pick(before);
      if (wanted) resume(device, wanted);
      if (wanted) expect(saveAt(device, wanted).moves).toBe(wanted.moves);
      expect(new Set(phone.games(person.id))).toEqual(new Set(before));
      return [person];
    },
    add: harmless(() => addPerson(device, pick(NAMES))),
    rename: harmless(() => rename(device, person, pick(NAMES))),
    handOver: harmless(() => handOver(open(device, game, person, { kind: null }), game, below(game.seats), second.id)),
    remove() {
      if (below(3) > 0) return [];
      removePerson(device, person.id);
      phone.owned.delete(person.id);
      return [person];
    },
    join() {
      if (!isGuest(person) || isGuest(second)) return [];
      const before = [person, second].flatMap(({ id }) => phone.games(id));
      phone.give(second.id, phone.of(person.id));
      phone.owned.delete(person.id);
      join(device, person, second);
      expectToGoOn(before, second);
      return [person, second];
    },
    save: harmless(() =>
      files.push({
        text: pick([asFile, asLink])(device, person),
        owned: { levels: [...phone.of(person.id).levels], wins: [...phone.of(person.id).wins] },
        games: structuredClone(phone.games(person.id)),
      }),
    ),
    load() {
      const file = pick([...files, ...files.slice(-2), ...files.slice(-2)]);
      if (!file) return [];
      const before = structuredClone(device.saves.filter(isUnderWay));
      const loaded = load(device, file.text, pick([undefined, undefined, person]));
      phone.give(loaded.id, file.owned);
      expectToGoOn([...before.filter(({ owner }) => owner === loaded.id), ...file.games], loaded);
      const once = structuredClone(device);
      load(device, file.text, second);
      expect(device).toEqual(once);
      return [loaded];
    },
  };
}

it.each(Array.from({ length: effort(25, 600) }, (_, run) => run))("run %i", (run) => {
  const picks = seededPicks(run);
  const [phones, shared] = [[new Phone(), new Phone()], { files: [], ended: [] }];
  const done = [];
  for (let step = 0; step < 120; step++) {
    const phone = picks.pick(phones);
    const { device } = phone;
    const boards = new Map(device.people.map(({ id }) => [id, phone.boards(id)]));
    const [name, act] = picks.pick(Object.entries(actsOf(picks, phone, shared)));
    done.push(name);
    const touched = act().map(({ id }) => id);

    for (const [id, before] of boards) if (!touched.includes(id)) expect(phone.boards(id), `${done}`).toEqual(before);
    for (const person of device.people) {
      const { levels, wins } = phone.of(person.id);
      // A win over a guest who turned out to be oneself is no win.
      const real = [...wins].filter(({ over }) => personOf(device, over) !== person);
      const won = rivalriesOf(device, person, short.id).reduce((all, rivalry) => all + rivalry.won, 0);
      expect([levelOf(person), won], `${done}`).toEqual([levels.size, real.length]);
      if (levels.size + phone.games(person.id).length > 0) expect(isSomebody(person)).toBe(true);
    }
    expect(new Set(device.people.map((person) => person.name.toLowerCase())).size).toBe(device.people.length);
    expect(personOf(device, device.player)).toBeDefined();
    for (const save of device.saves) {
      const people = save.seats.filter((id) => !id.startsWith("bot-"));
      expect(new Set(people.flatMap((id) => personOf(device, id) ?? [])).size, `${done}`).toBe(people.length);
      if (save.owner && people.length > 0) expect(people, `${done}`).toContain(save.owner);
      expect(readMoves(gameOf(save), save.moves)).not.toBeNull();
    }
    phone.device = JSON.parse(JSON.stringify(device));
  }
});
