import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { PupilView } from "../../../../api/classes.ts";
import { EMPTY_HAND, type Hand, handOf } from "../../../../games/target-100/hand.ts";
import { pointsOf } from "../../../../games/target-100/house-rules.ts";
import { target100 } from "../../../../games/target-100/referee.ts";
import { type Action, Actions } from "../../../board/actions.tsx";
import { withStop } from "../../../board/table-top.tsx";
import { useSettled } from "../../../board/use-settled.ts";
import type { PageProps } from "../../../nav/router.ts";
import { Adding } from "../../../skins/target-100/adding.tsx";
import { askChoice, choiceButton, OwnHand, type Said, tellTotal } from "../../../skins/target-100/own-hand.tsx";
import type { Sum } from "../../../skins/target-100/sum-field.tsx";
import { msg, say, t } from "../../../ui/language.tsx";
import { usePage } from "../../../ui/page.tsx";
import { Alert } from "../../../ui/states.tsx";
import { useDraft } from "../../../ui/use-draft.ts";
import { useConnection } from "../shared/connection.ts";
import { SeatName } from "../shared/names.tsx";
import { splitInWords } from "../shared/split.ts";
import { PupilConnection } from "./connection.ts";
import { PairGame } from "./pair-game.tsx";
import { HomeworkLinks, PupilMenu } from "./pupil-menu.tsx";
import type { SignIn } from "./sign-in.ts";
import { type PupilProps, Sharers, ShutOut, SignedIn } from "./sign-in-page.tsx";

function wordsFor(view: PupilView, asks: boolean): Said {
  const { phase, hand, choice, closest, faces } = view;
  const face = faces.at(-1) ?? 0;
  if (view.away && (!hand || phase === "ready"))
    return [
      asks ? msg("Are you here for the lesson?") : msg("Joining…"),
      msg("You only play when you are in class."),
      true,
    ];
  if (view.inPairs) return [msg("You're in!"), msg("Your teacher will give you a partner."), true];
  if (!hand) return [msg("You're in!"), msg("You join in at the next round."), true];
  if (phase === "ready") return [msg("You're in!"), msg("Wait for your teacher to roll."), true];
  if (phase === "choosing" && hand.bust) return [tellTotal(hand), msg("You play again in the next round.")];
  if (phase === "choosing") {
    if (choice === null) return askChoice(face);
    return [
      msg("You chose {points}", { points: pointsOf(face, choice) }),
      msg("You can change your mind until your teacher moves on."),
    ];
  }
  const own = tellTotal(hand);
  if (phase === "shown") return [own, splitInWords(view)];
  return hand.total === closest
    ? [msg("You were the closest!"), withStop(own), true]
    : [own, closest === null ? msg("So did everyone else.") : msg("The closest was {closest}.", { closest })];
}

/** The sum of a choice for the roll on show, and the lesson as it was then. A later view would give the answer away. */
function beforeSum(
  view: PupilView,
  multiplier: number,
  isOnItsWay: boolean,
): { sum: Sum; view: PupilView } | undefined {
  const { rules, faces, hand } = view;
  const made = hand?.turns.map((turn) => turn.multiplier) ?? [];
  const [turn, face] = [faces.length - 1, faces.at(-1)];
  // The choices may have been shown before this one arrived, or a restore may have taken it away.
  const taken = made[turn] ?? (isOnItsWay ? multiplier : view.choice);
  if (!hand || face === undefined || taken !== multiplier) return undefined;
  const before = handOf(rules, faces, made.slice(0, turn));
  return {
    sum: { rules, total: before.total, face, multiplier },
    view: {
      ...view,
      phase: "choosing",
      beat: view.rolledOn ?? view.beat,
      hand: before,
      choice: multiplier,
      closest: null,
    },
  };
}

/** The lesson waits during pair play, so a pupil who has no pair yet sees none of it. */
function withoutLesson(view: PupilView): PupilView {
  return { ...view, phase: "ready", faces: [], hand: null, choice: null, closest: null, rolledOn: null };
}

function PupilBoard({ signIn, live, latest }: { signIn: SignIn; live: PupilConnection; latest: PupilView }): VNode {
  const { shown, tumbling } = useSettled(latest);
  const whose = `${signIn.id} ${latest.id}`;
  const [open, setOpen] = useDraft(`sum:${whose}`);
  const [openOn, chosen] = open.split(" ");
  const [onTheirWay, setOnTheirWay] = useState(0);
  const isOpen = openOn === String(shown.rolledOn) && !tumbling;
  const held = isOpen ? beforeSum(shown, Number(chosen), onTheirWay > 0) : undefined;
  const view = held?.view ?? shown;
  const { rules, hand, beat, switches, phase } = view;
  usePage(t("My class"));
  const face = view.faces.at(-1) ?? null;
  const [refusal, setRefusal] = useState<string | null>(null);
  useEffect(() => void (phase === "choosing" && setRefusal(null)), [beat]);

  const choices = (own: Hand, rolled: number): Action[] =>
    rules.multipliers.map((multiplier) => ({
      ...choiceButton(rules, own, rolled, multiplier, !switches.hidePreviews && !switches.adding),
      enabled: !tumbling,
      chosen: view.choice === multiplier,
      quiet: view.choice !== null && view.choice !== multiplier,
      run() {
        setOnTheirWay((count) => count + 1);
        live
          .choose(multiplier, beat)
          .catch((error: Error) => {
            setRefusal(error.message);
            setOpen("");
          })
          .finally(() => setOnTheirWay((count) => count - 1));
        if (switches.adding) setOpen(`${view.rolledOn} ${multiplier}`);
      },
    }));

  const asks = live.attendance.asks.value;
  const waiting = phase === "ready" || !hand;
  // A page that opens on a class at rest is probably at home. So is one whose pupil has been gone since the bell.
  const opened = useRef(view).current;
  const betweenLessons =
    (waiting && (view.round === 1 || asks)) || (beat === opened.beat && (waiting || phase === "over" || opened.away));
  const choosing = phase === "choosing" && hand !== null && !hand.bust && face !== null;
  return (
    <div class="board fills-screen">
      <div class="board-bar">
        <h1>
          <span class="game-name">{say(target100(rules).title)}</span>{" "}
          <span class="round-name">{t("Round {round}", { round: view.round })}</span>
        </h1>
        <span class="tag">{t("{wins, plural, one {# round won} other {# rounds won}}", { wins: view.wins })}</span>
        <PupilMenu signIn={signIn} />
      </div>
      <Alert message={refusal ?? (live.reconnecting && t("Reconnecting… Your place is safe."))} />
      <OwnHand
        rules={rules}
        head={<SeatName name={view.name} />}
        hand={hand ?? EMPTY_HAND}
        face={face}
        choosing={choosing}
        tumbling={tumbling}
        won={hand?.total === view.closest}
        said={wordsFor(view, asks)}
        moment={beat}
      >
        {choosing && <Actions actions={choices(hand, face)} />}
        {waiting && asks && (
          <Actions actions={[{ label: t("I'm here"), enabled: true, run: () => live.attendance.acted() }]} />
        )}
        {waiting && <Sharers signIn={signIn} />}
        {betweenLessons && <HomeworkLinks signIn={signIn} />}
      </OwnHand>
      {held && (
        <Adding
          sum={held.sum}
          id={`${whose} ${beat}`}
          onAnswer={(answer) => live.answer(answer, beat)}
          onDone={() => setOpen("")}
        />
      )}
    </div>
  );
}

function InClass({ signIn, pupil }: PupilProps): VNode {
  const live = useConnection(
    () => new PupilConnection({ id: signIn.id, pupil }, signIn.isAssumed, signIn.view?.lesson),
  );
  if (!live.view) return <ShutOut signIn={signIn} load={live} />;
  const { view } = live;
  if (view.pair) return <PairGame key={view.pair.game} signIn={signIn} live={live} view={view} pair={view.pair} />;
  return (
    <PupilBoard key={view.inPairs} signIn={signIn} live={live} latest={view.inPairs ? withoutLesson(view) : view} />
  );
}

export function PupilPage({ params: { id = "" } }: PageProps): VNode {
  return (
    <SignedIn id={id} forLesson>
      {(props) => <InClass {...props} />}
    </SignedIn>
  );
}
