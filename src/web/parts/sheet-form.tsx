// Adding people from a sheet, for a roster and for a member list: its text, its preview, and what came of it.

import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { commas, message, type Words } from "../../core/message.ts";
import { TOO_LONG } from "../../people/sheet.ts";
import { type Entry, faultsIn } from "../../people/sheet-entries.ts";
import { columnTitle } from "../../people/sheet-layout.ts";
import { MAX_SHEET_LENGTH } from "../../people/text.ts";
import { useHoldUpdate } from "../nav/hold-update.ts";
import { announce } from "../ui/announcer.tsx";
import { Button } from "../ui/button.tsx";
import { Field } from "../ui/field.tsx";
import { type Fields, Form, useTask } from "../ui/form.tsx";
import { msg, Say, say, t } from "../ui/language.tsx";
import { Alert } from "../ui/states.tsx";
import { FileField } from "./file-field.tsx";
import { textOf } from "./file-text.ts";
import { type Judge, type Judged, type Outcome, reportOn, tally } from "./sheet-outcomes.ts";
import { Questions, questionOf } from "./sheet-questions.tsx";
import { SheetTable } from "./sheet-table.tsx";
import type { SheetDraft } from "./use-sheet.ts";

function SheetFile({ onText }: { onText(text: string): void }): VNode {
  const task = useTask();
  async function open(file: File): Promise<void> {
    if (file.size > 4 * MAX_SHEET_LENGTH) throw new Error(say(TOO_LONG));
    const text = await textOf(file, MAX_SHEET_LENGTH);
    if (text.includes("\0")) throw new Error(say(message("sheet.not-text")));
    if (text.trim() === "") throw new Error(t("There are no names here yet."));
    onText(text.replace(/\r\n?/g, "\n"));
  }
  return (
    <>
      <FileField label={t("Choose a CSV file")} onFile={(file) => task.run(() => open(file))} />
      <Alert message={task.error} />
    </>
  );
}

interface Props {
  readonly draft: SheetDraft;
  readonly label: string;
  readonly hint: string;
  readonly judge: Judge;
  readonly children?: ComponentChildren;
  submit(count: number): string;
  /** Resolves with what did become of each row. */
  onSubmit(entries: readonly Entry[], fields: Fields): Promise<Judge>;
}

export function SheetForm({ draft, label, hint, judge, children, submit, onSubmit }: Props): VNode {
  const { text, sheet, heading, uses, entries, choices } = draft;
  const [report, setReport] = useState<readonly Words[]>([]);
  const [unfolded, setUnfolded] = useState(false);
  const box = useRef<HTMLTextAreaElement>(null);
  useHoldUpdate(text !== "");
  const hasNames = sheet.columns.some((column) => uses[column] === "name" || uses[column] === "surname");
  const sound = entries.filter(({ ticked, fault }) => ticked && !fault);
  const outcomes = new Map(sound.map((entry) => [entry, judge(entry)]));
  const expected: Judge = (entry) => outcomes.get(entry);
  const questions = sound.flatMap((entry) => {
    const namesake = expected(entry)?.namesake;
    return namesake ? { name: entry.name, namesake } : [];
  });
  const merged = new Set(questions.flatMap(({ name }) => (choices.same?.[name] ? name : [])));

  function outcomeOf(entry: Entry, by: Judge): Outcome | undefined {
    if (!entry.ticked) return { effect: "passed", why: entry.doubt ?? message("sheet.unticked") };
    if (entry.fault) return undefined;
    return merged.has(entry.name) ? { effect: "passed", why: msg("Here already, in another word order") } : by(entry);
  }
  const judgedBy = (by: Judge): Judged => entries.map((entry) => [entry, outcomeOf(entry, by)]);
  const judged = judgedBy(expected);
  const unused = sheet.columns.flatMap((column) => (uses[column] ? [] : [columnTitle(heading, column)]));
  const aboutUnused = unused.length > 0 ? [msg("Columns not used: {columns}.", { columns: commas(unused) })] : [];
  const fault =
    draft.error ??
    (entries.length > 0 && !hasNames ? msg("Choose the column that holds the names.") : faultsIn(entries));

  async function send(fields: Fields): Promise<void> {
    if (fault) throw new Error(t("Nothing was added. First mend what is wrong above, or untick its row."));
    if (sound.length === 0) throw new Error(t("There are no names here yet."));
    const open = questions.find(({ name }) => choices.same?.[name] === undefined);
    if (open) throw new Error(say(questionOf(open)));
    const typed = box.current?.value;
    const done = await onSubmit(
      sound.filter(({ name }) => !merged.has(name)),
      fields,
    );
    const lines = [...reportOn(judgedBy(done)), ...aboutUnused];
    setReport(lines);
    announce(lines.map(say).join(" "));
    // More may have been typed while the answer was on its way.
    if (!box.current || box.current.value === typed) draft.replace("");
  }

  function noteOn(entry: Entry): ComponentChildren {
    const outcome = outcomeOf(entry, expected);
    const why = outcome?.why ?? ((hasNames && entry.fault) || "…");
    return (
      <>
        <Say words={message("sheet.in-row", { row: entry.number, why })} />
        {outcome?.controls}
      </>
    );
  }

  // A few typed names need no table: they are all on show in the box.
  const isPlain =
    sheet.kind === "pupils" &&
    sheet.columns.length === 1 &&
    !heading &&
    !choices.ticks &&
    choices.heading === undefined &&
    judged.every(([, outcome]) => outcome?.effect === "added");
  const [lone] = sheet.rows.length === 1 && sheet.columns.length > 1 && !heading ? sheet.rows : [];
  const count = judged.filter(([, outcome]) => outcome && outcome.effect !== "passed").length;
  return (
    <div class="stack">
      <SheetFile onText={(fresh) => [draft.replace(fresh), setReport([])]} />
      <Form submit={submit(count)} tone={entries.length > 0 ? "primary" : ""} onSubmit={send}>
        <Field label={label} hint={hint}>
          <textarea
            ref={box}
            rows={5}
            dir="auto"
            value={text}
            onInput={(event) => [draft.setText(event.currentTarget.value), setReport([])]}
          />
        </Field>
        {sheet.rows.length > 0 && (
          <details open={!isPlain || undefined} onToggle={({ currentTarget }) => setUnfolded(currentTarget.open)}>
            <summary>{say(tally(judged))}</summary>
            <div class="stack">
              {(unfolded || !isPlain) && <SheetTable draft={draft} noteOn={noteOn} />}
              {aboutUnused[0] && (
                <p class="soft small">
                  <Say words={aboutUnused[0]} />
                </p>
              )}
              {lone && (
                <Button
                  label={t("Each cell is a person")}
                  onClick={() => [draft.replace(lone.cells.filter(Boolean).join("\n")), box.current?.focus()]}
                />
              )}
            </div>
          </details>
        )}
        <Alert message={fault ? say(fault) : null} />
        <Questions draft={draft} questions={questions} />
        {children}
      </Form>
      {report.length > 0 && (
        <div class="notice stack wraps">
          {report.map((line, index) => (
            <p key={index}>
              <Say words={line} />
            </p>
          ))}
        </div>
      )}
    </div>
  );
}
