import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { dateOf } from "../../../core/days.ts";
import { HOUR_MS } from "../../../core/durations.ts";
import { unwrap } from "../../../core/result.ts";
import type { Game } from "../../../games/game.ts";
import { findGame } from "../../../games/registry.ts";
import { currentStage } from "../../../learning/progress.ts";
import { changeDevice, personOf, player } from "../../device/device.ts";
import { featsIn, featsOf } from "../../device/feats.ts";
import { PATH_GAME } from "../../device/path.ts";
import { isUpdateHeld, useHoldUpdate } from "../../nav/hold-update.ts";
import { go } from "../../nav/router.ts";
import { type GamePageProps, withGame } from "../../parts/with-game.tsx";
import { skinOf } from "../../skins/skins.ts";
import { SOLVER_MISSING } from "../../solver/ask.ts";
import { Button } from "../../ui/button.tsx";
import { say, t } from "../../ui/language.tsx";
import { Failed } from "../../ui/states.tsx";
import { dayInWords } from "../../ui/text.tsx";
import { PAGE_MISSING, useModule } from "../../ui/use-module.ts";
import { useWaking } from "../../ui/use-waking.ts";
import { today } from "../../ui/waking.ts";
import { puzzleAddress, readPuzzleAddress, type Which } from "./address.ts";
import { answersTo, isForgotten, keepAnswer } from "./answers.ts";
import { DayPicker } from "./day-picker.tsx";
import { useDilemmas } from "./dilemmas.tsx";
import { PuzzleResult, stageName } from "./puzzle-result.tsx";
import { Quiz } from "./quiz.tsx";

/** A day's seed is its number, and practice has those past every date, so it never gives a day's puzzle away. */
const FIRST_PRACTICE_SEED = 10_000_000;

/** Time to share it, even if the day has ended. */
const RESULT_STAYS_MS = HOUR_MS;

/** From a stage's puzzle to the shared one, and for a child on the path the other way. */
function OtherPuzzle({ game, which }: { game: Game; which: Which }): VNode | null {
  const { path } = player.value;
  const stage = (!which.stage && game.id === PATH_GAME && path && currentStage(path)) || undefined;
  if (!stage && !which.stage) return null;
  return (
    <a class="button slim" href={puzzleAddress(game.id, { ...which, stage })}>
      {stage ? t("My stage's puzzle") : t("Everyone's puzzle")}
    </a>
  );
}

function Puzzle({ game, which, day }: { game: Game; which: Which; day: number }): VNode {
  const { stage, earlier, practice } = which;
  const seed = practice ? FIRST_PRACTICE_SEED + practice : day;
  const { value: extras, failed } = useModule(skinOf(game).loadExtras);
  const dilemmas = useDilemmas(game, extras && !extras.puzzle ? seed : null);
  const questions = useMemo(() => extras?.puzzle?.(seed, stage), [extras]) ?? dilemmas.questions;
  const feats = featsOf(player.value, game.id);
  const [practised, setPractised] = useState<readonly string[]>([]);
  useHoldUpdate(practised.length > 0);
  const answers = practice ? practised : answersTo(feats, { day, stage: stage?.id });
  const [shown, setShown] = useState(answers.length);
  const [newBadge, setNewBadge] = useState(false);
  const isOverdue = !practice && !earlier && day !== today();
  const showToday = (): void => go(puzzleAddress(game.id, { stage }), true);
  // One that is under way at midnight can be finished, and counts for its own day.
  const shownAt = useMemo(Date.now, [shown]);
  const isLeft = (): boolean => !questions?.[shown] && Date.now() - shownAt > RESULT_STAYS_MS;
  useWaking(() => isOverdue && !isUpdateHeld() && (answers.length === 0 || isLeft()) && showToday());
  const dated = day === today() ? t("Today's puzzle") : t("Puzzle of {date}", { date: dayInWords(dateOf(day)) });
  const title = practice ? t("Practice") : dated;
  const forgotten = !practice && isForgotten(feats, { day, stage: stage?.id });

  function onAnswer(answer: string): void {
    if (practice || !questions) {
      setPractised([...answers, answer]);
      return;
    }
    const puzzle = { day, stage: stage?.id, onItsDay: !earlier, questions };
    const won = changeDevice((draft) => {
      const person = personOf(draft, player.value.id);
      return person && keepAnswer(featsIn(person, game.id), puzzle, { index: shown, answer, today: today() });
    });
    if (won) setNewBadge(true);
  }

  function isDone(each: number): boolean {
    const puzzle = { day: each, stage: stage?.id };
    return isForgotten(feats, puzzle) || answersTo(feats, puzzle).length === questions?.length;
  }
  const tools = !practice && (
    <>
      {isOverdue ? (
        <Button look="slim primary" label={t("Today's puzzle")} onClick={showToday} />
      ) : (
        <DayPicker day={day} isDone={isDone} addressOf={(each) => puzzleAddress(game.id, { stage, earlier: each })} />
      )}
      {!isOverdue && <OtherPuzzle game={game} which={which} />}
    </>
  );
  return (
    <Quiz
      game={game}
      title={stage ? `${title} · ${stageName(stage)}` : title}
      subtitle={say(game.title)}
      anonymous={!!practice}
      tools={tools}
      questions={questions}
      fault={failed ? PAGE_MISSING : dilemmas.failed && SOLVER_MISSING}
      answers={answers}
      shown={forgotten ? Number.POSITIVE_INFINITY : shown}
      onShow={setShown}
      onAnswer={onAnswer}
      result={(all) =>
        forgotten ? (
          <p class="card puzzle-result">{t("You played on this day already. Pick another day to play more.")}</p>
        ) : (
          <PuzzleResult
            game={game}
            which={which}
            questions={all}
            answers={answers}
            day={day}
            days={feats.days}
            newBadge={newBadge}
            onLookBack={() => setShown(0)}
          />
        )
      }
    />
  );
}

/** The address is read once, so that midnight takes no puzzle away. House rules in it are ignored. */
function AddressedPuzzle({ game: { id }, query }: GamePageProps): VNode {
  const [opened] = useState(today);
  const read = useMemo(() => readPuzzleAddress(id, query, opened), []);
  const game = useMemo(() => unwrap(findGame({ game: id, rules: read.ok ? read.value.stage?.rules : undefined })), []);
  if (read.ok) return <Puzzle game={game} which={read.value} day={read.value.earlier ?? opened} />;
  return (
    <Failed title={t("There is no such puzzle")} message={say(read.error.why)}>
      <a class="button primary" href={puzzleAddress(id, {})}>
        {t("Today's puzzle")}
      </a>
    </Failed>
  );
}

export const PuzzlePage = withGame((props) => <AddressedPuzzle key={player.value.id} {...props} />);
