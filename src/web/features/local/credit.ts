import { at, range } from "../../../core/lists.ts";
import { unwrap } from "../../../core/result.ts";
import type { Game, Position } from "../../../games/game.ts";
import { makeMoves } from "../../../games/notation.ts";
import { trace } from "../../../games/play.ts";
import { endsRound } from "../../../games/story.ts";
import { nameOfBot } from "../../../people/bots.ts";
import { type Bots, weakest } from "../../parts/computer-game.ts";
import { type Account, changeProgress, featsIn, isSameName, type Progress } from "../../parts/progress.ts";
import { readSave } from "../../parts/saved.ts";
import { skinOf } from "../../skins/skins.ts";

function award(draft: Progress, account: Account, game: Game, name: string, badge: string): void {
  const { badges } = featsIn(draft, name, game.id);
  if (badges.includes(badge)) return;
  badges.push(badge);
  account.earned.push([name, badge]);
}

/** A seat that a bot has played earns a person nothing. */
function peopleIn({ seats }: Account): number[] {
  return range(seats.length).filter((seat) => `${seats[seat]}` === "me");
}

function creditRound(
  draft: Progress,
  account: Account,
  game: Game,
  names: readonly string[],
  position: Position,
): void {
  for (const seat of peopleIn(account)) {
    const feats = featsIn(draft, at(names, seat), game.id);
    feats.taught = true;
    if (game.choice.rules) continue;
    const { badges = {}, bests = {} } = skinOf(game).feats?.(position, seat) ?? {};
    for (const [what, value] of Object.entries(bests)) feats.bests[what] = Math.max(feats.bests[what] ?? 0, value);
    for (const badge in badges) if (badges[badge]) award(draft, account, game, at(names, seat), badge);
  }
}

function creditGame(draft: Progress, account: Account, game: Game, names: readonly string[], end: Position): void {
  account.names = [...names];
  for (const seat of peopleIn(account)) {
    const feats = featsIn(draft, at(names, seat), game.id);
    const others = range(game.seats).filter((other) => other !== seat);
    const [leads, won] = [end.winners.includes(seat), `${end.winners}` === `${seat}`];
    const met = new Map<string, "won" | "lost" | "tied">();
    for (const other of others) {
      // A seat that changed hands counts as the weakest bot that had it.
      const bot = weakest(at(account.seats, other));
      const theyLead = end.winners.includes(other);
      if (leads || theyLead)
        met.set(bot ? nameOfBot(bot) : at(names, other), !leads ? "lost" : theyLead ? "tied" : "won");
    }
    for (const [name, outcome] of met) {
      if (!feats.rivals.some((rival) => isSameName(rival.name, name)))
        feats.rivals.push({ name, won: 0, lost: 0, tied: 0 });
      for (const rival of feats.rivals) if (isSameName(rival.name, name)) rival[outcome]++;
    }
    const faced = others.flatMap((other) => at(account.seats, other));
    const beaten = faced.includes("me") ? undefined : weakest(faced);
    if (!beaten) continue;
    feats.run = won ? feats.run + 1 : 0;
    feats.bests.run = Math.max(feats.bests.run ?? 0, feats.run);
    if (won && !feats.beaten.includes(beaten)) feats.beaten.push(beaten);
  }
}

/**
 * Credits each round of the game saved under `key` to the people in its seats as it ends. It works from storage alone,
 * so doing it again, in any tab, changes nothing.
 */
export function credit(game: Game, key: string, bots: Bots, coached: boolean): void {
  const { steps = [], names = [] } = readSave(key, game) ?? {};
  changeProgress((draft) => {
    const kept = draft.accounts[key];
    const goesOn = steps.length > 0 && kept && makeMoves(game, steps.slice(0, kept.count)) === kept.moves;
    const account = goesOn ? kept : { moves: "", count: 0, seats: bots.map(() => []), coached: false, earned: [] };
    if (steps.length > 0) draft.accounts[key] = account;
    else delete draft.accounts[key];
    if (account.names) return;
    account.seats = bots.map((bot, seat) => [...new Set([...at(account.seats, seat), bot ?? "me"])]);
    account.coached ||= coached;
    const positions = unwrap(trace(game, steps));
    for (let count = account.count + 1; count <= steps.length; count++) {
      const position = at(positions, count);
      if (!endsRound(at(positions, count - 1), position)) continue;
      creditRound(draft, account, game, names, position);
      if (position.toMove === null) creditGame(draft, account, game, names, position);
      Object.assign(account, { count, moves: makeMoves(game, steps.slice(0, count)) });
    }
  });
}

/** `faults` are each seat's mistakes and blunders in the finished game, which the solver takes a moment to find. */
export function creditFlawless(game: Game, key: string, faults: readonly number[]): void {
  changeProgress((draft) => {
    const account = draft.accounts[key];
    if (!account?.names || account.coached || game.choice.rules) return;
    for (const seat of peopleIn(account))
      if (faults[seat] === 0) award(draft, account, game, at(account.names, seat), "flawless");
  });
}
