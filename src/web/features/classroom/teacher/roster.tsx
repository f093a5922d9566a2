import { foldText } from "../../../../people/text.ts";
import "./roster.css";
import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Teaching } from "../../../../api/classes.ts";
import type { ClassDesk, Listed } from "../../../../api/term.ts";
import type { RosterCommand } from "../../../../classroom/roster.ts";
import { MAX_PUPILS } from "../../../../classroom/state.ts";
import { message, named } from "../../../../core/message.ts";
import type { Entry } from "../../../../people/sheet-entries.ts";
import { namesakesAmong } from "../../../../people/word-order.ts";
import { to } from "../../../nav/addresses.ts";
import { HAS_SERVER } from "../../../nav/edition.ts";
import { SheetForm } from "../../../parts/sheet-form.tsx";
import type { Judge } from "../../../parts/sheet-outcomes.ts";
import { useSheet } from "../../../parts/use-sheet.ts";
import { ConfirmButton } from "../../../ui/confirm-button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Check, Form, TextField } from "../../../ui/form.tsx";
import { msg, say, t } from "../../../ui/language.tsx";
import { useDraft } from "../../../ui/use-draft.ts";
import { useFormDraft } from "../../../ui/use-form-draft.ts";
import { called, inOrder, knownAs, PupilName } from "../shared/names.tsx";
import { keeper } from "./keeper.ts";

interface Props {
  readonly desk: ClassDesk;
  send(command: RosterCommand & Teaching): Promise<void>;
}

/** As the server does, it goes by every pupil's label, and by the names of those who are in the class. */
function judgeBy(roster: readonly Listed[]): Judge {
  const namesOf = (pupils: readonly Listed[]): string[] =>
    pupils.flatMap(({ name, label, removed }) => [...(removed ? [] : [name]), ...(label ? [label] : [])]);
  const namesakeOf = namesakesAmong(namesOf(roster));
  const inClass = new Set(namesOf(roster.filter(({ removed }) => !removed)));
  return ({ name }) => {
    const namesake = namesakeOf(name);
    if (!namesake?.isSame) return { effect: "added", why: msg("New"), namesake: namesake?.name };
    const why = inClass.has(namesake.name)
      ? msg("On the roster already. For another pupil, add a letter.")
      : msg("Removed earlier. Let them back in from the roster.");
    return { effect: "passed", why };
  };
}

function AddPupils({ desk, send }: Props): VNode {
  const draft = useSheet(`roster:${desk.id}`, "pupils");
  const [startsOpen] = useState(desk.roster.length === 0 || draft.text !== "");
  const [asNames, setAsNames] = useDraft(`roster:${desk.id}:as names`);
  const judge = useMemo(() => judgeBy(desk.roster), [desk.roster]);
  // The form starts again after an erasure, since its report may name that pupil.
  const seen = useRef(new Set<number>()).current;
  for (const { id } of desk.roster) seen.add(id);
  async function add(entries: readonly Entry[]): Promise<Judge> {
    const fresh = entries.filter((entry) => judge(entry)?.effect === "added");
    if (desk.size + fresh.length > MAX_PUPILS) throw new Error(say(message("class.full", { max: MAX_PUPILS })));
    const apart = fresh.some((entry) => judge(entry)?.namesake);
    await send({ act: "enrol", labels: fresh.map(({ name }) => name), asNames: asNames !== "", apart });
    return judge;
  }
  return (
    <details open={startsOpen || undefined}>
      <summary>{t("Add pupils")}</summary>
      <SheetForm
        key={seen.size - desk.roster.length}
        draft={draft}
        label={t("Names")}
        hint={t("Type one to a line, or paste them from a spreadsheet. Pupils' screens do not show them.")}
        judge={judge}
        submit={() => t("Add them")}
        onSubmit={add}
      >
        {HAS_SERVER && (
          <Check
            checked={asNames !== ""}
            onChange={(on) => setAsNames(on ? "on" : "")}
            label={t("Show these names to the class")}
            hint={t("Otherwise each pupil gets an animal's name.")}
          />
        )}
      </SheetForm>
    </details>
  );
}

function PupilDialog({
  desk: { id, roster },
  send,
  pupil,
  onClose,
}: Props & { pupil: Listed; onClose(): void }): VNode {
  const name = named(knownAs(pupil));
  const act = (kind: "remove" | "readmit" | "erase" | "replace-card"): Promise<void> =>
    send({ act: kind, pupil: pupil.id });
  const [replaced, setReplaced] = useState(false);
  const note = useFormDraft(`note:${id} ${pupil.id}`, { label: pupil.label ?? "" });
  async function save(label: string): Promise<void> {
    const others = roster.filter((other) => other.id !== pupil.id && !other.removed);
    if (label && label !== pupil.label && others.some((other) => foldText(other.label ?? "") === foldText(label)))
      throw new Error(
        t(
          "{name} is on the roster already. If this is the same child, give them that pupil's card. If not, add a letter to tell them apart.",
          { name: named(label) },
        ),
      );
    await send({ act: "label", pupil: pupil.id, label });
    note.clear();
    onClose();
  }
  return (
    <Dialog title={say(name)} onClose={onClose}>
      <Form submit={t("Save")} tone="" onSubmit={({ label = "" }) => save(label.trim())}>
        <TextField
          label={t("Who is {name}?", { name: named(called(pupil.name)) })}
          hint={
            HAS_SERVER
              ? t(
                  "Pupils' screens do not show this. Colleagues see it, and it is on their card, their note for home and your downloads.",
                )
              : t("Pupils' screens do not show this. It is on their card, their note for home and your downloads.")
          }
          name="label"
          {...note.field("label")}
        />
      </Form>
      <div class="row">
        <a href={to("pupilReport", { id, number: pupil.id })}>{t("Their report")}</a>
        <a href={`${to("notes", { id })}?pupil=${pupil.id}`}>{t("Their note for home")}</a>
        <keeper.PupilDataLink id={id} number={pupil.id} />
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
          {HAS_SERVER
            ? t("A removed pupil cannot get in. Their results stay, and you can let them back in.")
            : t("A removed pupil's hand-ins are not taken. Their results stay, and you can let them back in.")}
        </p>
      </Form>
      <div class="row">
        <ConfirmButton
          label={t("Replace their card")}
          question={t("Replace the card of {name}?", { name })}
          yes={t("Replace it")}
          run={() => act("replace-card").then(() => setReplaced(true))}
        >
          {HAS_SERVER
            ? t("The old card stops working, and every device forgets them. Their work stays.")
            : t("Hand-ins from the old card are no longer taken. Work that you have taken in stays.")}
        </ConfirmButton>
        <ConfirmButton
          label={t("Erase them")}
          question={t("Erase {name}?", { name })}
          yes={t("Erase for good")}
          run={() => act("erase").then(note.clear).then(onClose)}
        >
          {t("Their names, card, answers and choices go from every lesson. This cannot be undone.")}{" "}
          {!HAS_SERVER && t("Files that you saved earlier still hold them.")}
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
