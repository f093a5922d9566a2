import type { VNode } from "preact";
import { isSlowClock } from "../../../table/clock.ts";
import { to } from "../../nav/addresses.ts";
import { tablePath } from "../../nav/links.ts";
import type { PageProps } from "../../nav/router.ts";
import { api } from "../../net/addresses.ts";
import { known } from "../../net/known.ts";
import { Loaded, useLoad } from "../../net/load.tsx";
import { useMe } from "../../net/me.ts";
import { JoinRequestNotice } from "../../parts/join-request.tsx";
import { linkTo, PlayerLink } from "../../parts/links.tsx";
import { Masthead } from "../../parts/masthead.tsx";
import { NotifyMe } from "../../parts/notify-me.tsx";
import { OtherAccounts } from "../../parts/other-accounts.tsx";
import { siteMood } from "../../parts/site-mood.ts";
import { isMyTurn, isSeated, TableList } from "../../parts/table-list.tsx";
import { RunningTournaments } from "../../parts/tournament-list.tsx";
import { Button } from "../../ui/button.tsx";
import { rich, t } from "../../ui/language.tsx";
import { usePage } from "../../ui/page.tsx";
import { site } from "../../ui/site.ts";
import { wanted } from "../../ui/wanted.ts";
import { NewTableForm } from "./new-table.tsx";
import { Seeking } from "./seeking.tsx";
import { noteClosingRead } from "./turn-watch.ts";

function MyGames(): VNode | null {
  const { tables = [], offers = [], closed = [], finished = [] } = useLoad(api("/me/tables"), "my-games").data ?? {};
  const unread = [...closed, ...finished].filter(({ id }) => wanted.value.closings.includes(id));
  const all = [...offers, ...unread, ...[...tables].sort((a, b) => Number(isMyTurn(b)) - Number(isMyTurn(a)))];
  return all.length > 0 ? (
    <section class="card">
      <div class="row spread">
        <h2>{t("My games")}</h2>
        <NotifyMe label={t("Notify me on my turn")} />
        {tables.some(({ clock }) => isSlowClock(clock)) && <a href={to("account")}>{t("Holiday")}</a>}
      </div>
      <TableList tables={all} empty="">
        {(table) => (
          <>
            {offers.includes(table) && (
              <a class="button primary" href={tablePath(table)}>
                {table.tournament
                  ? t("Your tournament table is ready")
                  : table.invitation
                    ? t("You are invited")
                    : t("A rematch is waiting")}
              </a>
            )}
            {unread.includes(table) && !isSeated(table) && <p>{t("A GM gave your seat to a substitute.")}</p>}
            {unread.includes(table) && (
              <Button look="slim" label={t("Dismiss")} onClick={() => noteClosingRead(table, !isSeated(table))} />
            )}
          </>
        )}
      </TableList>
    </section>
  ) : null;
}

function ListedTables(): VNode {
  return (
    <div class="stack">
      <RunningTournaments />
      <Loaded load={useLoad(api("/lobby"), "lobby")}>
        {({ open, playing }) => (
          <>
            <section class="card">
              <h2>{t("Join a table")}</h2>
              <TableList tables={open} empty={t("No table is open. List one, and others can join you here.")} />
              {known.value && <Seeking key={known.value.id} />}
            </section>
            <section class="card">
              <h2>{t("Watch a game")}</h2>
              <TableList tables={playing} empty={t("Nobody is playing just now.")} />
            </section>
          </>
        )}
      </Loaded>
      <nav class="row tabs" aria-label={t("Online")}>
        <a href={to("leaderboard")}>{t("Leaderboard")}</a>
        <a href={to("tournaments")}>{t("Tournaments")}</a>
        <a href={to("roller")}>{t("Die roller")}</a>
        <a href={to("archive")}>{t("Roll Archives")}</a>
      </nav>
    </div>
  );
}

export function LobbyPage({ query }: PageProps): VNode {
  const me = useMe();
  const { kind, invitationOnly } = site.value;
  // On a first visit the kind is not known at once, and a school has no lobby to ask for.
  const hasLobby = kind !== undefined && kind !== "school";
  usePage(t("Play online"), siteMood());
  return (
    <div class={kind === "school" ? "page narrow" : "page"}>
      <Masthead title={t("Play online")}>
        {me && <p>{rich("Playing as {player}", { player: <PlayerLink player={me} /> })}</p>}
      </Masthead>
      <OtherAccounts />
      <JoinRequestNotice />
      {hasLobby && me && !me.hasPassword && (invitationOnly || me.level > 0) && (
        <p class="notice">
          {rich("Only this browser knows you. <link>Set a password</link> to keep your name and level safe.", {
            link: linkTo(to("account")),
          })}
        </p>
      )}
      {me && <MyGames key={me.id} />}
      <div class={kind === "school" ? undefined : "columns"}>
        <NewTableForm query={query} />
        {hasLobby && <ListedTables />}
      </div>
    </div>
  );
}
