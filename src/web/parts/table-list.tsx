import type { ComponentChildren, VNode } from "preact";
import type { TableView } from "../../api/tables.ts";
import { counted, inWords } from "../../core/lists.ts";
import { findGame } from "../../games/registry.ts";
import { tellWinners } from "../../games/story.ts";
import { describeRules } from "../../games/target-100/rule-text.ts";
import { MISSES_TO_FORFEIT } from "../../table/clock.ts";
import { known } from "../net/known.ts";
import { isolated } from "../ui/text.tsx";

export function gameName(choice: Pick<TableView, "game" | "rules">): string {
  const game = findGame(choice);
  return game.ok ? game.value.name : choice.game;
}

export function clockName(seconds: number): string {
  return `${seconds < 86_400 ? counted(seconds, "second") : counted(seconds / 86_400, "day")} a turn`;
}

export const FORFEIT_RULE = `Miss ${MISSES_TO_FORFEIT} turns in a row, and you forfeit.`;

export function missedInWords(missed: number): string {
  return missed + 1 < MISSES_TO_FORFEIT
    ? `You missed a turn. ${FORFEIT_RULE}`
    : `You have missed ${missed} turns in a row. Miss one more, and you forfeit.`;
}

export function isMyTurn({ seats, toMove, paused }: TableView): boolean {
  return toMove !== null && !paused && seats[toMove]?.id === known.value?.id;
}

function stateOf(table: TableView, names: readonly string[]): string {
  switch (table.status) {
    case "open":
      return "Waiting for players";
    case "awaiting-approval":
      return "Waiting for a GM";
    case "playing":
      return table.paused ? "Paused" : `Round ${table.round}`;
    case "finished":
      return tellWinners(table.winners, names);
    case "cancelled":
      return table.closed?.act === "declined" ? "Declined by a GM" : table.closed ? "Cancelled by a GM" : "Expired";
  }
}

interface Props {
  readonly tables: readonly TableView[];
  readonly empty: string;
  children?(table: TableView): ComponentChildren;
}

export function TableList({ tables, empty, children }: Props): VNode {
  if (tables.length === 0) return <p class="soft">{empty}</p>;
  return (
    <ul class="list">
      {tables.map((table) => {
        const names = table.seats.map(({ name }) => isolated(name));
        const missed = isMyTurn(table) ? (table.missed[table.toMove ?? 0] ?? 0) : 0;
        const facts = [
          stateOf(table, names),
          table.rules && describeRules(table.rules),
          table.friendly && "friendly",
          table.clock && clockName(table.clock),
        ];
        return (
          <li key={table.id} class="row spread">
            <div class="wraps">
              <a href={`/tables/${table.id}`}>
                <b>{gameName(table)}</b> with {inWords(names) || "nobody yet"}
              </a>
              <p class="soft small">{facts.filter(Boolean).join(" · ")}</p>
              {missed > 0 && <p class="bad small">{missedInWords(missed)}</p>}
              {table.closed && (
                <p>
                  Reason: <bdi>{table.closed.reason}</bdi>
                </p>
              )}
            </div>
            {isMyTurn(table) && <span class="tag bright">Your turn</span>}
            {children?.(table)}
          </li>
        );
      })}
    </ul>
  );
}
