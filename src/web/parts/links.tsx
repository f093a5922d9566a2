import type { ComponentChildren, VNode } from "preact";
import type { Named } from "../../api/fields.ts";
import { to } from "../nav/addresses.ts";
import { shownName } from "./stored-words.ts";

export function PlayerLink({ player }: { player: Named }): VNode {
  return (
    <a href={to("profile", { id: player.id })}>
      <bdi>{shownName(player)}</bdi>
    </a>
  );
}

/** Makes a link of the words that a message has tagged. */
export function linkTo(address: string): (words: ComponentChildren) => VNode {
  return (words) => <a href={address}>{words}</a>;
}
