import type { VNode } from "preact";
import { firstNameOfBot, STRENGTHS, type Strength } from "../../people/bots.ts";
import { BotFace } from "../board/bot-face.tsx";
import { Icon } from "../ui/icon.tsx";
import { say, t } from "../ui/language.tsx";

/** The three bots, with those that have been beaten and the one that comes next. */
export function Ladder({ beaten, coming }: { beaten: readonly Strength[]; coming?: Strength | undefined }): VNode {
  return (
    <ol class="ladder" aria-label={t("Opponents")}>
      {STRENGTHS.map((strength) => (
        <li key={strength} aria-current={strength === coming && "step"}>
          <BotFace strength={strength} /> {say(firstNameOfBot(strength))}
          {beaten.includes(strength) && (
            <span class="good" role="img" aria-label={t("beaten")}>
              <Icon name="check" />
            </span>
          )}
        </li>
      ))}
    </ol>
  );
}
