import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { at } from "../../../core/lists.ts";
import type { Fault } from "../../../core/result.ts";
import { botName, firstNameOfBot } from "../../../people/bots.ts";
import type { Action } from "../../board/actions.tsx";
import { Board } from "../../board/board.tsx";
import { BotFace } from "../../board/bot-face.tsx";
import { noteOfBot } from "../../board/bot-options.ts";
import { RulesButton } from "../../board/how-to-play.tsx";
import type { Sitter } from "../../board/seat-card.tsx";
import type { Stage } from "../../board/stage.ts";
import { reviewPath } from "../../nav/links.ts";
import { go, route } from "../../nav/router.ts";
import { computerKey, nextBots, weakest } from "../../parts/computer-game.ts";
import { choosePlayer, featsOf, playerName, progress } from "../../parts/progress.ts";
import { defaultNames, saveKey, shownName } from "../../parts/saved.ts";
import { type GamePageProps, withGame } from "../../parts/with-game.tsx";
import { skinOf } from "../../skins/skins.ts";
import { announce } from "../../ui/announcer.tsx";
import { say, t } from "../../ui/language.tsx";
import { usePage } from "../../ui/page.tsx";
import { Alert } from "../../ui/states.tsx";
import { remember } from "../../ui/storage.ts";
import { keepLastGame, lastReviewPath } from "./last-game.ts";
import { bankLevels } from "./levels.ts";
import { LocalMenu } from "./local-menu.tsx";
import { renameSeat } from "./names.ts";
import { useBots } from "./use-bots.ts";
import { useCredit } from "./use-credit.tsx";
import { useLocalGame } from "./use-local-game.ts";
import { changeSeats, useSeats } from "./use-seats.ts";

const REFUSAL_MS = 10_000;

function LocalBoard({ game, query }: GamePageProps): VNode {
  const practice = query.has("practice");
  const kind = practice ? "practice" : query.has("computer") ? "computer" : null;
  const [key] = useState(() => (kind === "computer" ? computerKey(game) : saveKey(game, kind)));
  const bots = useSeats(game, key, kind !== null, query.get("seats"));
  const people = bots.flatMap((bot, seat) => (bot ? [] : seat));
  const ownSeat = kind === "computer" && people.length === 1 ? people[0] : undefined;
  const ownNames = ownSeat === undefined ? null : renameSeat(defaultNames(game), bots, ownSeat, playerName());
  const play = useLocalGame(key, game, ownNames?.ok ? ownNames.value : undefined);
  const honours = useCredit(game, practice ? null : key, bots, play);
  const [stage, setStage] = useState<Stage | null>(null);
  const stuck = useBots(game, bots, play, stage);
  const skin = skinOf(game);
  usePage(say(game.title), skin.mood);

  const levelOf = useMemo(
    () => (practice || !game.levelsIn ? undefined : bankLevels(game, key, (seat) => bots[seat] !== undefined)),
    [play.steps],
  );

  // It outlasts the move that so often follows, but does not crowd the board for good.
  const [refusal, setRefusal] = useState<Fault | null>(null);
  useEffect(() => {
    const timer = refusal ? setTimeout(() => setRefusal(null), REFUSAL_MS) : undefined;
    return () => clearTimeout(timer);
  }, [refusal]);

  const shown = (name: string): string => shownName(game, name);

  function rename(seat: number, typed: string): boolean {
    const renamed = renameSeat(play.names, bots, seat, typed, shown);
    if (renamed.ok) play.rename(renamed.value);
    setRefusal(renamed.ok ? null : renamed.error);
    return renamed.ok;
  }

  // Levels, saves and links go by these, which are the same in every language.
  const names = play.names.map((name, seat) => botName(bots, seat) ?? name);
  const sitters = names.map((name, seat): Sitter => {
    const bot = bots[seat];
    if (bot) return { name: shown(name), mine: false, bot, note: noteOfBot(bot) };
    return {
      name: shown(name),
      mine: true,
      level: levelOf?.(name),
      rename: (typed) => rename(seat, typed),
    };
  });

  // Whoever sits alone against the computer is who is playing on this device.
  const ownName = ownSeat === undefined ? undefined : names[ownSeat];
  useEffect(() => {
    if (!ownName || (progress.peek().player === null && defaultNames(game).includes(ownName))) return;
    remember(`${saveKey(game, "computer")}:place`, key);
    choosePlayer(ownName);
  }, [ownName]);

  const finished = play.position.toMove === null;
  useLayoutEffect(() => {
    if (finished) keepLastGame(key, game, play.steps, names);
  }, [play.steps]);

  function restart(): void {
    play.restart();
    announce(t("A new game."));
  }

  const next = practice ? null : nextBots(bots, play.position);
  const rival = weakest(next ?? []);

  function goOn(): void {
    restart();
    if (next) changeSeats(game, next);
  }

  // A link to a game that has ended is a wish to play. Its review stays in the menu.
  useEffect(() => {
    if (finished && !practice && route.peek().byLink) goOn();
  }, []);

  const endings: Action[] = [
    { label: t("Play again"), enabled: true, run: restart },
    { label: t("Review"), enabled: true, quiet: true, run: () => go(reviewPath(game, play.steps, names)) },
  ];
  if (rival) {
    const label = t("Play {bot}", { bot: firstNameOfBot(rival) });
    endings.unshift({ label, picture: <BotFace strength={rival} />, enabled: true, run: goOn });
  }

  return (
    <Board
      game={game}
      skin={skin}
      steps={play.steps}
      seen={play.seen}
      sitters={sitters}
      coachable
      teaches={!practice && people.some((seat) => !featsOf(progress.value, at(names, seat), game.id).taught)}
      honours={honours}
      endings={endings}
      notices={<Alert message={refusal ? say(refusal.why) : (play.problem ?? stuck)} />}
      onMove={play.move}
      onSeen={play.see}
      onStage={setStage}
      tools={
        <>
          {practice ? <span class="tag bright">{t("Practice")}</span> : <RulesButton game={game} skin={skin} />}
          <LocalMenu
            game={game}
            bots={bots}
            underWay={play.steps.length > 0 && !finished}
            lastReview={finished ? null : lastReviewPath(key, game)}
            onRestart={restart}
          />
        </>
      }
    />
  );
}

export const PlayPage = withGame(LocalBoard);
