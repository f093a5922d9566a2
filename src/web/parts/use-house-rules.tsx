import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Result } from "../../core/result.ts";
import type { Game } from "../../games/game.ts";
import { readGame } from "../../games/registry.ts";
import { isSameRules, type Rules, type RuleText } from "../../games/rule-book.ts";
import { useHoldUpdate } from "../nav/hold-update.ts";
import { Button } from "../ui/button.tsx";
import { Field } from "../ui/field.tsx";
import { say } from "../ui/language.tsx";
import { Alert } from "../ui/states.tsx";
import { useDraft } from "../ui/use-draft.ts";

/**
 * The form for a game's house rules, if it has any, and the game that the form now gives. It starts from the rules in
 * `query`, and otherwise from those of `start`. `onChange` is for a page that keeps them in its address.
 */
export function useHouseRules<G extends Game>(
  start: G,
  query?: URLSearchParams,
  onChange?: (game: G) => void,
): { chosen: Result<G>; form: VNode | undefined } {
  const [typedByGame, setTyped] = useState<Readonly<Record<string, RuleText>>>({});
  const { id, houseRules, choice } = start;
  const fields = Object.entries(houseRules?.fields ?? {});
  const textOf = (rules: Rules | undefined, given?: URLSearchParams): RuleText =>
    Object.fromEntries(
      fields.map(([name, { write, show = write }]) => [name, given?.get(name) ?? show(rules?.[name] ?? [])]),
    );
  // Rules that can be read are their page's to keep.
  const [unread, keepUnread] = useDraft(`rules:${id} ${location.href}`);
  const text: RuleText =
    typedByGame[id] ?? JSON.parse(unread || "null") ?? textOf(choice.rules ?? houseRules?.standard, query);
  const read = (typed: RuleText): Result<G> => readGame(id, typed) as Result<G>;
  const chosen = read(text);
  useHoldUpdate(id in typedByGame && !(onChange && chosen.ok));

  function change(typed: RuleText): void {
    setTyped({ ...typedByGame, [id]: typed });
    const next = read(typed);
    keepUnread(next.ok ? "" : JSON.stringify(typed));
    if (next.ok) onChange?.(next.value);
  }

  const form = houseRules && (
    <div class="stack">
      <div class="row keypad">
        {houseRules.presets.map(({ name, rules }) => {
          const pressed = chosen.ok && isSameRules(rules, chosen.value.choice.rules ?? houseRules.standard);
          return (
            <Button
              key={say(name)}
              look={`slim ${pressed ? "primary" : ""}`}
              label={say(name)}
              aria-pressed={pressed}
              onClick={() => change(textOf(rules))}
            />
          );
        })}
      </div>
      <div class="row to-end">
        {fields.map(([name, { label }]) => (
          <Field key={name} label={say(label)}>
            <input
              dir="ltr"
              data-kept
              value={text[name]}
              autoComplete="off"
              onInput={(event) => change({ ...text, [name]: event.currentTarget.value })}
            />
          </Field>
        ))}
      </div>
      <Alert message={chosen.ok ? null : say(chosen.error.why)} />
    </div>
  );
  return { chosen, form };
}
