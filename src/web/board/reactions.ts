import type { Strength } from "../../people/bots.ts";
import { t } from "../ui/language.tsx";
import type { Feeling } from "./bot-face.tsx";
import type { Skin } from "./skin.ts";
import type { Scene } from "./stage.ts";

export interface Reaction {
  readonly feeling: Feeling;
  readonly says: string;
}

/** How a bot takes what is on show. It never gloats. */
export function reactionOf(skin: Skin, { position, ended }: Scene, seat: number, bot: Strength): Reaction | undefined {
  const glad = (says: string): Reaction => ({ feeling: "glad", says });
  const sorry = (says: string): Reaction => ({ feeling: "sorry", says });
  const amazed = (says: string): Reaction => ({ feeling: "amazed", says });
  if (position.winners.includes(seat))
    return glad(t("{bot, select, beginner {Again?} sensible {Good game!} other {Once more?}}", { bot }));
  if (position.toMove === null)
    return amazed(t("{bot, select, beginner {Wow!} sensible {Well played!} other {Amazing!}}", { bot }));
  const winner = ended ? position.results.at(-1)?.winner : null;
  if (winner === seat) return glad(t("{bot, select, beginner {Yippee!} sensible {Hoo-ray!} other {Aha!}}", { bot }));
  if (typeof winner === "number")
    return amazed(t("{bot, select, beginner {Good one!} sensible {Clever!} other {Well, well!}}", { bot }));
  return skin.isBust(position, seat)
    ? sorry(t("{bot, select, beginner {Oops!} sensible {Oh dear!} other {Unlucky!}}", { bot }))
    : undefined;
}
