import type { VNode } from "preact";
import { nameOfBot, STRENGTHS } from "../../people/bots.ts";

const KINDS = { beginner: "a beginner", sensible: "sensible", perfect: "perfect" };

/** The options of a select that picks a bot's strength. */
export function BotOptions({ chosen }: { chosen?: string | undefined }): VNode {
  return (
    <>
      {STRENGTHS.map((strength) => (
        <option key={strength} value={strength} selected={strength === chosen}>
          {nameOfBot(strength)}, {KINDS[strength]}
        </option>
      ))}
    </>
  );
}
