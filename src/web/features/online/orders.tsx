import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Orders } from "../../../api/community.ts";
import { numbersMeant } from "../../../core/digits.ts";
import type { Words } from "../../../core/message.ts";
import { isSlow } from "../../../table/clock.ts";
import { isWatched } from "../../../table/cuts.ts";
import { hasOnlySafeOrders, hasStopped, safePartOf } from "../../../table/orders.ts";
import { seatOf, type Table } from "../../../table/table.ts";
import type { OrderChoices } from "../../board/skin.ts";
import { api } from "../../net/addresses.ts";
import { type ApiError, get, post } from "../../net/api.ts";
import { known } from "../../net/known.ts";
import { skinOf } from "../../skins/skins.ts";
import { announce } from "../../ui/announcer.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Field, SelectField } from "../../ui/field.tsx";
import { Form, useTask } from "../../ui/form.tsx";
import { Icon } from "../../ui/icon.tsx";
import { msg, say, t } from "../../ui/language.tsx";
import { onePress } from "../../ui/one-press.ts";
import { Alert } from "../../ui/states.tsx";
import { useAsked } from "../../ui/use-asked.ts";
import { type FormDraft, useFormDraft } from "../../ui/use-form-draft.ts";
import { useModule } from "../../ui/use-module.ts";
import { addToMemory, memoryOf } from "./memory.ts";

const NONE: Orders = { rollBelow: 0, then: "ask", lasts: "game" };

const BLANK: Omit<Orders, "rollBelow"> & { total: string } = { total: "", then: "ask", lasts: "round" };

const isSame = (a: Orders, b: Orders): boolean =>
  a.rollBelow === b.rollBelow && a.then === b.then && a.lasts === b.lasts;

function tellOrders({ ready }: OrderChoices, orders: Orders): Words {
  const { rollBelow, then, lasts } = orders;
  if (isSame(orders, NONE)) return msg("none, so you are asked at every turn");
  return (
    ready.find(([, each]) => isSame(each, orders))?.[0] ??
    msg(
      "Roll until I have {rollBelow} or more, then {then, select, stand {stand} other {ask me}}, for {lasts, select, round {this round} other {the whole game}}",
      { rollBelow, then, lasts },
    )
  );
}

interface OwnProps {
  readonly highest: number;
  /** The player's hand is over, so there is nothing to order for this round. */
  readonly stopped: boolean;
  readonly draft: FormDraft<typeof BLANK>;
  give(orders: Orders): Promise<void>;
}

function OwnOrders({ highest, stopped, draft, give }: OwnProps): VNode {
  const form = draft.values;
  // All of it is kept, since the orders that it began from may lapse meanwhile.
  const change = (changes: Partial<typeof BLANK>): void => draft.change({ ...form, ...changes });
  async function submit(): Promise<void> {
    const [rollBelow = Number.NaN] = numbersMeant(form.total);
    if (!Number.isInteger(rollBelow) || rollBelow < 1 || rollBelow > highest)
      throw new Error(t("Give a total from 1 to {highest}.", { highest }));
    if (stopped && form.lasts === "round") throw new Error(t("Choose the whole game, or wait for the next round."));
    await give({ rollBelow, then: form.then, lasts: form.lasts });
  }
  return (
    <details>
      <summary>{t("Roll up to a total")}</summary>
      <Form submit={t("Give these orders")} onSubmit={submit}>
        <div class="row to-end">
          <Field label={t("Roll until I have at least")}>
            <input
              required
              inputMode="numeric"
              autoComplete="off"
              value={form.total}
              onInput={(event) => change({ total: event.currentTarget.value })}
            />
          </Field>
          <SelectField
            label={t("Then")}
            value={form.then}
            onChange={(then) => change({ then: then as Orders["then"] })}
            options={[
              ["ask", t("Ask me")],
              ["stand", t("Stand")],
            ]}
          />
          <SelectField
            label={t("For")}
            value={form.lasts}
            onChange={(lasts) => change({ lasts: lasts as Orders["lasts"] })}
            options={[
              ["round", t("This round")],
              ["game", t("The whole game")],
            ]}
          />
        </div>
      </Form>
    </details>
  );
}

/** A seated player's standing orders: the one-tap offer, and the way to change them. */
export function StandingOrders({ table }: { table: Table }): VNode | null {
  const { id, game, position } = table;
  const all = useModule(skinOf(game).loadExtras).value?.orders ?? { ready: [] };
  const onlySafe = hasOnlySafeOrders(table, { id: known.value?.id ?? "", gm: known.value?.gm === true });
  const choices: OrderChoices = onlySafe
    ? { ready: all.ready.filter(([, orders]) => isSame(orders, safePartOf(table, orders))) }
    : all;
  const stopped = hasStopped(table, seatOf(table, known.value?.id));
  // Orders for a round end with the hand that they were given for.
  const hand = `${position.round} ${table.voids} ${stopped}`;
  const { latest: orders, askAgain } = useAsked(hand, () => get(api("/tables/:id/orders", { id })));
  const standing = orders?.rollBelow ? { ...orders, total: say(orders.rollBelow) } : BLANK;
  const draft = useFormDraft<typeof BLANK>(`orders:${id}:${known.value?.id}`, standing);
  const [open, setOpen] = useState(false);
  const [offered, setOffered] = useState(() => memoryOf(id).ordersOffered === true);
  const task = useTask();
  const isOn = orders !== undefined && !isSame(orders, NONE);

  // They may have been changed in another tab, or on another device.
  useEffect(() => {
    addEventListener("focus", askAgain);
    return () => removeEventListener("focus", askAgain);
  }, [hand]);

  // After a lost answer, the table shows whether they arrived. To ask for them again could cost the next round.
  const [unsure, setUnsure] = useState<{ given: Orders; hand: string } | null>(null);
  const overtaken =
    unsure !== null &&
    (isSame(unsure.given, orders ?? NONE) || (unsure.given.lasts === "round" && unsure.hand !== hand));
  useEffect(() => {
    if (!overtaken) return;
    setUnsure(null);
    if (isSame(unsure.given, orders ?? NONE)) draft.clear();
    task.run(() => [settle(), setOpen(false)]);
  }, [overtaken]);

  function settle(): void {
    addToMemory(id, { ordersOffered: true });
    setOffered(true);
  }
  async function give(given: Orders): Promise<void> {
    setUnsure(null);
    const taken = await post("/tables/:id/orders", { id }, { ...given, round: position.round })
      .catch((error: ApiError) => {
        if (error.status === 0) setUnsure({ given, hand });
        throw error;
      })
      .finally(askAgain);
    if (!isSame(taken, given)) throw new Error(t("That hand was over before the orders came, so nothing has changed."));
    draft.clear();
    settle();
    setOpen(false);
    announce(t("Your orders: {orders}.", { orders: tellOrders(choices, given) }));
  }
  const button = ([label, given]: OrderChoices["ready"][number], look = ""): VNode => (
    <Button
      key={say(label)}
      look={look}
      label={say(label)}
      aria-disabled={task.busy}
      onClick={onePress(() => task.run(() => give(given)))}
    />
  );
  if (choices.ready.length === 0) return null;
  const [offer] = orders && !isOn && !offered && isSlow(table) ? choices.ready : [];
  return (
    <>
      {offer && button(offer, "slim")}
      <button
        type="button"
        class="button slim"
        aria-haspopup="dialog"
        onClick={onePress(() => [setOpen(true), askAgain()])}
      >
        {isOn && <Icon name="check" />} {isOn ? t("Orders on") : t("Orders")}
      </button>
      {!open && <Alert message={task.error} />}
      {open && (
        <Dialog title={t("Standing orders")} onClose={() => [setOpen(false), settle()]}>
          <p class="soft">
            {t(
              "Your turns are played for you, at once. Nobody else can see your orders, and new ones take the place of the old.",
            )}
          </p>
          {orders && (
            <p>
              <b>{t("Your orders: {orders}.", { orders: tellOrders(choices, orders) })}</b>
            </p>
          )}
          <Alert message={task.error} />
          {onlySafe && (
            <p class="soft">
              {t(
                "A cut follows each of your choices here, so you make them yourself. You must roll while you cannot bust.",
              )}
            </p>
          )}
          {table.cuts.watched.some((seat) => seat !== seatOf(table, known.value?.id) && isWatched(table, seat)) && (
            <p class="soft">
              {t("Orders cannot cut the dice. When a cut is yours, open this site before its time runs out.")}
            </p>
          )}
          {stopped && !onlySafe && (
            <p class="soft">
              {t("Your hand in this round is over. Until the next begins, orders can only be for the whole game.")}
            </p>
          )}
          {choices.ready.filter(([, { lasts }]) => lasts === "game" || !stopped).map((each) => button(each))}
          {choices.highest && <OwnOrders highest={choices.highest} stopped={stopped} draft={draft} give={give} />}
          {isOn && button([msg("Cancel my orders"), NONE])}
        </Dialog>
      )}
    </>
  );
}
