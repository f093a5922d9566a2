import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Fault } from "../../../core/result.ts";
import { botName } from "../../../people/bots.ts";
import { Board } from "../../board/board.tsx";
import { noteOfBot } from "../../board/bot-options.tsx";
import type { Sitter } from "../../board/seat-card.tsx";
import type { Stage } from "../../board/stage.ts";
import { reviewPath } from "../../nav/links.ts";
import { go } from "../../nav/router.ts";
import { saveKey, shownName } from "../../parts/saved.ts";
import { type GamePageProps, withGame } from "../../parts/with-game.tsx";
import { skinOf } from "../../skins/skins.ts";
import { announce } from "../../ui/announcer.tsx";
import { say, t } from "../../ui/language.tsx";
import { usePage } from "../../ui/page.ts";
import { Alert } from "../../ui/states.tsx";
import { keepLastGame, lastReviewPath } from "./last-game.ts";
import { bankLevels } from "./levels.ts";
import { LocalMenu } from "./local-menu.tsx";
import { renameSeat } from "./names.ts";
import { useBots } from "./use-bots.ts";
import { useLocalGame } from "./use-local-game.ts";
import { useSeats } from "./use-seats.ts";

const REFUSAL_MS = 10_000;

function LocalBoard({ game, query }: GamePageProps): VNode {
  const practice = query.has("practice");
  const kind = practice ? "practice" : query.has("computer") ? "computer" : null;
  const key = saveKey(game, kind);
  const bots = useSeats(game, key, kind !== null, query.get("seats"));
  const play = useLocalGame(key, game);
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
    if (bot) return { name: shown(name), mine: false, note: noteOfBot(bot) };
    return {
      name: shown(name),
      mine: true,
      level: levelOf?.(name, play.steps.length),
      levelAfter: levelOf && ((count) => levelOf(name, count)),
      rename: (typed) => rename(seat, typed),
    };
  });

  const finished = play.position.toMove === null;
  useLayoutEffect(() => {
    if (finished) keepLastGame(key, game, play.steps, names);
  }, [play.steps]);

  function restart(): void {
    play.restart();
    announce(t("A new game."));
  }

  const review = (): void => go(reviewPath(game, play.steps, names));

  return (
    <Board
      game={game}
      skin={skin}
      steps={play.steps}
      seen={play.seen}
      sitters={sitters}
      coachable
      endings={[
        { label: t("Play again"), enabled: true, run: restart },
        { label: t("Review"), enabled: true, quiet: true, run: review },
      ]}
      notices={<Alert message={refusal ? say(refusal.why) : (play.problem ?? stuck)} />}
      onMove={play.move}
      onSeen={play.see}
      onStage={setStage}
      tools={
        <>
          <span class="tag">{t("Not archived")}</span>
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
