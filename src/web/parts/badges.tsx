import "./badges.css";
import type { VNode } from "preact";
import type { Words } from "../../core/message.ts";
import type { Game } from "../../games/game.ts";
import { skinOf } from "../skins/skins.ts";
import { msg, rich, say, t } from "../ui/language.tsx";
import { BADGE_PICTURES, PLAIN_BADGE } from "./badge-pictures.ts";
import { Emblem } from "./emblem.tsx";

/** The names of a game's badges by id: its own, and then those that every game has. */
export function badgesOf(game: Game): Readonly<Record<string, Words>> {
  return { ...skinOf(game).badges, flawless: msg("No mistakes"), solver: msg("Puzzle master") };
}

function BadgePicture({ badge }: { badge: string }): VNode {
  return <Emblem picture={BADGE_PICTURES[badge] ?? PLAIN_BADGE} />;
}

export interface Badge {
  readonly id: string;
  readonly title: Words;
  readonly goal: Words;
  readonly earned: boolean;
}

export function BadgeList({ badges }: { badges: readonly Badge[] }): VNode {
  return (
    <ul class="list badges">
      {badges.map(({ id, title, goal, earned }) => (
        <li key={id} data-earned={earned}>
          <span role="img" aria-label={earned ? t("Earned") : t("Not earned yet")}>
            <BadgePicture badge={id} />
          </span>
          <p>
            <b>{say(title)}</b> <small class="soft">{say(goal)}</small>
          </p>
        </li>
      ))}
    </ul>
  );
}

export function NewBadge({
  id,
  title,
  name,
}: {
  id: string;
  title?: Words | undefined;
  name?: Words | undefined;
}): VNode {
  const values = { badge: title ?? id, name: name ?? "" };
  return (
    <span class="tag bright wrapping" role="status">
      <BadgePicture badge={id} />{" "}
      {name ? rich("New badge for {name}: {badge}", values) : rich("New badge: {badge}", values)}
    </span>
  );
}
