import { at, range } from "../../../core/lists.ts";
import { unwrap } from "../../../core/result.ts";
import type { Game, Position } from "../../../games/game.ts";
import { trace } from "../../../games/play.ts";
import { endsRound } from "../../../games/story.ts";
import { botId, strengthOf } from "../../../people/bots.ts";
import { type Device, newId, type Person, personOf, type Save } from "../../device/device.ts";
import { countUp, featsIn } from "../../device/feats.ts";
import { readMoves, weakest } from "../../device/saves.ts";
import { skinOf } from "../../skins/skins.ts";

/** All who have moved in a seat, and who has it now. */
function holdersOf({ sat, seats }: Save, seat: number): string[] {
  return [...new Set([...(sat[seat] ?? []), at(seats, seat)])];
}

function award(person: Person, save: Save, game: Game, badge: string): void {
  const { badges } = featsIn(person, game.id);
  if (badges.includes(badge)) return;
  badges.push(badge);
  save.earned.push([person.id, badge]);
}

/** Badges and bests are for one's own moves, in the standard game. */
function earnsBadges(save: Save, game: Game, seat: number): boolean {
  return holdersOf(save, seat).length === 1 && !game.choice.rules;
}

function creditRound(person: Person, save: Save, game: Game, seat: number, position: Position): void {
  const feats = featsIn(person, game.id);
  feats.taught = true;
  if (!earnsBadges(save, game, seat)) return;
  const { badges = {}, bests = {} } = skinOf(game).feats?.(position, seat) ?? {};
  for (const [what, value] of Object.entries(bests)) feats.bests[what] = Math.max(feats.bests[what] ?? 0, value);
  for (const badge in badges) if (badges[badge]) award(person, save, game, badge);
}

function creditResult(person: Person, save: Save, game: Game, seat: number, { winners }: Position): void {
  const botsIn = (each: number): ReturnType<typeof strengthOf>[] => holdersOf(save, each).map(strengthOf);
  if (weakest(botsIn(seat))) return;
  const others = range(game.seats).filter((other) => other !== seat);
  const [leads, won] = [winners.includes(seat), `${winners}` === `${seat}`];
  const met = new Map<string, string>();
  for (const other of others) {
    // A seat that changed hands counts as the weakest bot that had it.
    const [bot, theyLead] = [weakest(botsIn(other)), winners.includes(other)];
    if (leads || theyLead)
      met.set(bot ? botId(bot) : at(save.seats, other), !leads ? "lost" : theyLead ? "tied" : "won");
  }
  for (const [rival, outcome] of met) countUp(person, game.id, `${outcome} ${rival}`);
  const faced = others.flatMap(botsIn);
  const beaten = faced.includes(undefined) ? undefined : weakest(faced);
  if (!beaten) return;
  const feats = featsIn(person, game.id);
  feats.run = won ? feats.run + 1 : 0;
  feats.bests.run = Math.max(feats.bests.run ?? 0, feats.run);
  if (won && !feats.beaten.includes(beaten)) feats.beaten.push(beaten);
}

/** Credits the steps that are new to the people who are in the seats now. Doing it again changes nothing. */
export function credit(draft: Device, save: Save, game: Game): void {
  const { steps = [] } = readMoves(game, save.moves) ?? {};
  const positions = unwrap(trace(game, steps));
  const owner = personOf(draft, save.owner);
  if (owner && steps.length > 0) {
    // With a game of their own, even a guest is somebody.
    featsIn(owner, game.id);
    save.id ??= newId();
    if (owner.copied?.[save.id]) owner.copied[save.id] = save.moves;
  }
  // Moves that are tried again earn nothing.
  if (save.key.endsWith(":practice")) return;
  for (; save.credited < steps.length; save.credited++) {
    const [before, position] = [at(positions, save.credited), at(positions, save.credited + 1)];
    save.sat = save.seats.map((_, seat) => (seat === before.toMove ? holdersOf(save, seat) : (save.sat[seat] ?? [])));
    for (const [seat, id] of save.seats.entries()) {
      const person = personOf(draft, id);
      if (!person || !endsRound(before, position)) continue;
      if (game.levelsIn?.(position)[seat] !== game.levelsIn?.(before)[seat]) countUp(person, game.id, "level");
      creditRound(person, save, game, seat, position);
      if (position.toMove === null) creditResult(person, save, game, seat, position);
    }
  }
}

/** `faults` are each seat's mistakes and blunders in the finished game, which the solver takes a moment to find. */
export function creditFlawless(draft: Device, save: Save, game: Game, faults: readonly number[]): void {
  for (const [seat, id] of save.seats.entries()) {
    const person = personOf(draft, id);
    if (person && faults[seat] === 0 && !save.coached && earnsBadges(save, game, seat))
      award(person, save, game, "flawless");
  }
}
