import "./home.css";
import type { ComponentChildren, VNode } from "preact";
import { streakOf } from "../../../core/days.ts";
import { named } from "../../../core/message.ts";
import type { Game } from "../../../games/game.ts";
import { GAMES } from "../../../games/registry.ts";
import type { Strength } from "../../../people/bots.ts";
import { device, player } from "../../device/device.ts";
import { featsOf } from "../../device/feats.ts";
import { isSomebody } from "../../device/guests.ts";
import { botsAt, firstBots, nextBots, readMoves, saveAt, saveKey, weakest } from "../../device/saves.ts";
import { shownPerson } from "../../device/shown-name.ts";
import { to, withQuery } from "../../nav/addresses.ts";
import { HAS_SERVER } from "../../nav/edition.ts";
import { gamePath } from "../../nav/links.ts";
import { Ladder } from "../../parts/ladder.tsx";
import { SaveOffer } from "../../parts/save-offer.tsx";
import { everybody, WhoPlays } from "../../parts/who-plays.tsx";
import { skinOf } from "../../skins/skins.ts";
import { Icon } from "../../ui/icon.tsx";
import { rich, say, t } from "../../ui/language.tsx";
import { usePage } from "../../ui/page.tsx";
import { today } from "../../ui/waking.ts";

/** More are listed on the page of progress. */
const PEOPLE_SHOWN = 5;

function PuzzleLink({ game }: { game: Game }): VNode {
  const { days, answers } = featsOf(player.value, game.id);
  // The day may have been counted for a stage's puzzle, which is as long as this one.
  const longest = Math.max(...Object.values(answers).map(({ length }) => length));
  const isDone = days.includes(today()) && answers[today()]?.length === longest;
  const streak = streakOf(days, today());
  return (
    <a class="button puzzle-link" href={to("puzzle", { game: game.id })}>
      {t("Today's puzzle")}
      <span class="unseen">: {say(game.title)}</span>
      {isDone && (
        <span class="good" role="img" aria-label={t("done")}>
          <Icon name="check" />
        </span>
      )}
      {streak > 1 && (
        <span class="tag bright">
          <Icon name="flame" /> {t("{streak, plural, one {# day} other {# days}}", { streak })}
        </span>
      )}
    </a>
  );
}

/** Whom "Play the computer" leads to. */
function comingRival(game: Game): Strength | undefined {
  const save = saveAt(device.value, { key: saveKey(game, "computer"), owner: player.value.id });
  const bots = save ? botsAt(save) : firstBots(game);
  return weakest(nextBots(bots, readMoves(game, save?.moves)?.position ?? game.start) ?? bots);
}

export function GameCard({ game }: { game: Game }): VNode {
  const { mood, tagline, hasPath, Art } = skinOf(game);
  const { beaten } = featsOf(player.value, game.id);
  return (
    <section class="game-card" data-mood={mood}>
      <Art />
      <div class="game-words">
        <h2>{say(game.title)}</h2>
        <p>{say(tagline)}</p>
      </div>
      <div class="game-links">
        {hasPath && (
          <a class="button path-link" href={to("path")}>
            {t("Learn step by step")}
          </a>
        )}
        <a
          class="button primary"
          href={gamePath("play", game)}
          aria-label={t("Play together: {game}", { game: game.title })}
        >
          {t("Play together")}
        </a>
        <a
          class="button primary"
          href={gamePath("play", game, { computer: "1" })}
          aria-label={t("Play the computer: {game}", { game: game.title })}
        >
          {t("Play the computer")}
        </a>
        <Ladder beaten={beaten} coming={comingRival(game)} />
        <PuzzleLink game={game} />
        {HAS_SERVER && (
          <a
            href={withQuery(to("lobby"), { game: game.id })}
            aria-label={t("Play online: {game}", { game: game.title })}
          >
            {t("Play online")}
          </a>
        )}
        <a href={gamePath("rules", game)} aria-label={t("How to play {game}", { game: game.title })}>
          {t("How to play")}
        </a>
      </div>
    </section>
  );
}

export function People(): VNode {
  const people = everybody();
  const shown = people.filter((person, index) => index < PEOPLE_SHOWN || person === player.value);
  return (
    <>
      {people.some(isSomebody) && (
        <WhoPlays people={people.length > 1 ? shown : []}>
          <a href={to("progress")}>
            {people.length > 1
              ? t("Badges and bests")
              : rich("Badges and bests of {name}", { name: named(shownPerson(player.value)) })}
          </a>
        </WhoPlays>
      )}
      <SaveOffer />
    </>
  );
}

export function Home({ title, children }: { title: string; children: ComponentChildren }): VNode {
  usePage(title);
  return (
    <div class="page home">
      <h1>{rich("Get close. <accent>Don't go over.</accent>", { accent: (words) => <span>{words}</span> })}</h1>
      <People />
      {!HAS_SERVER && (
        <a class="button slim to-homework" href={to("join")}>
          {t("My homework")}
        </a>
      )}
      <div class="columns">{children}</div>
    </div>
  );
}

export function HomePage(): VNode {
  return (
    <Home title={t("Two dice games")}>
      {GAMES.map((game) => (
        <GameCard key={game.id} game={game} />
      ))}
    </Home>
  );
}
