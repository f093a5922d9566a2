import { at, replaced } from "../../../core/lists.ts";
import { fail, ok, type Result } from "../../../core/result.ts";
import { botName, type Strength } from "../../../people/bots.ts";
import { parseName } from "../../../people/names.ts";
import { foldText } from "../../../people/text.ts";
import { msg } from "../../ui/language.tsx";

/**
 * The seats' names after one is typed over. No two may be the same, since levels are kept by name, and no two may look
 * the same once they are `shown`.
 */
export function renameSeat(
  names: readonly string[],
  bots: readonly (Strength | undefined)[],
  seat: number,
  typed: string,
  shown: (name: string) => string = String,
): Result<readonly string[]> {
  const name = parseName(typed);
  if (!name.ok) return name;
  const clashes = (other: string, index: number): boolean =>
    index !== seat && [other, shown(other)].some((form) => foldText(form) === foldText(name.value));
  if (names.some((other, index) => clashes(botName(bots, index) ?? other, index))) {
    return fail("name-taken", msg("Another player has that name. Choose a different one."));
  }
  // A name that waits behind a bot is free to take, and that seat gets the one given up.
  const others = names.map((other, index) => (clashes(other, index) ? at(names, seat) : other));
  return ok(replaced(others, seat, name.value));
}
