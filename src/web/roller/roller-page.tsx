import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { RollList } from "../../api/archive.ts";
import type { Standing } from "../../api/roller.ts";
import { makeExpression, parseExpression } from "../../dice/expression.ts";
import { MAX_LABEL_LENGTH } from "../../people/text.ts";
import type { RollerRecord } from "../../records/format.ts";
import { verifyRoller } from "../../records/verify.ts";
import { Finding } from "../archive/proof.tsx";
import { RollTable } from "../archive/roll-table.tsx";
import { type ApiError, get, post } from "../net/api.ts";
import { useMe } from "../net/me.ts";
import { Paged } from "../net/paged.tsx";
import { ensurePlayer, NameField } from "../players/name-field.tsx";
import { announce } from "../ui/announcer.tsx";
import { Field, type Fields, Form } from "../ui/form.tsx";
import { usePage } from "../ui/page.ts";
import { freshSalt } from "../ui/random.ts";
import { playTune } from "../ui/sound.ts";
import { Outcome, rollPath } from "./outcome.tsx";

const COMMON = ["d6", "d11", "d20", "d%", "3d6+2", "4d6kh3", "2d20kl1"];

/** Long enough to swallow the second half of a double click. */
const REST_MS = 600;

export function RollerPage(): VNode {
  const me = useMe();
  const [dice, setDice] = useState("d11");
  const [latest, setLatest] = useState<{ record: RollerRecord; fault: string | null } | null>(null);
  const [tries, setTries] = useState(0);
  // Kept after a lost answer, so that trying again cannot roll twice.
  const unanswered = useRef<string | null>(null);
  usePage("Die roller", "ember");

  async function roll(fields: Fields): Promise<void> {
    const expression = parseExpression(dice);
    if (!expression.ok) throw new Error(expression.error.message);
    await ensurePlayer(fields);
    const commitment = unanswered.current ?? (await get<Standing>("/me/roller")).commitment;
    const wanted = { dice: makeExpression(expression.value), salt: freshSalt(), commitment };
    const record = await post<RollerRecord>("/rolls", { ...wanted, label: fields.label })
      .catch((error: ApiError) => {
        unanswered.current = error.status === 0 || error.status >= 500 ? commitment : null;
        throw error;
      })
      .finally(() => setTries(tries + 1));
    unanswered.current = null;
    const checked = verifyRoller({ ...record, ...wanted });
    setLatest({ record, fault: checked.ok ? null : checked.error.message });
    announce(`${record.dice} gives ${record.total}.`);
    playTune("settle");
    await new Promise((resolve) => setTimeout(resolve, REST_MS));
  }

  return (
    <div class="page">
      <h1>Die roller</h1>
      <div class="columns">
        <section class="card">
          <Form submit="Roll" onSubmit={roll}>
            <NameField />
            <Field label="Dice" hint="kh keeps the highest dice, and kl the lowest.">
              <input
                value={dice}
                required
                autoComplete="off"
                autoCapitalize="off"
                spellcheck={false}
                onInput={(event) => setDice(event.currentTarget.value)}
              />
            </Field>
            <div class="row">
              {COMMON.map((each) => (
                <button key={each} type="button" class="button slim" onClick={() => setDice(each)}>
                  {each}
                </button>
              ))}
            </div>
            <Field label="Label" hint="What the roll is for. Every roll is numbered, public and kept for good.">
              <input name="label" maxLength={MAX_LABEL_LENGTH} autoComplete="off" dir="auto" />
            </Field>
          </Form>
        </section>
        <section class="card">
          <h2>{latest ? `Roll ${latest.record.number}: ${latest.record.dice}` : "Your roll"}</h2>
          {!latest && <p class="soft">It will show here, with a link that lets anyone check it.</p>}
          {latest && (
            <>
              <Outcome record={latest.record} />
              <Finding fault={latest.fault}>
                Checked on this device. <a href={rollPath(latest.record)}>See how</a>
              </Finding>
            </>
          )}
        </section>
      </div>
      {me && (
        <section class="card">
          <h2>My rolls</h2>
          <Paged
            key={tries}
            path={`/rolls?game=roller&limit=10&player=${me.id}`}
            items={(page: RollList) => page.rolls}
            empty="You have not rolled here yet."
          >
            {(rolls) => <RollTable rolls={rolls} />}
          </Paged>
        </section>
      )}
    </div>
  );
}
