import "./front.css";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { range } from "../../../../core/lists.ts";
import type { Words } from "../../../../core/message.ts";
import type { Hand } from "../../../../games/target-100/hand.ts";
import { type HouseRules, pointsOf } from "../../../../games/target-100/house-rules.ts";
import type { TargetGame } from "../../../../games/target-100/referee.ts";
import { hindsight, SoloSolver } from "../../../../games/target-100/solo.ts";
import { Tumbler } from "../../../board/tumbler.tsx";
import { skinOf } from "../../../skins/skins.ts";
import { Button } from "../../../ui/button.tsx";
import { ConfirmButton } from "../../../ui/confirm-button.tsx";
import { msg, rich, say, t } from "../../../ui/language.tsx";
import { onePress } from "../../../ui/one-press.ts";

/** The big die and the rolls so far, with room for more beside them. */
export function BigDie(props: {
  game: TargetGame;
  faces: readonly number[];
  tumbling: boolean;
  children: ComponentChildren;
}): VNode {
  const { game, faces } = props;
  return (
    <div class="big-die">
      <Tumbler game={game} skin={skinOf(game)} face={faces.at(-1) ?? null} tumbling={props.tumbling} />
      <div class="stack">
        <ol class="slots class-rolls" aria-label={t("Rolls so far")}>
          {range(game.rules.rolls).map((turn) => (
            <li key={turn} data-filled={faces[turn]} aria-hidden={turn >= faces.length}>
              {say(faces[turn] ?? "")}
            </li>
          ))}
        </ol>
        {props.children}
      </div>
    </div>
  );
}

export function worth({ multipliers }: HouseRules, face: number): Words {
  const choices = multipliers
    .map((by): Words => pointsOf(face, by))
    .reduce((earlier, next) => msg("{earlier} or {next}", { earlier, next }));
  return msg("{choices}?", { choices });
}

export function RealDie({ game, onFace }: { game: TargetGame; onFace(face: number): void }): VNode {
  return (
    <fieldset class="real-die">
      <legend class="unseen">{t("Enter the face of a real die")}</legend>
      <span aria-hidden="true">{t("Real die:")}</span>
      {[...new Set(game.faces)].map((face) => (
        <Button key={face} look="slim" label={say(face)} onClick={onePress(() => onFace(face))} />
      ))}
    </fieldset>
  );
}

export function TakeBack({ waits = false, onPress }: { waits?: boolean; onPress(): void }): VNode {
  return (
    <Button
      look="slim"
      label={t("Take this roll back")}
      aria-disabled={waits}
      onClick={onePress(() => waits || onPress())}
    />
  );
}

export function Restart({ run }: { run(): unknown }): VNode {
  return (
    <ConfirmButton label={t("Restart the round")} question={t("Restart this round?")} yes={t("Restart it")} run={run}>
      {t("Its rolls, and the choices made on them, go for good. Earlier rounds stay.")}
    </ConfirmButton>
  );
}

function BestHand({ title, hand }: { title: string; hand: Hand }): VNode {
  return (
    <div class="card">
      <h3>{rich("{title}: <b>{total}</b>", { title, total: hand.bust ? msg("bust") : hand.total })}</h3>
      <p class="soft">
        <span dir="ltr">{hand.turns.map(({ face, multiplier }) => say(pointsOf(face, multiplier))).join(" + ")}</span>
      </p>
    </div>
  );
}

export function BestPlay({ rules, faces }: { rules: HouseRules; faces: readonly number[] }): VNode {
  const [possible, blind] = useMemo(
    (): [Hand, Hand] => [hindsight(rules, faces), new SoloSolver(rules).play(faces)],
    [faces.join()],
  );
  return (
    <div class="best-play">
      <BestHand title={t("The best these rolls allowed")} hand={possible} />
      <BestHand title={t("Best play, one roll at a time")} hand={blind} />
    </div>
  );
}
