import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Dilemma } from "../../../analysis/puzzles.ts";
import { at } from "../../../core/lists.ts";
import { sentences, type Words } from "../../../core/message.ts";
import { unwrap } from "../../../core/result.ts";
import { type Game, ROLL } from "../../../games/game.ts";
import { trace } from "../../../games/play.ts";
import { Actions } from "../../board/actions.tsx";
import { tellPlayer } from "../../board/aloud.ts";
import { Options } from "../../board/coach.tsx";
import type { Question } from "../../board/skin.ts";
import { sceneAt } from "../../board/stage.ts";
import { TableTop } from "../../board/table-top.tsx";
import { defaultNames, shownName } from "../../device/shown-name.ts";
import { skinOf } from "../../skins/skins.ts";
import { useAnswer } from "../../solver/ask.ts";
import { msg, say, t } from "../../ui/language.tsx";
import { usePause } from "../../ui/use-pause.ts";

interface Props {
  readonly game: Game;
  readonly dilemma: Dilemma;
  readonly lesson: Words;
  readonly answer: string | undefined;
  readonly next: VNode;
  onAnswer(move: string): void;
}

function DilemmaBoard({ game, dilemma: { steps, advice }, lesson, answer, next, onAnswer }: Props): VNode {
  const scene = sceneAt(steps, unwrap(trace(game, steps)), steps.length);
  const { toMove, legal, round } = scene.position;
  const skin = skinOf(game);
  const best = game.narrator.moveName(advice.best ?? at(legal, 0));
  const verdict =
    answer === advice.best ? msg("Right! {best} is best.", { best }) : msg("{best} was better.", { best });
  const question = skin.question(game, scene.position);
  const reason = sentences(advice.reason, lesson);
  // An answer is for good, and its buttons come where "Next" was.
  const ready = usePause(true);
  useEffect(() => tellPlayer(say(answer ? sentences(verdict, reason) : question)), [answer]);
  const sitters = defaultNames(game).map((name, seat) => ({
    name: seat === toMove ? t("You") : game.seats === 2 ? t("Other player") : shownName(game, name),
    mine: seat === toMove,
  }));
  return (
    <TableTop
      game={game}
      skin={skin}
      // A die is on show only while it waits for the choice.
      scene={legal.includes(ROLL) ? { ...scene, face: null } : scene}
      sitters={sitters}
      headline={answer ? verdict : question}
      detail={
        answer ? (
          <span class="coach">
            <Options game={game} advice={advice} />
            {say(reason)}
          </span>
        ) : (
          t("It is round {round}. Which gives you the better chance?", { round })
        )
      }
    >
      {answer ? (
        next
      ) : (
        <Actions
          actions={legal.map((move) => ({
            label: say(game.narrator.moveName(move)),
            preview: legal.includes(ROLL) ? null : skin.preview(game, scene.position, move),
            enabled: ready,
            run: () => onAnswer(move),
          }))}
        />
      )}
    </TableTop>
  );
}

/** `lesson` follows the coach's reason. */
export function dilemmaQuestion(game: Game, dilemma: Dilemma, lesson: Words = ""): Question {
  return {
    isRight: (answer) => answer === dilemma.advice.best,
    mark: (answer) => (answer === dilemma.advice.best ? "⭐" : "🟤"),
    show: (answer, onAnswer, next) => (
      <DilemmaBoard game={game} dilemma={dilemma} lesson={lesson} answer={answer} next={next} onAnswer={onAnswer} />
    ),
  };
}

/** A puzzle of close choices, which the solver can find in any game. A null seed asks for none. */
export function useDilemmas(game: Game, seed: number | null): { questions: Question[] | undefined; failed: boolean } {
  const { answer: dilemmas, failed } = useAnswer("dilemmas", game, seed);
  return { questions: dilemmas?.map((dilemma) => dilemmaQuestion(game, dilemma)), failed };
}
