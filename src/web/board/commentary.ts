import { named, sentences, type Words } from "../../core/message.ts";
import type { Game } from "../../games/game.ts";
import { tell } from "../../games/story.ts";

import { msg, say } from "../ui/language.tsx";
import { playTune } from "../ui/sound.ts";
import { tellPlayer } from "./aloud.ts";
import type { Sitter } from "./seat-card.tsx";
import type { Skin } from "./skin.ts";
import type { Scene } from "./stage.ts";
import { namesOf, whoseTurn, withStop } from "./table-top.tsx";

/** Speaks and sounds a step as it is revealed. `holds`: a round's result waits for "Start Next Round". */
export function commentOn(
  game: Game,
  skin: Skin,
  { position, last, ended }: Scene,
  sitters: readonly Sitter[],
  holds: boolean,
  tip: Words | undefined,
): void {
  if (!last) return;
  const { toMove } = position;
  const said: Words[] = [tell(game, last.before, last.step, position, namesOf(sitters))];
  const levelsBefore = game.levelsIn?.(last.before);
  const earner = sitters[game.levelsIn?.(position).findIndex((levels, seat) => levels !== levelsBefore?.[seat]) ?? -1];
  if (earner?.level !== undefined)
    said.push(msg("{name} goes up a level.", { name: named(earner.nameAt?.(last.step) ?? earner.name) }));
  const turnPassed = toMove !== last.before.toMove || ended;
  if (toMove !== null && turnPassed && !(ended && holds)) said.push(withStop(whoseTurn(sitters, toMove)));
  const asks = !tip && toMove !== null && sitters[toMove]?.mine && position.legal.length > 1;
  tellPlayer(say(sentences(...said, tip)), asks ? say(skin.question(game, position)) : "");
  playTune(
    skin.tune(last.before, position) ?? (position.winners.length === 1 ? "champion" : ended ? "round" : "settle"),
  );
}
