import type { VNode } from "preact";
import { STRENGTHS, type Strength, titleOfBot } from "../../people/bots.ts";
import { t } from "../ui/language.tsx";

/** Beside a bot's name, at its seat. */
export function noteOfBot(strength: Strength): string {
  return t("{strength, select, beginner {beginner} sensible {sensible} other {perfect}}", { strength });
}

/** The options of a select that picks a bot's strength. */
export function BotOptions({ chosen }: { chosen?: string | undefined }): VNode {
  return (
    <>
      {STRENGTHS.map((strength) => (
        <option key={strength} value={strength} selected={strength === chosen}>
          {t("{bot}, {strength, select, beginner {a beginner} sensible {sensible} other {perfect}}", {
            bot: titleOfBot(strength),
            strength,
          })}
        </option>
      ))}
    </>
  );
}
