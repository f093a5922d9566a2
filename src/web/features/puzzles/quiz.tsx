// The frame around a run of questions, for the puzzles and for Oracle's challenge.
import "./puzzles.css";
import { type ComponentChildren, Fragment, type VNode } from "preact";
import { at } from "../../../core/lists.ts";
import type { Words } from "../../../core/message.ts";
import type { Game } from "../../../games/game.ts";
import { RulesButton } from "../../board/how-to-play.tsx";
import { Next } from "../../board/next.tsx";
import type { Question } from "../../board/skin.ts";
import { player } from "../../device/device.ts";
import { shownPerson } from "../../device/shown-name.ts";
import { to } from "../../nav/addresses.ts";
import { everybody } from "../../parts/who-plays.tsx";
import { skinOf } from "../../skins/skins.ts";
import { say, t } from "../../ui/language.tsx";
import { usePage } from "../../ui/page.tsx";
import { Alert, Waiting } from "../../ui/states.tsx";

export function PathLink({ look = "" }: { look?: string }): VNode {
  return (
    <a class={`button ${look}`} href={to("path")}>
      {t("Go to the path")}
    </a>
  );
}

export function scoreOf(
  questions: readonly Question[],
  answers: readonly string[],
): { marks: string; right: number; score: string } {
  const marks = questions.map(({ mark }, index) => mark(at(answers, index))).join("");
  const right = questions.filter(({ isRight }, index) => isRight(at(answers, index))).length;
  return { marks, right, score: t("{right} out of {all}", { right, all: questions.length }) };
}

interface Props {
  readonly game: Game;
  readonly title: string;
  /** Beside the title, once the questions are over. */
  readonly subtitle: string;
  /** Nothing is kept, so it does not matter who plays. */
  readonly anonymous?: boolean;
  /** Buttons for the bar. */
  readonly tools?: ComponentChildren;
  /** Undefined until they have loaded, which `fault` may prevent. */
  readonly questions: readonly Question[] | undefined;
  readonly fault: Words | false;
  readonly answers: readonly string[];
  readonly shown: number;
  onShow(index: number): void;
  onAnswer(answer: string): void;
  /** What follows the last question. */
  result(questions: readonly Question[]): VNode;
}

export function Quiz(props: Props): VNode {
  const { game, title, questions, fault, shown } = props;
  const skin = skinOf(game);
  usePage(title, skin.mood);

  function content(all: readonly Question[]): VNode {
    const question = all[shown];
    if (!question) return props.result(all);
    const label = shown + 1 < all.length ? t("Next") : t("See how I did");
    const next = <Next label={label} run={() => props.onShow(shown + 1)} />;
    return <Fragment key={shown}>{question.show(props.answers[shown], props.onAnswer, next)}</Fragment>;
  }

  return (
    <div class="board fills-screen puzzle">
      <div class="board-bar">
        <h1>
          <span class="game-name">{title}</span>{" "}
          <span class="round-name">
            {questions?.[shown] ? t("{step} of {last}", { step: shown + 1, last: questions.length }) : props.subtitle}
          </span>
        </h1>
        {everybody().length > 1 && !props.anonymous && <bdi class="tag wrapping">{shownPerson(player.value)}</bdi>}
        <div class="puzzle-tools">
          {props.tools}
          <RulesButton game={game} skin={skin} />
        </div>
      </div>
      {questions ? content(questions) : fault ? <Alert message={say(fault)} /> : <Waiting />}
    </div>
  );
}
