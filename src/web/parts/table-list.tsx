import "./table-list.css";
import type { ComponentChildren, VNode } from "preact";
import type { Away } from "../../api/fields.ts";
import type { TableView } from "../../api/tables.ts";
import { range } from "../../core/lists.ts";
import { allOf, named, type Words } from "../../core/message.ts";
import type { Game } from "../../games/game.ts";
import { GAMES } from "../../games/registry.ts";
import { tellResult } from "../../table/results.ts";
import { tablePath } from "../nav/links.ts";
import { known } from "../net/known.ts";
import { skinOf } from "../skins/skins.ts";
import { msg, rich, Say, say, t } from "../ui/language.tsx";
import { tellAway } from "./away.ts";
import { shownName } from "./stored-words.ts";
import { describeClock, factLine, gameTitle, tellMissed } from "./table-words.ts";

/** At a tournament's table they may not have sat down. */
function nameAway({ seats, kept }: TableView, { player }: Away): Words {
  const person = [...seats, ...kept].find(({ id }) => id === player);
  return named(person ? shownName(person) : "");
}

export function isSeated({ seats }: TableView): boolean {
  return seats.some(({ id }) => id === known.value?.id);
}

/** To move, or to cut. */
export function isMyTurn({ seats, toMove, toCut, paused }: TableView): boolean {
  const awaited = toCut ?? toMove;
  return awaited !== null && !paused && !known.value?.suspended && seats[awaited]?.id === known.value?.id;
}

function stateOf(table: TableView, names: readonly string[]): Words {
  switch (table.status) {
    case "open":
      return msg("Waiting for players");
    case "awaiting-approval":
      return msg("Waiting for a GM");
    case "playing":
      return table.paused ? msg("Paused") : msg("Round {round}", { round: table.round });
    case "finished":
      return tellResult(table, table.winners, names);
    case "cancelled":
      return table.closed?.act === "declined"
        ? msg("Declined by a GM")
        : table.closed
          ? msg("Cancelled by a GM")
          : msg("Expired");
  }
}

const gameOf = (table: TableView): Game | undefined => GAMES.find(({ id }) => id === table.game);

function TablePicture({ table }: { table: TableView }): VNode | null {
  const game = gameOf(table);
  if (!game) return null;
  const { Die, mood } = skinOf(game);
  return (
    <div class="table-picture" data-mood={mood} aria-hidden="true">
      <Die face={game.faces.length} />
      <span>
        {range(game.seats).map((seat) => (
          <i key={seat} data-seat={seat} data-taken={seat < table.seats.length} />
        ))}
      </span>
    </div>
  );
}

interface Props {
  readonly tables: readonly TableView[];
  readonly empty: string;
  children?(table: TableView): ComponentChildren;
}

export function TableList({ tables, empty, children }: Props): VNode {
  if (tables.length === 0) return <p class="soft">{empty}</p>;
  return (
    <ul class="list tables">
      {tables.map((table) => {
        const names = table.seats.map(shownName);
        const drawn = table.tournament ? [...names, ...table.kept.map(shownName)] : names;
        const missed = isMyTurn(table) ? (table.missed[table.toCut ?? table.toMove ?? 0] ?? 0) : 0;
        const facts = factLine(
          stateOf(table, names),
          table.rules && gameOf(table)?.houseRules?.describe(table.rules),
          table.tournament && msg("tournament"),
          table.friendly && msg("friendly"),
          table.clock && describeClock(table.clock),
        );
        return (
          <li key={table.id}>
            <TablePicture table={table} />
            <div class="wraps">
              {table.title && (
                <p dir="auto">
                  <b>{table.title}</b>
                </p>
              )}
              <a href={tablePath(table)}>
                {drawn.length > 0
                  ? rich("<b>{game}</b> with {players}", { game: gameTitle(table), players: allOf(drawn.map(named)) })
                  : rich("<b>{game}</b> with nobody yet", { game: gameTitle(table) })}
              </a>
              <p class="soft small">
                <Say words={facts} />
              </p>
              {table.away.map((away) => (
                <p key={away.player} class="soft small">
                  <Say words={tellAway(nameAway(table, away), away)} />
                </p>
              ))}
              {missed > 0 && <p class="bad small">{say(tellMissed(missed))}</p>}
              {table.closed && <p>{rich("Reason: {reason}", { reason: named(table.closed.reason) })}</p>}
            </div>
            {isMyTurn(table) && <span class="tag bright">{table.toCut === null ? t("Your turn") : t("Your cut")}</span>}
            {children?.(table)}
          </li>
        );
      })}
    </ul>
  );
}
