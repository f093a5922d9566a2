import type { VNode } from "preact";
import type { Named } from "../../api/fields.ts";

export function PlayerLink({ player }: { player: Named }): VNode {
  return (
    <a href={`/players/${player.id}`}>
      <bdi>{player.name}</bdi>
    </a>
  );
}
