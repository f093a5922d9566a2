import "./own-hand.css";
import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { sentences, type Words } from "../../../core/message.ts";
import type { Hand } from "../../../games/target-100/hand.ts";
import { type HouseRules, moveFor } from "../../../games/target-100/house-rules.ts";
import { target100 } from "../../../games/target-100/referee.ts";
import type { Action } from "../../board/actions.tsx";
import { tellPlayer } from "../../board/aloud.ts";
import { withStop } from "../../board/table-top.tsx";
import { Tumbler } from "../../board/tumbler.tsx";
import { Icon } from "../../ui/icon.tsx";
import { msg, say, t } from "../../ui/language.tsx";
import { muted } from "../../ui/sound.ts";
import { deviceVoice, unheard } from "../../ui/speech.ts";
import { usePause } from "../../ui/use-pause.ts";
import { skinOf } from "../skins.ts";
import { HandView } from "./hand-view.tsx";
import { ChoicePicture } from "./pictures.tsx";
import { previewChoice } from "./preview.tsx";

/** An exclamation needs no full stop when it is read out. */
export type Said = [headline: Words, detail: Words, exclaims?: true | undefined];

export function askChoice(face: number): Said {
  return [msg("The die shows {face}", { face }), msg("What will you make it?")];
}

export function tellTotal({ bust, total }: Hand): Words {
  return bust ? msg("You went bust") : msg("You have {total}", { total });
}

/** How the button for one choice looks. */
export function choiceButton(
  rules: HouseRules,
  hand: Hand,
  face: number,
  multiplier: number,
  previews: boolean,
): Pick<Action, "label" | "preview" | "picture"> {
  return {
    label: say(target100(rules).narrator.moveName(moveFor(multiplier))),
    preview: previews ? previewChoice(rules, hand, face, moveFor(multiplier)) : null,
    picture: <ChoicePicture rules={rules} face={face} multiplier={multiplier} />,
  };
}

interface Props {
  readonly rules: HouseRules;
  /** Whose it is. */
  readonly head: ComponentChildren;
  readonly hand: Hand;
  readonly face: number | null;
  readonly choosing: boolean;
  readonly tumbling: boolean;
  readonly won: boolean;
  readonly said: Said;
  /** The same words are said again when this changes. */
  readonly moment: number;
  readonly children: ComponentChildren;
}

/** A pupil who waits for the teacher has nothing else to tap. Any tap wakes the voice, so it needs no handler. */
function TapToHear(): VNode | null {
  if (!usePause(unheard.value !== "") || muted.value || !deviceVoice()) return null;
  return (
    <button type="button" class="button primary tap-to-hear" aria-label={t("Read aloud")}>
      <Icon name="sound" />
    </button>
  );
}

/** One hand's board: in a lesson, at homework or on the path. */
export function OwnHand({ rules, head, hand, face, choosing, tumbling, won, said, moment, children }: Props): VNode {
  const game = target100(rules);
  const [headline, detail, exclaims] = said;
  const spoken = say(sentences(exclaims ? headline : withStop(headline), detail));
  useEffect(() => tellPlayer(spoken), [spoken, moment]);
  return (
    <div class="table-top pupil" data-game="target-100">
      <div class="seat" data-seat="0">
        <div class="seat-head">{head}</div>
        <TapToHear />
        <HandView rules={rules} hand={hand} face={choosing ? face : null} won={won} />
      </div>
      <div class="centre">
        <Tumbler game={game} skin={skinOf(game)} face={face} tumbling={tumbling} />
        <div class="message">
          <h2>{say(headline)}</h2>
          <p>{say(detail)}</p>
        </div>
        <div class="controls">{children}</div>
      </div>
    </div>
  );
}
