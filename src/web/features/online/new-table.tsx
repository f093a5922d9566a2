import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { NewTable, TableView } from "../../../api/tables.ts";
import { at, range } from "../../../core/lists.ts";
import { GAMES, readGame } from "../../../games/registry.ts";
import { RULE_NAMES } from "../../../games/target-100/rule-text.ts";
import { STRENGTHS } from "../../../people/bots.ts";
import { CLOCKS } from "../../../table/clock.ts";
import { BotOptions } from "../../board/bot-options.tsx";
import { go } from "../../nav/router.ts";
import { post } from "../../net/api.ts";
import { HouseRulesForm, ruleTextIn } from "../../parts/house-rules-form.tsx";
import { ensurePlayer, NameField } from "../../parts/name-field.tsx";
import { clockName, FORFEIT_RULE } from "../../parts/table-list.tsx";
import { Check, Field, type Fields, Form } from "../../ui/form.tsx";
import { sitAt } from "./sit.ts";

export function NewTableForm({ query }: { query: URLSearchParams }): VNode {
  const [id, setId] = useState(query.get("game"));
  const [ruleText, setRuleText] = useState(() => ruleTextIn(query));
  const game = GAMES.find((each) => each.id === id) ?? at(GAMES, 0);

  async function create(fields: Fields): Promise<void> {
    const chosen = readGame(game.id, game.withRules ? ruleText : {});
    if (!chosen.ok) throw new Error(chosen.error.message);
    await ensurePlayer(fields);
    const clock = CLOCKS.find((seconds) => String(seconds) === fields.clock) ?? null;
    const bots = range(game.seats).map(
      (seat) => STRENGTHS.find((strength) => strength === fields[`seat${seat}`]) ?? null,
    );
    const wanted: NewTable = {
      ...chosen.value.choice,
      clock,
      bots,
      unlisted: !!fields.unlisted,
      friendly: !!fields.friendly,
    };
    const table = await post<TableView>("/tables", wanted);
    await sitAt(table);
    go(`/tables/${table.id}`);
  }

  return (
    <Form submit="Make a table" onSubmit={create}>
      <NameField />
      <Field label="Game">
        <select value={game.id} onChange={(event) => setId(event.currentTarget.value)}>
          {GAMES.map((each) => (
            <option key={each.id} value={each.id}>
              {each.name} ({each.seats} players)
            </option>
          ))}
        </select>
      </Field>
      <Field label="Clock" hint={`When time runs out, a careful move is made for you. ${FORFEIT_RULE}`}>
        <select name="clock">
          <option value="">No clock</option>
          {CLOCKS.map((seconds) => (
            <option key={seconds} value={seconds}>
              {clockName(seconds)}
            </option>
          ))}
        </select>
      </Field>
      {game.needsApproval && (
        <Check name="friendly" label="Friendly" hint="Starts without a GM, and earns no levels." />
      )}
      <details open={RULE_NAMES.some((name) => query.has(name))}>
        <summary>More options</summary>
        <div class="stack">
          <Check
            name="unlisted"
            label="Unlisted"
            hint="Kept out of the lobby and off profiles. Its rolls are still in the public archive, and lead to it."
          />
          <h3>Computer players</h3>
          <div class="row to-end">
            {range(game.seats).map((seat) => (
              <Field key={seat} label={`Player ${seat + 1}`}>
                <select name={`seat${seat}`}>
                  <option value="">A person</option>
                  <BotOptions />
                </select>
              </Field>
            ))}
          </div>
          {game.withRules && (
            <>
              <h3>House rules</h3>
              <HouseRulesForm text={ruleText} onChange={setRuleText} />
            </>
          )}
        </div>
      </details>
    </Form>
  );
}
