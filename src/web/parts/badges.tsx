import type { VNode } from "preact";
import type { Words } from "../../core/message.ts";
import type { Game } from "../../games/game.ts";
import { skinOf } from "../skins/skins.ts";
import { Icon } from "../ui/icon.tsx";
import { msg, rich } from "../ui/language.tsx";

/** The names of a game's badges by id: its own, and then those that every game has. */
export function badgesOf(game: Game): Readonly<Record<string, Words>> {
  return { ...skinOf(game).badges, flawless: msg("No mistakes"), solver: msg("Puzzle master") };
}

export function NewBadge({ game, badge, name }: { game: Game; badge: string; name?: Words | undefined }): VNode {
  const values = { badge: badgesOf(game)[badge] ?? badge, name: name ?? "" };
  return (
    <span class="tag bright wrapping" role="status">
      <Icon name="star" /> {name ? rich("New badge for {name}: {badge}", values) : rich("New badge: {badge}", values)}
    </span>
  );
}
