import type { Game } from "../../games/game.ts";
import { tell } from "../../games/story.ts";
import { skinOf } from "../skins/skins.ts";
import { announce } from "../ui/announcer.tsx";
import { playTune } from "../ui/sound.ts";
import type { Sitter } from "./seat-card.tsx";
import type { Scene } from "./stage.ts";
import { namesOf, whoseTurn } from "./table-top.tsx";

/** Speaks and sounds a step as it is revealed. `holds`: a round's result waits for "Start Next Round". */
export function commentOn(
  game: Game,
  { position, last, ended }: Scene,
  sitters: readonly Sitter[],
  holds: boolean,
): void {
  if (!last) return;
  const { toMove } = position;
  const said = [tell(game, last.before, last.step, position, namesOf(sitters))];
  const earner = position.jacks?.findIndex((jacks, seat) => jacks !== last.before.jacks?.[seat]) ?? -1;
  if (sitters[earner]?.level !== undefined) said.push(`${namesOf(sitters)[earner]} goes up a level.`);
  const turnPassed = toMove !== last.before.toMove || ended;
  if (toMove !== null && turnPassed && !(ended && holds)) said.push(`${whoseTurn(sitters, toMove)}.`);
  announce(said.join(" "));
  playTune(
    skinOf(game).tune(last.before, position) ??
      (position.winners.length === 1 ? "champion" : ended ? "round" : "settle"),
  );
}
