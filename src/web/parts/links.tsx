import type { ComponentChildren, VNode } from "preact";
import type { Named } from "../../api/fields.ts";
import { to } from "../nav/addresses.ts";
import { known } from "../net/known.ts";
import { siteKind } from "../ui/site.ts";
import { shownName } from "./stored-words.ts";

/** At a school only GMs do. */
function seesProfiles(): boolean {
  return siteKind() !== "school" || known.value?.gm === true;
}

export function PlayerLink({ player }: { player: Named }): VNode {
  const name = <bdi>{shownName(player)}</bdi>;
  return seesProfiles() ? <a href={to("profile", { id: player.id })}>{name}</a> : name;
}

/** Makes a link of the words that a message has tagged. */
export function linkTo(address: string): (words: ComponentChildren) => VNode {
  return (words) => <a href={address}>{words}</a>;
}
