import { counted } from "../../../core/lists.ts";
import { makeMoves } from "../../../games/notation.ts";
import { tellWinners } from "../../../games/story.ts";
import { playerAt, type Table } from "../../../table/table.ts";
import type { Post } from "../../ui/forum.tsx";

/** A table as it stands, or its result. */
export function tablePost(table: Table, nameOf: (player: string | undefined) => string): Post {
  const { game, position, status } = table;
  const names = table.seats.map((_, seat) => nameOf(playerAt(table, seat)));
  const over = position.toMove === null;
  const live = `${game.narrator.roundName(position.round)}, ${names[position.toMove ?? 0]} to play`;
  const state = over ? tellWinners(position.winners, names) : status === "cancelled" ? "cancelled" : live;
  const standings = names.map((name, seat) => {
    const hand = over || position.left[seat] ? "" : `, ${game.narrator.hand(position, seat)}`;
    return `${name}: ${position.left[seat] ? "out" : `${counted(position.wins[seat] ?? 0, "round")} won`}${hand}`;
  });
  return {
    heading: `${game.name}: ${state}`,
    lines: [...standings, ...(over ? [`Moves: ${makeMoves(game, table.steps)}`] : [])],
    link: { text: "See the table and check its rolls", path: `/tables/${table.id}` },
  };
}
