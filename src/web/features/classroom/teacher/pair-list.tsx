// Who plays whom, on the desk and on the projector.
import "./pairs.css";
import type { ComponentChildren, VNode } from "preact";
import type { TeacherView } from "../../../../api/classes.ts";
import { at, sum } from "../../../../core/lists.ts";
import { firstNameOfBot } from "../../../../people/bots.ts";
import { BotFace } from "../../../board/bot-face.tsx";
import { ConfirmButton } from "../../../ui/confirm-button.tsx";
import { say, t } from "../../../ui/language.tsx";
import type { Send } from "./connection.ts";

export type Pairs = NonNullable<TeacherView["pairs"]>;

interface Props {
  readonly pairs: Pairs;
  nameOf(pupil: number): ComponentChildren;
  /** With it, each pair shows its scores and then this. */
  noteOn?(pupils: readonly number[]): ComponentChildren;
}

export function PairList({ pairs, nameOf, noteOn }: Props): VNode {
  const computer = (
    <>
      <BotFace strength="beginner" /> {say(firstNameOfBot("beginner"))}
    </>
  );
  return (
    <ul class="pairs" aria-label={t("Pairs")}>
      {pairs.map(({ pupils, rounds, games }) => (
        <li key={pupils[0]}>
          {rounds.map((wins, seat) => (
            <p key={seat}>
              <b class="wraps">{seat < pupils.length ? nameOf(at(pupils, seat)) : computer}</b>
              {noteOn && (
                <small>
                  {t("{wins, plural, one {# round won} other {# rounds won}}", { wins })}
                  {sum(games) > 0 &&
                    ` · ${t("{games, plural, one {# game won} other {# games won}}", { games: at(games, seat) })}`}
                </small>
              )}
            </p>
          ))}
          {noteOn?.(pupils)}
        </li>
      ))}
    </ul>
  );
}

export function EndPairs({ view: { beat }, send }: { view: TeacherView; send: Send }): VNode {
  return (
    <ConfirmButton
      label={t("End pair play")}
      question={t("End pair play?")}
      yes={t("End it now")}
      run={() => send({ act: "end-pairs", beat })}
    >
      {t("The games stop, and the lesson carries on. Each pupil's sums and choices stay in the report.")}
    </ConfirmButton>
  );
}
