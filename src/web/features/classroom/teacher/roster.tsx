import "./roster.css";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { ClassDesk, Listed } from "../../../../api/term.ts";
import { parsePastedNames } from "../../../../classroom/pasted-names.ts";
import { named } from "../../../../core/message.ts";
import { to } from "../../../nav/addresses.ts";
import { api } from "../../../net/addresses.ts";
import { announce } from "../../../ui/announcer.tsx";
import { ConfirmButton } from "../../../ui/confirm-button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Check, Field, type Fields, Form, TextField } from "../../../ui/form.tsx";
import { say, t } from "../../../ui/language.tsx";
import { Alert } from "../../../ui/states.tsx";
import { called, inOrder, knownAs, PupilName } from "../shared/names.tsx";
import type { Send } from "./connection.ts";

interface Props {
  readonly desk: ClassDesk;
  readonly send: Send;
}

const MAX_PASTED = 100_000;

function AddPupils({ desk, send }: Props): VNode {
  const [text, setText] = useState("");
  const [flipped, setFlipped] = useState<readonly number[]>([]);
  const pasted = useMemo(() => parsePastedNames(text, flipped), [text, flipped]);
  const { names = [], columns = [] } = pasted.ok ? pasted.value : {};
  const flip = (index: number): void =>
    setFlipped(flipped.includes(index) ? flipped.filter((each) => each !== index) : [...flipped, index]);
  async function add({ asNames }: Fields): Promise<void> {
    if (!pasted.ok) return;
    if (names.length === 0) throw new Error(t("There are no names here yet."));
    await send({ act: "enrol", labels: [...names], asNames: asNames !== undefined });
    setText("");
    announce(t("Added."));
  }
  return (
    <details open={desk.roster.length === 0 || undefined}>
      <summary>{t("Add pupils")}</summary>
      <Form submit={t("Add them")} tone="" onSubmit={add}>
        <Field
          label={t("Names")}
          hint={t(
            "Paste them from a spreadsheet, or type one to a line. Only you see them. Anyone who is on the roster already is passed over.",
          )}
        >
          <textarea
            rows={5}
            dir="auto"
            maxLength={MAX_PASTED}
            value={text}
            onInput={(event) => [setText(event.currentTarget.value), setFlipped([])]}
          />
        </Field>
        <Alert message={pasted.ok ? null : say(pasted.error.why)} />
        {columns.length > 1 && (
          <fieldset class="row">
            <legend>{t("Columns that make up the name")}</legend>
            {columns.map(({ index, title, used }) => (
              <Check key={index} label={title} checked={used} onChange={() => flip(index)} />
            ))}
          </fieldset>
        )}
        {names.length > 0 && (
          <p class="row keypad">
            <b>{t("{count, plural, one {# name} other {# names}}:", { count: names.length })}</b>
            {names.map((name, index) => (
              <bdi key={index} class="tag wrapping">
                {name}
              </bdi>
            ))}
          </p>
        )}
        <Check
          name="asNames"
          label={t("Show these names to the class")}
          hint={t("Otherwise each pupil gets an animal's name.")}
        />
      </Form>
    </details>
  );
}

function PupilDialog({ desk: { id }, send, pupil, onClose }: Props & { pupil: Listed; onClose(): void }): VNode {
  const name = named(knownAs(pupil));
  const act = (kind: "remove" | "readmit" | "erase" | "replace-card"): Promise<void> =>
    send({ act: kind, pupil: pupil.id });
  const [replaced, setReplaced] = useState(false);
  return (
    <Dialog title={say(name)} onClose={onClose}>
      <Form
        submit={t("Save")}
        tone=""
        onSubmit={({ label = "" }) => send({ act: "label", pupil: pupil.id, label: label.trim() }).then(onClose)}
      >
        <TextField
          label={t("Who is {name}?", { name: named(called(pupil.name)) })}
          hint={t("Only you see this.")}
          name="label"
          defaultValue={pupil.label ?? ""}
        />
      </Form>
      <div class="row">
        <a href={to("pupilReport", { id, number: pupil.id })}>{t("Their report")}</a>
        <a
          download={`brink-pupil-${pupil.id}.json`}
          href={api("/classes/:id/report/:number", { id, number: pupil.id })}
        >
          {t("Export their data")}
        </a>
        {!pupil.removed && (
          <a href={`${to("cards", { id })}?pupil=${pupil.id}`}>
            {replaced ? t("Print their new card") : t("Their card")}
          </a>
        )}
      </div>
      <Form
        submit={pupil.removed ? t("Let back in") : t("Remove")}
        tone=""
        onSubmit={() => act(pupil.removed ? "readmit" : "remove").then(onClose)}
      >
        <p class="soft small">
          {t("A removed pupil cannot get in. Their results stay, and you can let them back in.")}
        </p>
      </Form>
      <div class="row">
        <ConfirmButton
          label={t("Replace their card")}
          question={t("Replace the card of {name}?", { name })}
          yes={t("Replace it")}
          run={() => act("replace-card").then(() => setReplaced(true))}
        >
          {t("The old card stops working, and every device forgets them. Their work stays.")}
        </ConfirmButton>
        <ConfirmButton
          label={t("Erase them")}
          question={t("Erase {name}?", { name })}
          yes={t("Erase for good")}
          run={() => act("erase").then(onClose)}
        >
          {t("Their names, card, answers and choices go from every lesson. This cannot be undone.")}
        </ConfirmButton>
      </div>
    </Dialog>
  );
}

export function Roster(props: Props): VNode {
  const { roster, size } = props.desk;
  const [open, setOpen] = useState<number | null>(null);
  const pupil = roster.find(({ id }) => id === open);
  return (
    <section class="card">
      <h2>{t("{size, plural, =0 {No pupils yet} one {# pupil} other {# pupils}}", { size })}</h2>
      <ul class="roster">
        {inOrder(roster).map((each) => (
          <li key={each.id}>
            <button type="button" class="button slim" aria-haspopup="dialog" onClick={() => setOpen(each.id)}>
              <PupilName pupil={each} />
              {each.removed && <span class="tag">{t("Removed")}</span>}
            </button>
          </li>
        ))}
      </ul>
      <AddPupils {...props} />
      {pupil && <PupilDialog {...props} pupil={pupil} onClose={() => setOpen(null)} />}
    </section>
  );
}
