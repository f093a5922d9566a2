// What has happened at a table, with its talk, and how much of it is new to this player.
import { Fragment, type VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { at } from "../../../core/lists.ts";
import { endsRound } from "../../../games/story.ts";
import type { Change } from "../../../table/history.ts";
import { isWaiting, playerAt } from "../../../table/table.ts";
import { known } from "../../net/known.ts";
import { rich, Say, t } from "../../ui/language.tsx";
import type { TableConnection } from "./connection.ts";
import { tellEvent } from "./event-words.ts";
import { addToMemory, memoryOf, type TableMemory } from "./memory.ts";
import { TalkForm, TalkLine } from "./talk.tsx";
import type { AtTable } from "./use-talk.ts";

export type Looked = NonNullable<TableMemory["looked"]>;

/** A move of their own shows that they looked, on whichever device. Someone who has never looked has missed nothing. */
function lastLook({ id, history }: TableConnection): Looked {
  const changes = history.peek();
  const isOwn = ({ before, event }: Change): boolean =>
    event.type === "seated"
      ? event.player === known.peek()?.id
      : (event.type === "rolled" || event.type === "chose") &&
        !event.auto &&
        !event.ordered &&
        playerAt(before, event.seat) === known.peek()?.id;
  const { looked } = memoryOf(id);
  return {
    seq: Math.max(looked?.seq ?? 0, changes.findLast(isOwn)?.event.seq ?? 0) || changes.length,
    line: looked?.line ?? "",
  };
}

/** Where the player had got to when they last came back to the page, and how much they have yet to catch up on. */
export function useLooked({ connection, table, talk }: AtTable): { since: Looked; missed: number; catchUp(): void } {
  const { id, seq } = table;
  const me = known.value?.id;
  const line = talk.lines.at(-1)?.id ?? "";
  const [{ since, upTo }, setReturn] = useState(() => ({ since: lastLook(connection), upTo: seq }));
  const [read, setRead] = useState({ seq: 0, line: "" });
  useEffect(() => {
    if (!document.hidden && talk.loaded) addToMemory(id, { looked: { seq, line } });
  }, [seq, line, talk.loaded]);
  useEffect(() => {
    const listening = new AbortController();
    async function comeBack(): Promise<void> {
      const left = lastLook(connection);
      await connection.refresh();
      setReturn({ since: left, upTo: connection.table?.seq ?? 0 });
      addToMemory(id, { looked: { ...left, seq: connection.table?.seq ?? 0 } });
    }
    document.addEventListener("visibilitychange", () => document.hidden || comeBack(), listening);
    return () => listening.abort();
  }, []);
  const events = connection.history.value
    .slice(Math.max(since.seq, read.seq), upTo)
    .filter(({ before }) => !isWaiting(before));
  const lines = talk.lines.filter((each) => each.id > since.line && each.id > read.line && each.player.id !== me);
  return { since, missed: events.length + lines.length, catchUp: () => setRead({ seq, line }) };
}

interface Props extends AtTable {
  readonly since: Looked;
  /** How many steps the board has shown. The story must not run ahead of the die. */
  readonly shown: number;
}

export function Story({ connection, table, talk, since, shown }: Props): VNode {
  const { nameOf } = connection.names;
  const all = connection.history.value;
  const history = all.slice(0, all.findLastIndex(({ after }) => after.steps.length <= shown) + 1);
  const last = at(history, history.length - 1).after;
  const rounds = new Map(
    history
      .filter(({ before, after }) => endsRound(before.position, after.position))
      .map(({ before, after }) => [before.position.round, after]),
  );
  const results = [...rounds].filter(([round]) => round <= last.position.results.length);
  const log = useRef<HTMLOListElement>(null);
  const opened = useRef(false);
  // Not sooner, since a dialog has no size until it has been shown.
  useEffect(() => {
    const mark = opened.current ? null : log.current?.querySelector<HTMLElement>(".since");
    log.current?.scrollTo(0, mark ? mark.offsetTop - 40 : log.current.scrollHeight);
    opened.current = true;
  }, [history.length, talk.lines.length]);
  const [firstNew] = useState(() => (since.seq < history.length ? since.seq + 1 : 0));

  return (
    <>
      {results.length > 0 && (
        <ol class="rounds">
          {results.map(([round, { position, seats }]) => (
            <li key={round}>
              {rich("<b>{headline}.</b> {reason}", {
                ...table.game.narrator.round(
                  position,
                  seats.map((seat) => nameOf(seat?.player)),
                ),
              })}
            </li>
          ))}
        </ol>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <ol ref={log} class="story-log" tabIndex={0} aria-label={t("Moves and talk")}>
        {history.map((change) => {
          const { seq } = change.event;
          const lines = talk.lines.filter((line) => (seq === history.length ? line.seq >= seq : line.seq === seq));
          return (
            <Fragment key={seq}>
              {seq === firstNew && <li class="since">{t("Since you last looked")}</li>}
              <li>
                <Say words={tellEvent(change, nameOf)} />
              </li>
              {lines.map((line) => (
                <TalkLine key={line.id} table={table.id} line={line} />
              ))}
            </Fragment>
          );
        })}
      </ol>
      <TalkForm table={table.id} talk={talk} />
    </>
  );
}
