import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { RollList } from "../../../api/archive.ts";
import { makeExpression } from "../../../dice/expression.ts";
import { parseRequest } from "../../../dice/request.ts";
import { parseLabel } from "../../../people/label.ts";
import { MAX_LABEL_LENGTH } from "../../../people/text.ts";
import { known } from "../../net/known.ts";
import { useMe } from "../../net/me.ts";
import { Paged } from "../../net/paged.tsx";
import { ensurePlayer, NameField } from "../../parts/name-field.tsx";
import { Finding } from "../../parts/proof.tsx";
import { RollTable } from "../../parts/roll-table.tsx";
import { announce } from "../../ui/announcer.tsx";
import { Field, type Fields, Form } from "../../ui/form.tsx";
import { usePage } from "../../ui/page.ts";
import { playTune } from "../../ui/sound.ts";
import { Outcome, rollPath } from "./outcome.tsx";
import { type CheckedRoll, Roller } from "./roller.ts";

const COMMON = ["d6", "d11", "d20", "d%", "3d6+2", "4d6kh3", "2d20kl1"];

/** Long enough to swallow the second half of a double click. */
const REST_MS = 600;

const LATE = "The answer to this roll was lost on its way, but the roll was made.";

function Rolled({ record, fault, late }: CheckedRoll): VNode {
  return (
    <>
      <h2>
        Roll {record.number}: {record.dice}
      </h2>
      {record.label && (
        <p class="wraps" dir="auto">
          “{record.label}”
        </p>
      )}
      {late && <p class="soft">{LATE}</p>}
      {!fault && <Outcome record={record} />}
      <Finding fault={fault}>
        Checked on this device. <a href={rollPath(record)}>See how</a>
      </Finding>
    </>
  );
}

export function RollerPage(): VNode {
  const me = useMe();
  const [dice, setDice] = useState("d11");
  const [shown, setShown] = useState<readonly CheckedRoll[]>([]);
  const [tries, setTries] = useState(0);
  const [roller] = useState(() => new Roller());
  usePage("Die roller", "ember");

  async function roll(fields: Fields): Promise<void> {
    const request = parseRequest(dice);
    if (!request.ok) throw new Error(request.error.message);
    const label = parseLabel(request.value.words, fields.label);
    if (!label.ok) throw new Error(label.error.message);
    await ensurePlayer(fields);
    const wish = { player: known.value?.id ?? "", dice: makeExpression(request.value.dice), label: label.value };
    let rolls: CheckedRoll[] = [];
    await roller
      .roll(wish, (made) => {
        rolls = [made, ...rolls];
        setShown(rolls);
        announce(`${made.late ? `${LATE} ` : ""}${made.fault ?? `${made.record.dice} gives ${made.record.total}.`}`);
      })
      .finally(() => setTries(tries + 1));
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
            <Field label="Dice" hint="kh and kl keep the highest or lowest dice; dh and dl drop them.">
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
          {shown.length === 0 && (
            <>
              <h2>Your roll</h2>
              <p class="soft">It will show here, with a link that lets anyone check it.</p>
            </>
          )}
          {shown.map((made) => (
            <Rolled key={made.record.number} {...made} />
          ))}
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
