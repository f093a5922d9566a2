import "./classroom.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PupilView } from "../../../api/classes.ts";
import { sentences, type Words } from "../../../core/message.ts";
import { EMPTY_HAND } from "../../../games/target-100/hand.ts";
import { moveFor, pointsOf } from "../../../games/target-100/house-rules.ts";
import { target100 } from "../../../games/target-100/referee.ts";
import { type Action, Actions } from "../../board/actions.tsx";
import { tellPlayer } from "../../board/aloud.ts";
import { withStop } from "../../board/table-top.tsx";
import { Tumbler } from "../../board/tumbler.tsx";
import { skinOf } from "../../skins/skins.ts";
import { Adding, type Sum } from "../../skins/target-100/adding.tsx";
import { HandView } from "../../skins/target-100/hand-view.tsx";
import { ChoicePicture } from "../../skins/target-100/pictures.tsx";
import { previewChoice } from "../../skins/target-100/preview.tsx";
import { msg, say, t } from "../../ui/language.tsx";
import { usePage } from "../../ui/page.ts";
import { Alert } from "../../ui/states.tsx";
import { splitInWords } from "./split.tsx";
import type { PupilsClass } from "./use-class.ts";
import { useSettled } from "./use-settled.ts";

/** An exclamation needs no full stop when it is read out. */
function wordsFor(view: PupilView): [headline: Words, detail: Words, exclaims?: true] {
  const { phase, hand, choice, closest, faces } = view;
  const face = faces.at(-1) ?? 0;
  if (!hand) return [msg("You're in!"), msg("You join in at the next round."), true];
  if (phase === "ready") return [msg("You're in!"), msg("Wait for your teacher to roll."), true];
  if (phase === "choosing") {
    return choice === null
      ? [msg("The die shows {face}", { face }), msg("What will you make it?")]
      : [
          msg("You chose {points}", { points: pointsOf(face, choice) }),
          msg("You can change your mind until your teacher moves on."),
        ];
  }
  const own = hand.bust ? msg("You went bust") : msg("You have {total}", { total: hand.total });
  if (phase === "shown") return [own, splitInWords(view)];
  return hand.total === closest
    ? [msg("You were the closest!"), withStop(own), true]
    : [own, closest === null ? msg("So did everyone else.") : msg("The closest was {closest}.", { closest })];
}

export function PupilBoard({ live, latest }: { live: PupilsClass; latest: PupilView }): VNode {
  const { shown: view, tumbling } = useSettled(latest);
  const { rules, hand, beat, switches } = view;
  const game = target100(rules);
  const face = view.faces.at(-1) ?? null;
  const [sum, setSum] = useState<Sum | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const [headline, detail, exclaims] = wordsFor(view);
  const spoken = say(sentences(exclaims ? headline : withStop(headline), detail));
  usePage(t("My class"));
  useEffect(() => tellPlayer(spoken), [spoken, beat]);
  useEffect(() => {
    if (view.phase !== "choosing") return;
    setSum(null);
    setRefusal(null);
  }, [beat]);

  const choosing = view.phase === "choosing" && hand !== null && face !== null;
  const actions = rules.multipliers.map(
    (multiplier): Action => ({
      label: say(game.narrator.moveName(moveFor(multiplier))),
      preview:
        choosing && !switches.hidePreviews && !switches.adding
          ? previewChoice(rules, hand, face, moveFor(multiplier))
          : null,
      picture: choosing ? <ChoicePicture rules={rules} face={face} multiplier={multiplier} /> : null,
      enabled: choosing && !tumbling,
      chosen: view.choice === multiplier,
      quiet: view.choice !== null && view.choice !== multiplier,
      run() {
        live.send({ multiplier, beat }).catch((error: Error) => setRefusal(error.message));
        if (switches.adding && choosing && !hand.bust) setSum({ rules, total: hand.total, face, multiplier });
      },
    }),
  );

  return (
    <div class="board fills-screen">
      <div class="board-bar">
        <h1>
          {say(game.title)} <span class="round-name">{t("Round {round}", { round: view.round })}</span>
        </h1>
        <span class="tag">{t("{wins, plural, one {# round won} other {# rounds won}}", { wins: view.wins })}</span>
      </div>
      <Alert message={refusal ?? (live.error && t("Reconnecting… Your place is safe."))} />
      <div class="table-top pupil" data-game="target-100">
        <div class="seat" data-seat="0">
          <div class="seat-head">
            <bdi class="seat-name">{view.name}</bdi>
          </div>
          <HandView
            rules={rules}
            hand={hand ?? EMPTY_HAND}
            face={choosing ? face : null}
            won={view.phase !== "choosing" && hand?.total === view.closest}
          />
        </div>
        <div class="centre">
          <Tumbler game={game} skin={skinOf(game)} face={face} tumbling={tumbling} />
          <div class="message">
            <h2>{say(headline)}</h2>
            <p>{say(detail)}</p>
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
