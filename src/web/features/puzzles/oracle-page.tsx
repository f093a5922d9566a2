import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { at, range } from "../../../core/lists.ts";
import { sentences, type Words } from "../../../core/message.ts";
import { unwrap } from "../../../core/result.ts";
import { findGame } from "../../../games/registry.ts";
import {
  answerChoice,
  beginChallenge,
  type Challenge,
  GOOD,
  MULTIPLY,
  newOracleProgress,
  ORACLE_LEVELS,
  type OracleProgress,
  outcomeOf,
  STARS,
  searchFor,
  type Wanted,
} from "../../../learning/oracle.ts";
import { currentStage } from "../../../learning/progress.ts";
import { tellPlayer } from "../../board/aloud.ts";
import { BotFace } from "../../board/bot-face.tsx";
import { Next } from "../../board/next.tsx";
import type { Question } from "../../board/skin.ts";
import { Confetti } from "../../board/victory.tsx";
import { player } from "../../device/device.ts";
import { changeProgress, PATH_GAME, progressOf } from "../../device/path.ts";
import { SOLVER_MISSING, useAnswer } from "../../solver/ask.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { msg, say, t } from "../../ui/language.tsx";
import { usePage } from "../../ui/page.tsx";
import { randomWord } from "../../ui/random.ts";
import { dilemmaQuestion } from "./dilemmas.tsx";
import { PathLink, Quiz, scoreOf } from "./quiz.tsx";

const game = unwrap(findGame({ game: PATH_GAME }));

function change(act: (draft: OracleProgress) => void): void {
  changeProgress(player.value.id, (draft) => {
    draft.oracle ??= newOracleProgress();
    act(draft.oracle);
  });
}

const begin = (): void => change((draft) => beginChallenge(draft, randomWord()));

/** What the coach's reason leaves unsaid. */
function lessonOf({ best, twist }: Wanted): Words {
  return sentences(
    best === MULTIPLY && msg("The small number would too often leave you behind."),
    twist === "rival" && msg("Their hand changes the answer here."),
  );
}

function verdictOn(challenge: Challenge): Words {
  const { level, stars } = challenge;
  const aim = msg("Get {count} right to win a star.", { count: GOOD });
  return {
    passed:
      level === ORACLE_LEVELS
        ? msg("You passed the top level! Play it as often as you like.")
        : msg("You passed level {level}!", { level }),
    star: msg("You won a star!"),
    near: sentences(msg("So close!"), stars > 0 ? msg("You keep your stars.") : aim),
    missed: sentences(stars > 0 && msg("Your stars start again."), aim),
    back: msg("Those were tricky. Let's go back one level and warm up."),
  }[outcomeOf(challenge)];
}

/** Every level, and the stars won at the one to be tried next. */
function Standing({ progress: { level, best, stars } }: { progress: OracleProgress }): VNode {
  return (
    <>
      <p
        class="oracle-levels"
        role="img"
        aria-label={t("Levels passed: {best} of {all}", { best, all: ORACLE_LEVELS })}
      >
        {range(ORACLE_LEVELS).map((index) => (
          <span key={index} data-done={index < best} data-next={index + 1 === level}>
            {index < best ? <Icon name="check" /> : say(index + 1)}
          </span>
        ))}
      </p>
      <p class="oracle-stars">
        {t("Level {level}", { level })}
        <span role="img" aria-label={t("Stars: {stars} of {all}", { stars, all: STARS })}>
          {range(STARS).map((index) => (
            <span key={index} data-won={index < stars}>
              <Icon name="star" />
            </span>
          ))}
        </span>
      </p>
    </>
  );
}

function Welcome({ progress }: { progress: OracleProgress | null }): VNode {
  const words = progress
    ? t("Ten choices, and no luck. Pick the best move {count} times to win a star. Three stars pass a level.", {
        count: GOOD,
      })
    : t("Oracle is waiting for you at the top of the path. Pass the last stage, and you can play here.");
  useEffect(() => tellPlayer(words), [words]);
  usePage(t("Oracle's challenge"));
  return (
    <div class="board fills-screen">
      <section class="card puzzle-result oracle">
        <BotFace strength="perfect" feeling="glad" />
        <h1>{t("Oracle's challenge")}</h1>
        <p>{words}</p>
        {progress && <Standing progress={progress} />}
        {progress && <Button look="primary" label={t("Start")} onClick={begin} />}
        <PathLink look={progress ? "slim" : "primary"} />
      </section>
    </div>
  );
}

interface Props {
  readonly progress: OracleProgress;
  readonly challenge: Challenge;
}

function Result(props: Props & { questions: readonly Question[]; onLookBack(): void }): VNode {
  const { progress, challenge } = props;
  const { score } = scoreOf(props.questions, challenge.answers);
  const [verdict, outcome] = [say(verdictOn(challenge)), outcomeOf(challenge)];
  useEffect(() => tellPlayer(`${score}. ${verdict}`), []);
  return (
    <section class="card puzzle-result oracle">
      <h2>
        <BotFace strength="perfect" feeling={outcome === "passed" ? "amazed" : outcome === "star" ? "glad" : "calm"} />
        {score}
      </h2>
      <p>{verdict}</p>
      <Standing progress={progress} />
      <Next label={t("Ten more")} run={begin} />
      <div class="row">
        <Button look="slim" label={t("Look at my answers")} onClick={props.onLookBack} />
        <PathLink look="slim" />
      </div>
      {outcome === "passed" && <Confetti />}
    </section>
  );
}

function TenChoices({ progress, challenge }: Props): VNode {
  const { seed, level, answers } = challenge;
  const search = searchFor(challenge);
  const { answer: choices, failed } = useAnswer("choices", game, search);
  const [shown, setShown] = useState(answers.length);
  return (
    <Quiz
      game={game}
      title={t("Oracle's challenge")}
      subtitle={t("Level {level}", { level })}
      questions={choices?.map((choice, index) => dilemmaQuestion(game, choice, lessonOf(at(search.wanted, index))))}
      fault={failed && SOLVER_MISSING}
      answers={answers}
      shown={shown}
      onShow={setShown}
      onAnswer={(move) => change((draft) => answerChoice(draft, { seed, index: shown, move }, Date.now()))}
      result={(all) => (
        <Result progress={progress} challenge={challenge} questions={all} onLookBack={() => setShown(0)} />
      )}
    />
  );
}

export function OraclePage(): VNode {
  const path = progressOf(player.value);
  const progress = currentStage(path) ? null : (path.oracle ?? newOracleProgress());
  if (!progress?.challenge) return <Welcome progress={progress} />;
  const { challenge } = progress;
  return <TenChoices key={`${player.value.id} ${challenge.seed}`} progress={progress} challenge={challenge} />;
}
