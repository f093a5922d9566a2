// Where a teacher takes in her pupils' work, and learns what became of each piece.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ClassDesk } from "../../../../../api/term.ts";
import { MAX_PASTE, type Receipt, takeHandIns } from "../../../../../classroom/no-server/intake.ts";
import { CLASS_LETTERS } from "../../../../../classroom/work-code.ts";
import { commas, message, named, sentences, type Words } from "../../../../../core/message.ts";
import { ok } from "../../../../../core/result.ts";
import { to } from "../../../../nav/addresses.ts";
import { rewrite } from "../../../../nav/router.ts";
import { FileField } from "../../../../parts/file-field.tsx";
import { textOf } from "../../../../parts/file-text.ts";
import { accepted } from "../../../../ui/accepted.ts";
import { Field } from "../../../../ui/field.tsx";
import { Form, useTask } from "../../../../ui/form.tsx";
import { msg, Say, t } from "../../../../ui/language.tsx";
import { Alert } from "../../../../ui/states.tsx";
import { useDraft } from "../../../../ui/use-draft.ts";
import { knownAs, tellLesson } from "../../shared/names.tsx";
import { changeClass, ownClass, storedFile } from "./own-classes.ts";

/** With the name of the file that it was in. */
type Placed = Receipt & { readonly file: string | undefined };

interface Source {
  readonly text: string;
  readonly name?: string;
}

const COUNTED: readonly Receipt["outcome"][] = ["taken", "unfinished", "again"];
const FAULTS_SHOWN = 50;

function whyNot({ outcome, code }: Receipt): Words {
  const other = storedFile(code.slice(0, CLASS_LETTERS));
  switch (outcome) {
    case "second-try":
      return msg(
        "They have handed in two different tries. The other one counts, as it went further or was done first.",
      );
    case "better-try":
      return msg("They have handed in two different tries. This one counts, as it went further or was done first.");
    case "newer":
      return message("code.newer");
    case "other-class":
      return other?.ok
        ? msg("It is for your class {name}. Take it in at that desk.", { name: named(other.value.class.name) })
        : msg("It is for another class.");
    case "deleted":
      return msg("You have deleted its homework.");
    case "other-work":
      return msg("Its homework is not here, and could not be added.");
    case "other-card":
      return msg(
        "Its card is not in this copy of the class. If you have a newer file, open that and take it in again. If the card was replaced, the pupil can type the new one and hand the same work in again.",
      );
    case "removed":
      return msg("They have been removed. Let them back in, and take it in again.");
    default:
      return msg("It is damaged or cut short. Ask for it again.");
  }
}

function nameOf({ roster }: ClassDesk, { pupil }: Receipt): Words[] {
  return roster.filter(({ id }) => id === pupil).map((each) => named(knownAs(each)));
}

/** What came of those for one piece of homework. */
function tellCounted(desk: ClassDesk, receipts: readonly Receipt[]): Words {
  const names = (outcome: Receipt["outcome"]): { count: number; names: Words } => {
    const those = receipts.filter((each) => each.outcome === outcome);
    const each = new Map(those.map((receipt) => [receipt.pupil, nameOf(desk, receipt)]));
    return { count: those.length, names: commas([...each.values()].flat()) };
  };
  const [taken, unfinished, again] = [names("taken"), names("unfinished"), names("again")];
  return sentences(
    taken.count > 0 && msg("{count, plural, one {# hand-in} other {# hand-ins}} taken in: {names}.", taken),
    unfinished.count > 0 && msg("Taken in, but not finished: {names}.", unfinished),
    again.count > 0 &&
      msg(
        "{count, plural, one {# was here already, and counts once} other {# were here already, and count once}}: {names}.",
        again,
      ),
  );
}

function Receipts({ desk, receipts }: { desk: ClassDesk; receipts: readonly Placed[] }): VNode {
  const counted = receipts.filter(({ outcome }) => COUNTED.includes(outcome));
  const faults = receipts.filter(({ outcome }) => !COUNTED.includes(outcome));
  const placeOf = ({ file, line }: Placed): Words =>
    file ? msg("{file}, line {line}", { file: named(file), line }) : msg("Line {line}", { line });
  return (
    <>
      {[...desk.lessons].reverse().map((lesson) => {
        const own = counted.filter(({ code }) => code === lesson.id);
        return (
          own.length > 0 && (
            <p key={lesson.id} class="notice good wraps">
              <b>
                <Say words={tellLesson(lesson)} />
              </b>
              <br />
              <Say words={tellCounted(desk, own)} />
            </p>
          )
        );
      })}
      {faults.length > 0 && (
        <div class="notice bad stack wraps">
          {faults.slice(0, FAULTS_SHOWN).map((receipt, index) => (
            <p key={index}>
              <Say
                words={msg("{where}: {why}", {
                  where: commas([placeOf(receipt), ...nameOf(desk, receipt)]),
                  why: whyNot(receipt),
                })}
              />
            </p>
          ))}
          {faults.length > FAULTS_SHOWN && <p>{t("{count} more", { count: faults.length - FAULTS_SHOWN })}</p>}
        </div>
      )}
    </>
  );
}

/** It may hold names and addresses, as a form's rows do. */
export function usePasted(id: string): ReturnType<typeof useDraft> {
  return useDraft(`hand-ins:${id}`);
}

/** `linked` is a hand-in that the page's address holds. */
export function HandIns({ desk, linked }: { desk: ClassDesk; linked: string | null }): VNode {
  const { id } = desk;
  const [text, setText] = usePasted(id);
  const [receipts, setReceipts] = useState<readonly Placed[]>([]);
  const [restored, setRestored] = useState(0);
  const task = useTask();

  function begin(): void {
    setReceipts([]);
    setRestored(0);
  }

  function takeIn({ text, name }: Source): Placed[] {
    const taken = accepted(takeHandIns(ownClass(id), text, Date.now()));
    changeClass(id, () => ok(taken.own));
    const placed = taken.receipts.map((receipt) => ({ ...receipt, file: name }));
    setRestored((earlier) => earlier + taken.restored);
    setReceipts((earlier) => [...earlier, ...placed]);
    return placed;
  }

  function paste(): void {
    begin();
    // It stays for as long as a line of it is named.
    if (takeIn({ text }).every(({ outcome }) => COUNTED.includes(outcome))) setText("");
  }

  async function open(files: readonly File[]): Promise<void> {
    begin();
    const failures: string[] = [];
    for (const file of files)
      await textOf(file, MAX_PASTE)
        .then((text) => takeIn({ text, name: file.name }))
        .catch(({ message }: Error) => failures.push(t("{where}: {why}", { where: named(file.name), why: message })));
    if (failures.length > 0) throw new Error(failures.join(" "));
  }

  useEffect(() => {
    if (linked === null) return;
    rewrite(to("classDesk", { id }));
    task.run(() => takeIn({ text: linked }));
  }, []);

  return (
    <section class="card">
      <h2>{t("Hand-ins")}</h2>
      <div class="stack" role="status">
        <Receipts desk={desk} receipts={receipts} />
        {restored > 0 && (
          <p class="notice">
            {t(
              "Some of this work was not in this copy of the class. It has been added below, for those who hand it in, and is due in a week.",
            )}
          </p>
        )}
      </div>
      <Form submit={t("Take them in")} tone={text ? "primary" : ""} onSubmit={paste}>
        <Field
          label={t("Paste any text with hand-ins in it")}
          hint={t("A form's column or a pile of e-mails will do.")}
        >
          <textarea
            rows={3}
            dir="auto"
            spellcheck={false}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </Field>
      </Form>
      <FileField label={t("Or choose files with hand-ins")} onFiles={(files) => task.run(() => open(files))} />
      <Alert message={task.error} />
    </section>
  );
}
