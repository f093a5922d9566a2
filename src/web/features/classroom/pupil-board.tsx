import "./classroom.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PupilView } from "../../../api/classes.ts";
import { counted } from "../../../core/lists.ts";
import { EMPTY_HAND } from "../../../games/target-100/hand.ts";
import { moveFor, pointsOf } from "../../../games/target-100/house-rules.ts";
import { target100 } from "../../../games/target-100/referee.ts";
import { type Action, Actions } from "../../board/actions.tsx";
import { Tumbler } from "../../board/tumbler.tsx";
import { Adding, type Sum } from "../../skins/target-100/adding.tsx";
import { HandView } from "../../skins/target-100/hand-view.tsx";
import { previewChoice } from "../../skins/target-100/preview.ts";
import { announce } from "../../ui/announcer.tsx";
import { usePage } from "../../ui/page.ts";
import { Alert } from "../../ui/states.tsx";
import { splitInWords } from "./split.tsx";
import type { LiveClass } from "./use-class.ts";
import { useSettled } from "./use-settled.ts";

function wordsFor(view: PupilView): [headline: string, detail: string] {
  const { phase, hand, choice, closest, faces } = view;
  const face = faces.at(-1) ?? 0;
  if (!hand) return ["You're in!", "You join in at the next round."];
  if (phase === "ready") return ["You're in!", "Wait for your teacher to roll."];
  if (phase === "choosing") {
    return choice === null
      ? [`The die shows ${face}`, "What will you make it?"]
      : [`You chose ${pointsOf(face, choice)}`, "You can change your mind until your teacher moves on."];
  }
  const own = hand.bust ? "You went bust" : `You have ${hand.total}`;
  if (phase === "shown") return [own, splitInWords(view)];
  return hand.total === closest
    ? ["You were the closest!", `${own}.`]
    : [own, closest === null ? "So did everyone else." : `The closest was ${closest}.`];
}

export function PupilBoard({ live, latest }: { live: LiveClass<PupilView>; latest: PupilView }): VNode {
  const { shown: view, tumbling } = useSettled(latest);
  const { rules, hand, beat, switches } = view;
  const game = target100(rules);
  const face = view.faces.at(-1) ?? null;
  const [sum, setSum] = useState<Sum | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const [headline, detail] = wordsFor(view);
  usePage("My class");
  useEffect(() => announce(`${headline.replace(/[^!]$/, "$&.")} ${detail}`), [headline, detail, beat]);
  useEffect(() => {
    if (view.phase !== "choosing") return;
    setSum(null);
    setRefusal(null);
  }, [beat]);

  const choosing = view.phase === "choosing" && hand !== null && face !== null;
  const actions = rules.multipliers.map(
    (multiplier): Action => ({
      label: game.narrator.moveName(moveFor(multiplier)),
      preview:
        choosing && !switches.hidePreviews && !switches.adding
          ? previewChoice(rules, hand, face, moveFor(multiplier))
          : null,
      enabled: choosing && !tumbling,
      chosen: view.choice === multiplier,
      quiet: view.choice !== null && view.choice !== multiplier,
      run() {
        live.send({ multiplier, beat }).catch((error: Error) => setRefusal(error.message));
        if (switches.adding && choosing && !hand.bust)
          setSum({ total: hand.total, points: pointsOf(face, multiplier), target: rules.target });
      },
    }),
  );

  return (
    <div class="board fills-screen">
      <div class="board-bar">
        <h1>
          {game.name} <span class="round-name">Round {view.round}</span>
        </h1>
        <span class="tag">{counted(view.wins, "round")} won</span>
      </div>
      <Alert message={refusal ?? (live.error && "Reconnecting… Your place is safe.")} />
      <div class="table-top pupil" data-game="target-100">
        <div class="seat" data-seat="0">
          <div class="seat-head">
            <bdi class="seat-name">{view.name}</bdi>
          </div>
          <HandView rules={rules} hand={hand ?? EMPTY_HAND} face={choosing ? face : null} />
        </div>
        <div class="centre">
          <Tumbler game={game} face={face} tumbling={tumbling} />
          <div class="message">
            <h2>{headline}</h2>
            <p>{detail}</p>
          </div>
          <div class="controls">
            <Actions actions={actions} />
          </div>
        </div>
      </div>
      {sum && <Adding sum={sum} onDone={() => setSum(null)} />}
    </div>
  );
}
