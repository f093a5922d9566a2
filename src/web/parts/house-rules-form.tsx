import type { VNode } from "preact";
import type { Game } from "../../games/game.ts";
import { readGame } from "../../games/registry.ts";
import { type HouseRules, STANDARD_RULES } from "../../games/target-100/house-rules.ts";
import { PRESETS } from "../../games/target-100/presets.ts";
import { makeRuleText, RULE_NAMES, type RuleText, ruleChanges } from "../../games/target-100/rule-text.ts";
import { Field } from "../ui/form.tsx";
import { msg, say } from "../ui/language.tsx";
import { Alert } from "../ui/states.tsx";

const LABELS = {
  target: msg("Target"),
  rolls: msg("Rolls a round"),
  multipliers: msg("Multipliers"),
  faces: msg("Faces of the die"),
};

/** As the form shows them. In much of the world “1,10” reads as one number. */
export function ruleTextOf(rules: HouseRules): RuleText {
  return { ...makeRuleText(rules), multipliers: rules.multipliers.join("; ") };
}

/** The rules in a link, with the standard game's for those that it leaves out. */
export function ruleTextIn(query: URLSearchParams): RuleText {
  const standard = ruleTextOf(STANDARD_RULES);
  return Object.fromEntries(RULE_NAMES.map((name) => [name, query.get(name) ?? standard[name]]));
}

export function HouseRulesForm({
  text,
  onChange,
}: {
  text: RuleText;
  onChange(text: RuleText, game: Game | null): void;
}): VNode {
  const read = (typed: RuleText): ReturnType<typeof readGame> => readGame("target-100", typed);
  const game = read(text);
  const chosen = game.ok && JSON.stringify(ruleChanges(game.value.choice.rules));

  function change(typed: RuleText): void {
    const next = read(typed);
    onChange(typed, next.ok ? next.value : null);
  }

  return (
    <div class="stack">
      <div class="row keypad">
        {PRESETS.map(({ name, rules }) => {
          const pressed = chosen === JSON.stringify(ruleChanges(rules));
          return (
            <button
              key={say(name)}
              type="button"
              class={`button slim ${pressed ? "primary" : ""}`}
              aria-pressed={pressed}
              onClick={() => change(ruleTextOf(rules))}
            >
              {say(name)}
            </button>
          );
        })}
      </div>
      <div class="row to-end">
        {RULE_NAMES.map((name) => (
          <Field key={name} label={say(LABELS[name])}>
            <input
              dir="ltr"
              value={text[name]}
              autoComplete="off"
              onInput={(event) => change({ ...text, [name]: event.currentTarget.value })}
            />
          </Field>
        ))}
      </div>
      <Alert message={game.ok ? null : say(game.error.why)} />
    </div>
  );
}
