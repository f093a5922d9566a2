import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { dateOf, streakOf } from "../../../core/days.ts";
import type { Game } from "../../../games/game.ts";
import { STAGE_IDS, type Stage } from "../../../learning/stages.ts";
import { tellPlayer } from "../../board/aloud.ts";
import type { Question } from "../../board/skin.ts";
import { Confetti } from "../../board/victory.tsx";
import { inFull } from "../../nav/addresses.ts";
import { gamePath } from "../../nav/links.ts";
import { badgesOf, NewBadge } from "../../parts/badges.tsx";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { say, t } from "../../ui/language.tsx";
import { randomWord } from "../../ui/random.ts";
import { CopyButton, isOnTheWeb } from "../../ui/share.tsx";
import { dayInWords } from "../../ui/text.tsx";
import { today } from "../../ui/waking.ts";
import { PRACTICE_SEEDS, puzzleAddress, type Which } from "./address.ts";
import { PathLink, scoreOf } from "./quiz.tsx";

export function stageName({ id }: Stage): string {
  return t("Stage {number}", { number: STAGE_IDS.indexOf(id) + 1 });
}

interface Props {
  readonly game: Game;
  readonly which: Which;
  readonly questions: readonly Question[];
  readonly answers: readonly string[];
  readonly day: number;
  readonly days: readonly number[];
  readonly newBadge: boolean;
  onLookBack(): void;
}

export function PuzzleResult({ game, which, questions, answers, day, days, newBadge, onLookBack }: Props): VNode {
  const { stage, earlier, practice } = which;
  const [morePractice] = useState(() => 1 + (randomWord() % PRACTICE_SEEDS));
  const { marks, right, score } = scoreOf(questions, answers);
  useEffect(() => tellPlayer(score), []);
  const streak = practice || earlier ? 0 : streakOf(days, day);
  const inARow = streak > 1 && t("{streak, plural, one {# day} other {# days}} in a row", { streak });
  const name = stage ? `${say(game.title)} (${stageName(stage)})` : game.title;
  const shared = !practice && [
    t("Brink: {game}, {date}", { game: name, date: dayInWords(dateOf(day)) }),
    `${marks} ${score}`,
    inARow,
    isOnTheWeb() && inFull(puzzleAddress(game.id, day === today() ? which : { stage, earlier: day })),
  ];
  return (
    <section class="card puzzle-result">
      <p class="marks" aria-hidden="true">
        {marks}
      </p>
      <h2>{score}</h2>
      {right === 0 && <p>{t("Those were tricky. Look at your answers to see how they go.")}</p>}
      {inARow && (
        <p>
          <Icon name="flame" /> {inARow}
        </p>
      )}
      {newBadge && (
        <p>
          <NewBadge id="solver" title={badgesOf(game).solver} />
        </p>
      )}
      {!practice && day === today() && <p class="soft">{t("There is a new puzzle every day.")}</p>}
      {shared && <CopyButton label={t("Copy my result")} text={shared.filter(Boolean).join("\n")} />}
      <a class="button primary" href={puzzleAddress(game.id, { stage, practice: morePractice })}>
        {t("More to practise")}
      </a>
      {stage ? (
        <PathLink />
      ) : (
        <a class="button" href={gamePath("play", game, { computer: "1" })}>
          {t("Play the computer")}
        </a>
      )}
      <Button look="slim" label={t("Look at my answers")} onClick={onLookBack} />
      {newBadge && <Confetti />}
    </section>
  );
}
