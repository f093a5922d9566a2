// What has happened at a table, with its talk.
import { Fragment, type VNode } from "preact";
import { useMemo } from "preact/hooks";
import { at } from "../../../core/lists.ts";
import { endsRound } from "../../../games/story.ts";
import { isWaiting } from "../../../table/table.ts";
import { known } from "../../net/known.ts";
import { rich, Say, t } from "../../ui/language.tsx";
import { tellEvent } from "./event-words.ts";
import { EarlierTalk, TalkForm, TalkLine } from "./talk.tsx";
import type { Looked } from "./use-looked.ts";
import { useStoryScroll } from "./use-story-scroll.ts";
import type { AtTable } from "./use-talk.ts";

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
  const scrolling = useStoryScroll(talk, since, { shown: history.length, all: all.length });
  // The mark goes before the first thing that was new on coming back, and before nothing that has come since.
  const firstNew = useMemo(() => {
    const line = talk.lines.find(({ id, player }) => id > since.line && player.id !== known.value?.id);
    const seq = all.slice(since.seq).find(({ before }) => !isWaiting(before))?.event.seq;
    return line && line.seq < (seq ?? Number.POSITIVE_INFINITY) ? line.id : seq;
  }, [since, talk.loaded]);
  const mark = <li class="since">{t("Since you last looked")}</li>;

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
      <ol {...scrolling} class="story-log" tabIndex={0} aria-label={t("Moves and talk")}>
        {history.map((change) => {
          const { seq } = change.event;
          const lines = talk.lines.filter((line) => (seq === history.length ? line.seq >= seq : line.seq === seq));
          return (
            <Fragment key={seq}>
              {seq === firstNew && mark}
              <li>
                <Say words={tellEvent(change, nameOf)} />
              </li>
              {lines.length > 0 && lines[0] === talk.lines[0] && <EarlierTalk talk={talk} />}
              {lines.map((line) => (
                <Fragment key={line.id}>
                  {line.id === firstNew && mark}
                  <TalkLine table={table.id} line={line} />
                </Fragment>
              ))}
            </Fragment>
          );
        })}
      </ol>
      <TalkForm table={table.id} talk={talk} />
    </>
  );
}
