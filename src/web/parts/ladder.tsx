import type { VNode } from "preact";
import type { Words } from "../../core/message.ts";
import { firstNameOfBot, STRENGTHS, type Strength } from "../../people/bots.ts";
import { BotFace } from "../board/bot-face.tsx";
import { Icon } from "../ui/icon.tsx";
import { say, t } from "../ui/language.tsx";

interface Rung {
  readonly face: VNode;
  readonly name: Words;
  readonly beaten: boolean;
  readonly coming: boolean;
}

/** Opponents from the weakest up, with those that have been beaten and the one that comes next. */
export function Rungs({ rungs }: { rungs: readonly Rung[] }): VNode {
  return (
    <ol class="ladder" aria-label={t("Opponents")}>
      {rungs.map(({ face, name, beaten, coming }, index) => (
        <li key={index} aria-current={coming && "step"}>
          {face} {say(name)}
          {beaten && (
            <span class="good" role="img" aria-label={t("beaten")}>
              <Icon name="check" />
            </span>
          )}
        </li>
      ))}
    </ol>
  );
}

/** The three bots. */
export function Ladder({ beaten, coming }: { beaten: readonly Strength[]; coming?: Strength | undefined }): VNode {
  const rungs = STRENGTHS.map((strength) => ({
    face: <BotFace strength={strength} />,
    name: firstNameOfBot(strength),
    beaten: beaten.includes(strength),
    coming: strength === coming,
  }));
  return <Rungs rungs={rungs} />;
}
