import type { VNode } from "preact";
import { named } from "../../../core/message.ts";
import type { Strength } from "../../../people/bots.ts";
import { isSlow } from "../../../table/clock.ts";
import { isPurge } from "../../../table/events.ts";
import { keptFor, seatFor } from "../../../table/seating.ts";
import { earnsLevels, isPrivate, playersOf } from "../../../table/table.ts";
import { botOptions } from "../../board/bot-options.ts";
import { gamePath, tablePath } from "../../nav/links.ts";
import { post } from "../../net/api.ts";
import { known } from "../../net/known.ts";
import { Approval } from "../../parts/approval.tsx";
import { FINAL_WAITS, lastDayAway } from "../../parts/away.ts";
import { linkTo } from "../../parts/links.tsx";
import { ensurePlayer, NameField } from "../../parts/name-field.tsx";
import { NotifyMe } from "../../parts/notify-me.tsx";
import { describeClock, FORFEIT_RULE, factLine } from "../../parts/table-words.ts";
import { Button } from "../../ui/button.tsx";
import { SelectField } from "../../ui/field.tsx";
import { type Fields, Form, useTask } from "../../ui/form.tsx";
import { msg, rich, Say, say, t } from "../../ui/language.tsx";
import { ShareLink } from "../../ui/share.tsx";
import { site } from "../../ui/site.ts";
import { Alert, Waiting } from "../../ui/states.tsx";
import { When } from "../../ui/text.tsx";
import { tellCut } from "./cut-words.ts";
import { tellEvent } from "./event-words.ts";
import { onwardFrom } from "./onward.ts";
import { StandingOrders } from "./orders.tsx";
import { sitAt, standUp } from "./sit.ts";
import { DiceAlarm, TableWarnings } from "./table-notices.tsx";
import { EarlierTalk, TalkForm, TalkLine, TitleForm } from "./talk.tsx";
import { useTalkRead } from "./use-looked.ts";
import type { AtTable } from "./use-talk.ts";

export function WaitingRoom({ connection, table, talk }: AtTable): VNode {
  const me = known.value;
  const { id, game, settings, seats } = table;
  const { nameOf } = connection.names;
  const task = useTask();
  useTalkRead({ table, talk });
  const { tournament } = settings;
  const seated = playersOf(table).includes(me?.id ?? "");
  const empty = seats.filter((seat) => seat === null).length;
  const facts = factLine(
    settings.rules && game.houseRules?.describe(settings.rules),
    tournament && msg("A tournament game, for levels"),
    game.needsApproval &&
      !tournament &&
      site.value.kind !== "school" &&
      (earnsLevels(table) ? msg("For levels, once a GM approves") : msg("Friendly: no GM, no levels")),
    settings.clock ? describeClock(settings.clock) : msg("No clock"),
    settings.unlisted && (isPrivate(table) ? msg("Private") : msg("Unlisted")),
  );

  const cutRule = tellCut(table, nameOf, me?.gm);

  async function sit(fields: Fields): Promise<void> {
    await ensurePlayer(fields);
    await sitAt({ id, commitment: settings.commitment });
    connection.audit();
    await connection.refresh();
  }

  const seatBot = ({ strength }: Fields): Promise<unknown> =>
    post("/tables/:id/bots", { id }, { strength: strength as Strength });
  const free = (player: string): Promise<void> => task.run(() => post("/tables/:id/free-seat", { id }, { player }));

  const invitation = (
    <section class="card">
      <h2>{empty > 0 && !tournament ? t("Invite a friend") : t("Invite someone to watch")}</h2>
      <ShareLink path={tablePath({ id })} />
    </section>
  );
  // Nobody else can find the table, so its link comes first.
  const mustInvite = seated && empty > 0 && settings.unlisted && !tournament && table.kept.every((id) => !id);
  return (
    <div class="page">
      <div>
        <h1>{say(game.title)}</h1>
        {talk.title && (
          <h2 class="wraps" dir="auto">
            {talk.title.text}
          </h2>
        )}
        <p class="soft">
          {rich("{facts} · <link>How to play</link>", { facts, link: linkTo(gamePath("rules", game)) })}
        </p>
        {settings.clock && <p class="soft small">{say(FORFEIT_RULE)}</p>}
        {cutRule && <p class="soft small">{say(cutRule)}</p>}
      </div>
      <DiceAlarm connection={connection} />
      <TableWarnings connection={connection} />
      <div class="columns">
        {mustInvite && invitation}
        <section class="card">
          <h2>{t("Players")}</h2>
          <ol class="chairs">
            {seats.map((seat, index) => {
              const owner = keptFor(table, index);
              const away = connection.away.value.find(({ player }) => player === (seat?.player ?? owner));
              return (
                <li key={index} data-seat={index} data-taken={seat !== null}>
                  {seat && <bdi>{nameOf(seat.player)}</bdi>}
                  {!seat &&
                    (owner ? (
                      <span>{rich("Kept for {player}", { player: named(nameOf(owner)) })}</span>
                    ) : (
                      t("Free seat")
                    ))}
                  {seat?.absent && <span class="tag">{t("Out of the tournament")}</span>}
                  {away && <span class="soft small">{t("Away until {date}", { date: lastDayAway(away) })}</span>}
                  {owner && !tournament && (seated || owner === me?.id) && (
                    <Button
                      look="slim"
                      label={seated ? t("Free this seat") : t("No, thanks")}
                      onClick={() => free(owner)}
                    />
                  )}
                  {seat && seat.player === me?.id && <span class="tag">{t("you")}</span>}
                </li>
              );
            })}
          </ol>
          {connection.history.value
            .filter(({ event }) => event.type === "freed" || event.type === "restored" || isPurge(event))
            .map((change) => (
              <p key={change.event.seq} class="soft wraps">
                <Say words={tellEvent(change, nameOf)} />
              </p>
            ))}
          <Alert message={task.error} />
          {tournament && connection.deadline.value !== null && (
            <p class="soft">
              {settings.final && connection.away.value.length > 0
                ? say(FINAL_WAITS)
                : rich("Whoever has not sat down by {time} misses this game, and the others go on.", {
                    time: <When time={connection.deadline.value} />,
                  })}
            </p>
          )}
          {!seated && seatFor(table, me?.id) !== -1 ? (
            <Form submit={t("Take a seat")} onSubmit={sit}>
              <NameField />
            </Form>
          ) : (
            <Waiting>
              {empty > 0
                ? t("Waiting for {empty, plural, one {# more player} other {# more players}}…", { empty })
                : t("Waiting for a GM to approve the game…")}
            </Waiting>
          )}
          {seated && empty > 0 && !earnsLevels(table) && (
            <details>
              <summary>{t("Give a seat to the computer")}</summary>
              <Form key={empty} submit={t("Seat the bot")} tone="" onSubmit={seatBot}>
                <SelectField label={t("Bot")} name="strength" options={botOptions()} />
              </Form>
            </details>
          )}
          {seated && (
            <div class="row">
              {(isSlow(table) || game.audience !== "children") && <StandingOrders table={table} />}
              {isSlow(table) && <NotifyMe label={t("Notify me on my turn")} />}
            </div>
          )}
          {empty === 0 && me?.gm && <Approval table={id} />}
          {tournament && <a href={onwardFrom(table).path}>{onwardFrom(table).label}</a>}
          {seated && !tournament && <Form submit={t("Leave the table")} tone="" onSubmit={() => standUp(id)} />}
        </section>
        {!mustInvite && invitation}
        {(talk.mayWrite || talk.lines.length > 0) && (
          <section class="card story">
            <ol class="story-log" tabIndex={-1} aria-label={t("Moves and talk")}>
              <EarlierTalk talk={talk} />
              {talk.lines.map((line) => (
                <TalkLine key={line.id} table={id} line={line} />
              ))}
            </ol>
            <TalkForm table={id} talk={talk} />
            <TitleForm table={id} talk={talk} />
          </section>
        )}
      </div>
    </div>
  );
}
