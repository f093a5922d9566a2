// Playing a piece of homework.
import "./pupil.css";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { HomeworkView } from "../../../../api/term.ts";
import { at } from "../../../../core/lists.ts";
import { named, type Words } from "../../../../core/message.ts";
import { type Hand, handOf, scoreOf } from "../../../../games/target-100/hand.ts";
import { pointsOf } from "../../../../games/target-100/house-rules.ts";
import { hindsight } from "../../../../games/target-100/solo.ts";
import { type Action, Actions } from "../../../board/actions.tsx";
import { Next } from "../../../board/next.tsx";
import { useSettled } from "../../../board/use-settled.ts";
import { Confetti } from "../../../board/victory.tsx";
import { Adding } from "../../../skins/target-100/adding.tsx";
import { OpenBoard } from "../../../skins/target-100/open-board.tsx";
import { askChoice, choiceButton, OwnHand, type Said, tellTotal } from "../../../skins/target-100/own-hand.tsx";
import { chosenDayInWords } from "../../../ui/date-field.ts";
import { useTask } from "../../../ui/form.tsx";
import { msg, rich, Say, t } from "../../../ui/language.tsx";
import { usePage } from "../../../ui/page.tsx";
import { Alert } from "../../../ui/states.tsx";
import { useDraft } from "../../../ui/use-draft.ts";
import { Animal, called, SeatName, subjectOf } from "../shared/names.tsx";

/** Whoever referees: a server, or the pupil's own device. */
interface Acts {
  take(step: number, multipliers: readonly number[]): Promise<void>;
  answer(typed: string, step: number): void;
}

/** The last step's sum. */
interface OpenSum {
  readonly id: string;
  /** From the step until the pupil has answered and gone on, through any reload. */
  readonly isOpen: boolean;
  readonly isTried: boolean;
  answer(typed: string): void;
  finish(): void;
}

function useOpenSum(acts: Acts, { id, pupil, step, sumOwed }: HomeworkView): OpenSum {
  const whose = `${id} ${pupil.id}`;
  // The referee calls a sum answered from its first try, right or wrong.
  const [triedAt, setTriedAt] = useDraft(`sum:${whose}`);
  const [finishedAt, setFinishedAt] = useState(-1);
  const isTried = triedAt === String(step);
  return {
    id: `${whose} ${step}`,
    isOpen: isTried || (sumOwed && finishedAt !== step),
    isTried,
    answer(typed) {
      setTriedAt(String(step));
      acts.answer(typed, step - 1);
    },
    finish() {
      setTriedAt("");
      setFinishedAt(step);
    },
  };
}

interface Props {
  readonly view: HomeworkView;
  /** The round or board on show. */
  readonly index: number;
  /** A step is on its way to the referee. */
  readonly busy: boolean;
  readonly next: VNode;
  readonly sum: OpenSum;
  take(multipliers: readonly number[]): void;
}

const madeIn = ({ rounds }: HomeworkView, index: number): number[] =>
  at(rounds, index).multipliers.flatMap((by) => by ?? []);

function doneIn({ rounds, rules }: HomeworkView): number {
  return rounds.filter(({ multipliers }) => multipliers.length === rules.rolls).length;
}

function Round({ view, index, busy, next, take, sum }: Props): VNode {
  const { rules, step, adding, skill } = view;
  const { faces } = at(view.rounds, index);
  const [rolledAt, setRolledAt] = useState(-1);
  const [isAside, setAside] = useState(false);
  const made = madeIn(view, index);
  // The board waits for the sum, or it would give the answer away.
  const multiplier = sum.isOpen ? made.pop() : undefined;
  const hand = handOf(rules, faces, made);
  const rolled = rolledAt === step || multiplier !== undefined;
  const { shown, tumbling } = useSettled({ faces: faces.slice(0, made.length + Number(rolled)) });
  const face = shown.faces.at(-1) ?? null;
  const choosing = rolled && !tumbling && face !== null;
  const asks = skill === "ten-times" ? "worth" : "sum";
  const over = made.length === rules.rolls;

  const choice = (rolledFace: number, by: number): Action => ({
    ...choiceButton(rules, hand, rolledFace, by, !adding && !skill),
    enabled: !busy,
    run: () => take([by]),
  });
  const rolling = { label: t("Roll Die"), enabled: !tumbling, run: () => setRolledAt(step) };
  // Closing a sum that has no answer only puts it aside.
  const backToSum = { label: t("Back to the sum"), enabled: true, run: () => setAside(false) };
  const actions = sum.isOpen ? [backToSum] : choosing ? rules.multipliers.map((by) => choice(face, by)) : [rolling];
  const said: Said = over
    ? [tellTotal(hand), msg("The best these rolls allowed was {best}.", { best: scoreOf(hindsight(rules, faces)) })]
    : multiplier !== undefined
      ? [
          asks === "worth"
            ? tellTotal(hand)
            : msg("You chose {points}", { points: pointsOf(at(faces, made.length), multiplier) }),
          msg("Do the sum to go on."),
        ]
      : choosing
        ? askChoice(face)
        : [
            skill && made.length === 0 ? msg("These rolls are picked for practice") : tellTotal(hand),
            msg("Get close to {target}, but don't go over.", { target: rules.target }),
          ];
  return (
    <>
      <OwnHand
        rules={rules}
        head={<SeatName name={view.pupil.name} />}
        hand={hand}
        face={face}
        choosing={choosing}
        tumbling={tumbling}
        won={false}
        said={said}
        moment={step}
      >
        {over ? next : <Actions actions={actions} />}
      </OwnHand>
      {multiplier !== undefined && !isAside && (
        <Adding
          sum={{
            rules,
            total: hand.total,
            face: at(faces, made.length),
            multiplier: asks === "worth" ? 10 : multiplier,
            asks,
          }}
          id={sum.id}
          putsAside={!sum.isTried}
          onAnswer={sum.answer}
          onDone={sum.isTried ? sum.finish : () => setAside(true)}
        />
      )}
    </>
  );
}

function Board({ view, index, next, take }: Props): VNode {
  const { faces } = at(view.rounds, index);
  const made = madeIn(view, index);
  return (
    <OpenBoard
      id={`${view.id} ${view.pupil.id} ${index}`}
      rules={view.rules}
      board={{ faces, par: scoreOf(hindsight(view.rules, faces)) }}
      answer={made.length > 0 ? made : undefined}
      next={next}
      onAnswer={take}
    />
  );
}

/** `said` is what has become of the work. */
export function AllDone({
  view,
  said,
  children,
}: {
  view: HomeworkView;
  said: string;
  children: ComponentChildren;
}): VNode {
  const hands = view.rounds.map(({ faces, multipliers }): Hand => handOf(view.rules, faces, multipliers));
  return (
    <section class="card handed-in">
      <Animal name={view.pupil.name} />
      <h2 class="wraps">{rich("All done, {name}!", { name: named(called(view.pupil.name)) })}</h2>
      <p>
        {said}{" "}
        {view.unanswered > 0 &&
          t("{count, plural, one {# sum has} other {# sums have}} no answer.", { count: view.unanswered })}
      </p>
      <p class="row keypad">
        {hands.map(({ bust, total }, index) => (
          <span key={index} class="tag">
            {bust ? t("bust") : t("{total} out of {target}", { total, target: view.rules.target })}
          </span>
        ))}
      </p>
      {children}
      {view.unanswered === 0 && <Confetti />}
    </section>
  );
}

function headingOf(view: HomeworkView): Words {
  const { dueDay, dueAt } = view;
  return (
    subjectOf(view) ?? (dueAt ? msg("Homework for {date}", { date: chosenDayInWords(dueDay, dueAt) }) : msg("Homework"))
  );
}

interface BoardProps {
  readonly view: HomeworkView;
  readonly acts: Acts;
  readonly menu: VNode;
  readonly warning: string | false;
  /** What follows the last round. */
  readonly children: ComponentChildren;
}

export function HomeworkBoard({ view, acts, menu, warning, children }: BoardProps): VNode {
  const { step, count, kind, rules } = view;
  const task = useTask();
  const sum = useOpenSum(acts, view);
  // The last step's round or board stays on show until the pupil goes on from it.
  const [wentOnAt, setWentOnAt] = useState(sum.isOpen ? -1 : step);
  const index =
    wentOnAt === step ? doneIn(view) : Math.floor(Math.max(0, step - 1) / (kind === "boards" ? 1 : rules.rolls));
  usePage(t("Homework"));

  const Piece = kind === "boards" ? Board : Round;
  return (
    <div class={index < count ? "board fills-screen" : "board"}>
      <div class="board-bar">
        <h1>
          <span class="game-name wraps">
            <Say words={headingOf(view)} />
          </span>{" "}
          {index < count && <span class="round-name">{t("{step} of {last}", { step: index + 1, last: count })}</span>}
        </h1>
        {kind === "boards" && <bdi class="tag wrapping">{called(view.pupil.name)}</bdi>}
        {menu}
      </div>
      <Alert message={task.error ?? warning} />
      {index < count ? (
        <Piece
          key={index}
          view={view}
          index={index}
          busy={task.busy}
          take={(multipliers) => task.run(() => acts.take(step, multipliers))}
          sum={sum}
          next={<Next label={t("Next")} run={() => setWentOnAt(step)} />}
        />
      ) : (
        children
      )}
    </div>
  );
}
