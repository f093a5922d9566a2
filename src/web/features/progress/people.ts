import { fail, ok, type Result } from "../../../core/result.ts";
import { GAMES } from "../../../games/registry.ts";
import { parseName } from "../../../people/names.ts";
import { computerKey } from "../../parts/computer-game.ts";
import {
  changeProgress,
  choosePlayer,
  isSameName,
  MAX_PEOPLE,
  personIn,
  personNamed,
  playerName,
  progress,
  UNNAMED,
} from "../../parts/progress.ts";
import { readSave, saveGame } from "../../parts/saved.ts";
import { msg } from "../../ui/language.tsx";

export function addPerson(typed: string): Result<unknown> {
  const name = parseName(typed);
  if (!name.ok) return name;
  if (!personNamed(progress.value, name.value) && progress.value.people.length >= MAX_PEOPLE)
    return fail("too-many", msg("This device keeps {max} people. Remove one first.", { max: MAX_PEOPLE }));
  // Whoever has begun a game without giving a name must be able to get back to it.
  if (GAMES.some((game) => readSave(computerKey(game), game)?.steps.length)) choosePlayer(playerName());
  return ok(choosePlayer(name.value));
}

/** All that the player has earned, and their games against the computer, go with them to the new name. */
export function renamePlayer(typed: string): Result<unknown> {
  const [old, parsed] = [playerName(), parseName(typed)];
  if (!parsed.ok) return parsed;
  const name = parsed.value;
  if (!isSameName(old, name) && personNamed(progress.value, name))
    return fail("name-taken", msg("Another player has that name. Choose a different one."));
  const renamed = (each: string): string => (isSameName(each, old) ? name : each);
  for (const game of GAMES) {
    const key = computerKey(game);
    const saved = readSave(key, game);
    if (saved) saveGame(key, game, { ...saved, names: saved.names.map(renamed) });
  }
  changeProgress((draft) => {
    personIn(draft, old).name = name;
    draft.player = name;
    for (const { games } of draft.people)
      for (const rival of Object.values(games).flatMap(({ rivals = [] }) => rivals)) rival.name = renamed(rival.name);
    for (const account of Object.values(draft.accounts)) {
      if (account.names) account.names = account.names.map(renamed);
      account.earned = account.earned.map(([earner, badge]) => [renamed(earner), badge]);
    }
  });
  return ok(name);
}

/** Others keep their wins over this person. */
export function removePerson(name: string): void {
  changeProgress((draft) => {
    draft.people = draft.people.filter((person) => !isSameName(person.name, name));
    draft.player = draft.people[0]?.name ?? UNNAMED;
    // Nothing more is credited from a game that they finished.
    for (const account of Object.values(draft.accounts))
      for (const [seat, each] of (account.names ?? []).entries()) if (isSameName(each, name)) account.seats[seat] = [];
  });
}
