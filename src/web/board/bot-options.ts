import { STRENGTHS, type Strength, titleOfBot } from "../../people/bots.ts";
import type { Option } from "../ui/field.tsx";
import { t } from "../ui/language.tsx";

/** Beside a bot's name, at its seat. */
export function noteOfBot(strength: Strength): string {
  return t("{strength, select, beginner {beginner} sensible {sensible} other {perfect}}", { strength });
}

/** The options of a select that picks a bot's strength. */
export function botOptions(): Option[] {
  return STRENGTHS.map((strength) => [
    strength,
    t("{bot}, {strength, select, beginner {a beginner} sensible {sensible} other {perfect}}", {
      bot: titleOfBot(strength),
      strength,
    }),
  ]);
}
