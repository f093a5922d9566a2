// A pair's game, on the one board. Whichever of the two is signed in here, the device plays for both.
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { PupilView } from "../../../../api/classes.ts";
import { AGAIN } from "../../../../classroom/pair-commands.ts";
import { at, sum } from "../../../../core/lists.ts";
import { multiplierOf } from "../../../../games/target-100/house-rules.ts";
import type { TargetPosition } from "../../../../games/target-100/position.ts";
import { type TargetGame, target100 } from "../../../../games/target-100/referee.ts";
import { firstNameOfBot } from "../../../../people/bots.ts";
import { Board } from "../../../board/board.tsx";
import type { Sitter } from "../../../board/seat-card.tsx";
import type { Skin } from "../../../board/skin.ts";
import { useSteps } from "../../../board/use-steps.ts";
import { Adding } from "../../../skins/target-100/adding.tsx";
import { targetSkin } from "../../../skins/target-100/skin.tsx";
import { say, t } from "../../../ui/language.tsx";
import { Alert } from "../../../ui/states.tsx";
import { useDraft } from "../../../ui/use-draft.ts";
import { Animal, called } from "../shared/names.tsx";
import type { PupilConnection } from "./connection.ts";
import { PupilMenu } from "./pupil-menu.tsx";
import type { SignIn } from "./sign-in.ts";

interface Props {
  readonly signIn: SignIn;
  readonly live: PupilConnection;
  readonly view: PupilView;
  readonly pair: NonNullable<PupilView["pair"]>;
}

/** How many steps lead to a position. */
function stepsTo({ results, hands, face }: TargetPosition): number {
  const turns = [...results.flatMap((result) => result.hands), ...hands].map(({ turns }) => turns.length);
  return 2 * sum(turns) + Number(face !== null);
}

/** The rounds whose results the pair has left behind, if only on their other device. */
function roundsLeft({ results, hands, face }: TargetPosition, people: number): number {
  const hasGoneOn = face !== null || hands.slice(0, people).some(({ turns }) => turns.length > 0);
  return results.length - Number(!hasGoneOn);
}

export function PairBoard({ signIn, live, view, pair }: Props): VNode {
  const id = `pair ${signIn.id} ${view.id} ${pair.game}`;
  // Rules change only with the lesson, and so with the game.
  const game = useMemo(() => target100(view.rules), []);
  const { steps, position } = useSteps(game, pair.moves);
  const [seen, setSeen] = useDraft(`seen:${id}`);
  const [sent, setSent] = useState<{ step: number; move: string } | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const pending = sent?.step === steps.length ? sent.move : undefined;

  function send(move: string): void {
    const made = { step: steps.length, move };
    setSent(made);
    setRefusal(null);
    live
      .moveInPair({ game: pair.game, ...made })
      .catch((error: Error) => setRefusal(error.message))
      .finally(() => setSent((latest) => (latest === made ? null : latest)));
  }

  const skin: Skin<TargetGame> = {
    ...targetSkin,
    sumFor({ rules }, before, move, asking) {
      const { total, bust } = at(before.hands, before.toMove ?? 0);
      if (before.face === null || bust) return null;
      return (
        <Adding
          sum={{ rules, total, face: before.face, multiplier: multiplierOf(move) }}
          onAnswer={(answer) => live.answerInPair({ game: pair.game, step: stepsTo(before), answer })}
          {...asking}
        />
      );
    },
  };
  const pupils = pair.names.map(
    (name): Sitter => ({ name: called(name), mine: true, picture: <Animal name={name} /> }),
  );
  const computer: Sitter = { name: say(firstNameOfBot("beginner")), mine: false, bot: "beginner" };
  return (
    <Board
      id={id}
      game={game}
      skin={skin}
      steps={steps}
      sitters={[...pupils, computer].slice(0, game.seats)}
      seen={Math.max(Number(seen), roundsLeft(position as TargetPosition, pupils.length))}
      pending={pending}
      coachable={false}
      switches={view.switches}
      endings={[{ label: t("Play again"), enabled: !pending, run: () => send(AGAIN) }]}
      tools={<PupilMenu signIn={signIn} />}
      notices={<Alert message={refusal ?? (live.reconnecting && t("Reconnecting… Your place is safe."))} />}
      onMove={send}
      onSeen={(rounds) => setSeen(String(rounds))}
    />
  );
}
