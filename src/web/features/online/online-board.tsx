import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Away } from "../../../api/fields.ts";
import { at } from "../../../core/lists.ts";
import { message, sentences } from "../../../core/message.ts";
import { ROLL } from "../../../games/game.ts";
import { botName, botTitle, strengthOf } from "../../../people/bots.ts";
import { isSlow } from "../../../table/clock.ts";
import { isIntervention } from "../../../table/events.ts";
import { hasPlayed } from "../../../table/interventions.ts";
import { gameToldAt, tellResult } from "../../../table/results.ts";
import { awaitedSeat, earnsLevels, legalMoves, seatOf } from "../../../table/table.ts";
import type { Action } from "../../board/actions.tsx";
import { Board } from "../../board/board.tsx";
import { noteOfBot } from "../../board/bot-options.ts";
import { BoardPreferences } from "../../board/switches.tsx";
import { withStop } from "../../board/table-top.tsx";
import { reviewPath } from "../../nav/links.ts";
import { go } from "../../nav/router.ts";
import { api } from "../../net/addresses.ts";
import { get } from "../../net/api.ts";
import { known } from "../../net/known.ts";
import { lastDayAway } from "../../parts/away.ts";
import { isKept, keepRecord } from "../../parts/kept-records.ts";
import { OtherAccounts } from "../../parts/other-accounts.tsx";
import { skinOf } from "../../skins/skins.ts";
import { announce } from "../../ui/announcer.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useTask } from "../../ui/form.tsx";
import { Say, say, sayPlainly, t } from "../../ui/language.tsx";
import { awayAt, isResultStale, newsAt, whyHalted } from "./board-news.ts";
import { tellCut, tellWait } from "./cut-words.ts";
import { addToMemory, memoryOf } from "./memory.ts";
import { onwardFrom } from "./onward.ts";
import { StandingOrders } from "./orders.tsx";
import { useRematch } from "./rematch.ts";
import { Story } from "./story.tsx";
import { asSubstitute, replacedAt, toldAsItWas } from "./substitutes.ts";
import { TableMenu } from "./table-menu.tsx";
import { DiceAlarm, RollsChecked, TableWarnings } from "./table-notices.tsx";
import { TableTools } from "./table-tools.tsx";
import { TitleForm, wasTyping } from "./talk.tsx";
import { TurnClock } from "./turn-clock.tsx";
import { useCutWait } from "./use-cut-wait.ts";
import { useLooked } from "./use-looked.ts";
import type { AtTable } from "./use-talk.ts";

/** Wide enough for the story to stand beside the board. */
const WIDE = "(min-width: 68em) and (min-aspect-ratio: 3 / 2)";

function useWide(): boolean {
  const [query] = useState(() => matchMedia(WIDE));
  const [wide, setWide] = useState(query.matches);
  useEffect(() => {
    const listening = new AbortController();
    query.addEventListener("change", ({ matches }) => setWide(matches), listening);
    return () => listening.abort();
  }, []);
  return wide;
}

function awayNote(away: Away | undefined): { note: string } | undefined {
  return away && { note: t("Away until {date}", { date: lastDayAway(away) }) };
}

export function OnlineBoard({ connection, table, talk }: AtTable): VNode {
  const { id, position } = table;
  const { nameOf } = connection.names;
  const history = connection.history.value;
  const game = useMemo(
    () => toldAsItWas(gameToldAt(table), () => connection.history.value, nameOf),
    [connection, table.game],
  );
  const skin = skinOf(table.game);
  const mySeat = seatOf(table, known.value?.id);
  const bots = table.seats.map((seat) => strengthOf(seat?.player));
  const names = table.seats.map((seat, index) => sayPlainly(botTitle(bots, index) ?? nameOf(seat?.player)));
  const coachable = mySeat !== -1 && bots.filter((bot) => !bot).length === 1;
  const task = useTask();
  const [remembered, setSeen] = useState(() => memoryOf(id).seen ?? position.results.length);
  // A void can take back a round whose result was seen.
  const seen = Math.min(remembered, position.results.length);
  useEffect(() => {
    setSeen(seen);
    addToMemory(id, { seen });
  }, [seen]);

  const rematch = useRematch(table, task);
  const endings: Action[] = [];
  if (table.status === "cancelled" || table.settings.tournament) {
    const { label, path } = onwardFrom(table);
    endings.push({ label, enabled: true, run: () => go(path) });
  } else if (rematch) {
    endings.push(rematch);
  }

  endings.push({
    label: t("Review"),
    enabled: true,
    quiet: true,
    run: () =>
      go(
        reviewPath(
          table.game,
          table.steps,
          // A review follows seats from start to end, so each is named for all who had it.
          names.map((name, seat) =>
            [...replacedAt(history, seat).map(nameOf), botName(bots, seat) ?? name].join(" / "),
          ),
        ),
      ),
  });

  useEffect(() => {
    if (table.status === "finished" && mySeat !== -1 && !isKept(id, table.rolls, table.link))
      get(api("/tables/:id/record", { id })).then(keepRecord, () => {});
  }, [table.status, connection.connected.value]);

  const deadline = connection.deadline.value;
  const playing = table.status === "playing" && position.left[mySeat] === false;
  const [shown, setShown] = useState(0);
  // Someone who was typing as the game began goes on typing, and their space bar rolls no die.
  const [reading, setReading] = useState(wasTyping);
  const beside = useWide() && (isSlow(table) || talk.lines.length > 0);
  const { since, missed, lines, catchUp } = useLooked({ connection, table, talk }, beside || reading);
  const story = <Story connection={connection} table={table} talk={talk} since={since} shown={shown} />;

  const wait = useCutWait(table) ? tellWait(table, nameOf) : undefined;
  const waitSaid = wait && say(sentences(withStop(wait.headline), wait.detail));
  useEffect(() => {
    if (waitSaid) announce(waitSaid);
  }, [waitSaid]);
  const inAir = table.status === "playing" && table.cuts.inAir;
  const hasEnded = position.toMove === null && shown === table.steps.length;
  const result = hasEnded ? tellResult(table.settings, position.winners, names) : undefined;
  const isGm = known.value?.gm === true && table.status !== "cancelled";
  const isOwn = hasPlayed(table, known.value?.id ?? "");
  const cutRule = tellCut(table, nameOf);

  const board = (
    <Board
      onStage={({ count }) => setShown(count)}
      game={game}
      id={`${id} ${mySeat} ${table.voids}`}
      skin={skin}
      steps={table.steps}
      seen={seen}
      sitters={table.seats.map((seat, index) => ({
        name: at(names, index),
        mine: index === mySeat,
        bot: bots[index],
        note: bots[index] && noteOfBot(bots[index]),
        ...asSubstitute(table, index, history, nameOf),
        ...awayNote(awayAt(connection, table, index)),
        won: table.settings.tournament && t("Winner"),
        ...(index === mySeat && { note: t("you") }),
        level: earnsLevels(table) ? connection.people.value[seat?.player ?? ""]?.level : undefined,
      }))}
      clearsResult={isResultStale(history)}
      inAir={inAir}
      legal={legalMoves(table)}
      pending={inAir && !wait && !table.paused ? ROLL : connection.pending.value?.move}
      halted={result ?? whyHalted(connection, table) ?? wait?.headline}
      news={newsAt(connection, table, mySeat, wait?.detail)}
      abandoned={table.status === "cancelled"}
      clocked={deadline !== null}
      coachable={coachable}
      endings={endings}
      onMove={(move) => connection.move(move)}
      onSeen={setSeen}
      tools={
        <>
          {deadline !== null && !awayAt(connection, table, awaitedSeat(table)) && (
            <TurnClock deadline={deadline} mine={awaitedSeat(table) === mySeat} />
          )}
          <RollsChecked connection={connection} />
          <TableMenu connection={connection} table={table}>
            {cutRule && (
              <p class="soft">
                <Say words={cutRule} />
              </p>
            )}
            {isGm && isOwn && <p class="soft">{say(message("own-table"))}</p>}
            {mySeat !== -1 && <BoardPreferences skin={skin} coachable={coachable} />}
            <TitleForm table={id} talk={talk} />
          </TableMenu>
        </>
      }
      notices={
        <>
          <div class="table-strip">
            {mySeat === -1 && <span class="tag">{t("Watching")}</span>}
            <bdi class="table-title">{talk.title?.text}</bdi>
            {mySeat === -1 && <OtherAccounts among={table.seats.map((seat) => seat?.player)} />}
            {playing && !known.value?.suspended && <StandingOrders table={table} />}
            {!beside && (
              <button type="button" class="button slim" aria-haspopup="dialog" onClick={() => setReading(true)}>
                {talk.mayWrite && (lines > 0 || missed === 0) ? t("Talk") : t("Story")}
                {missed > 0 && <span class="tag bright">{t("{missed} new", { missed })}</span>}
              </button>
            )}
          </div>
          <DiceAlarm connection={connection} />
          {isGm && !isOwn && (
            <details class="notice small">
              <summary>{t("GM's tools")}</summary>
              {/* An act that has landed closes its dialog, even if its answer was lost. */}
              <TableTools
                key={history.findLast(({ event }) => isIntervention(event))?.event.seq}
                table={table}
                nameOf={nameOf}
              />
            </details>
          )}
          <TableWarnings
            connection={connection}
            missed={playing ? at(table.seats, mySeat)?.missed : 0}
            suspended={playing && known.value?.suspended === true}
            refusal={connection.refusal.value ?? task.error}
          />
        </>
      }
    />
  );
  return (
    <div class="table-room" data-beside={beside} data-in-air={inAir && (wait !== undefined || table.paused)}>
      {board}
      {beside && (
        <aside class="card story" aria-label={t("The story so far")}>
          {story}
        </aside>
      )}
      {reading && !beside && (
        <Dialog title={t("The story so far")} onClose={() => [setReading(false), catchUp()]}>
          <div class="story">{story}</div>
        </Dialog>
      )}
    </div>
  );
}
