import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Import, Invitation } from "../../../api/community.ts";
import { named } from "../../../core/message.ts";
import { foldText, MAX_SHEET_LENGTH } from "../../../people/text.ts";
import { useHoldUpdate } from "../../nav/hold-update.ts";
import { post } from "../../net/api.ts";
import { Button } from "../../ui/button.tsx";
import { DataTable } from "../../ui/data-table.tsx";
import { Check, Field, Form, useTask } from "../../ui/form.tsx";
import { rich, say, t } from "../../ui/language.tsx";
import { Alert } from "../../ui/states.tsx";

type Row = Import["members"][number];

const TELLERS: Readonly<Record<Row["status"], (row: Row) => string>> = {
  new: () => t("New"),
  changed: ({ level, change }) => t("Here already, at level {level}", { level: level - change }),
  unchanged: () => t("No change"),
  own: () => t("You: a GM cannot change their own level"),
  repeated: () => t("Left out: another row is the same member"),
  held: ({ level }) => t("Someone here has this name, at level {level}.", { level }),
  deleted: () => t("This member's account was deleted."),
};

interface PreviewProps {
  readonly rows: readonly Row[];
  /** The names of rows that were untied from a renamed member. */
  readonly apart: readonly string[];
  onApart(names: string[]): void;
  /** With the ids of the rows that were confirmed. */
  onImport(confirm: string[]): Promise<void>;
}

function Preview({ rows, apart, onApart, onImport }: PreviewProps): VNode {
  // By number, since the rows are read again when one is untied.
  const [ticked, setTicked] = useState<readonly number[]>([]);
  const confirmed = rows.filter(({ row, ifConfirmed }) => ifConfirmed !== undefined && ticked.includes(row));
  const held = rows.filter(({ status }) => status === "held");
  const confirm = (some: readonly Row[], on: boolean): void =>
    setTicked([...confirmed.filter((row) => !some.includes(row)), ...(on ? some : [])].map(({ row }) => row));
  const count = confirmed.length + rows.filter(({ status }) => status === "new" || status === "changed").length;
  return (
    <>
      <DataTable heads={[t("Name"), t("Level"), t("What happens")]}>
        {rows.map((row) => (
          <tr key={row.row}>
            <th scope="row" class="wraps">
              {row.listedAs ? (
                rich("{listed}, now {player}", { listed: named(row.listedAs), player: named(row.name) })
              ) : (
                <bdi>{row.name}</bdi>
              )}
            </th>
            <td>{say(row.ifConfirmed ?? row.level)}</td>
            <td>
              {row.ifConfirmed === undefined ? (
                TELLERS[row.status](row)
              ) : (
                <Check
                  label={row.status === "held" ? t("It is the same person") : t("Make a new account")}
                  hint={TELLERS[row.status](row)}
                  checked={confirmed.includes(row)}
                  onChange={(on) => confirm([row], on)}
                />
              )}
              {(row.listedAs || apart.some((name) => foldText(name) === foldText(row.name))) && (
                <Check
                  label={t("This row is someone else now")}
                  checked={!row.listedAs}
                  onChange={(on) =>
                    onApart(
                      on
                        ? [...apart, row.listedAs ?? ""]
                        : apart.filter((name) => foldText(name) !== foldText(row.name)),
                    )
                  }
                />
              )}
            </td>
          </tr>
        ))}
      </DataTable>
      {held.length > 1 && (
        <Check
          label={t("Everyone here who has one of these names is the person in the sheet")}
          checked={held.every((row) => confirmed.includes(row))}
          onChange={(on) => confirm(held, on)}
        />
      )}
      {rows.some((row) => row.ifConfirmed !== undefined && !confirmed.includes(row)) && (
        <p class="soft small">{t("A row that is not confirmed is left out.")}</p>
      )}
      {count > 0 ? (
        <Form
          submit={t("Import {count, plural, one {# member} other {# members}}", { count })}
          onSubmit={() => onImport(confirmed.flatMap(({ id }) => id ?? []))}
        />
      ) : (
        <p role="status">{t("This sheet changes nothing.")}</p>
      )}
    </>
  );
}

export function Importing({ onImported }: { onImported(invited: readonly Invitation[]): void }): VNode {
  const [sheet, setSheet] = useState("");
  const [preview, setPreview] = useState<Row[] | null>(null);
  const [apart, setApart] = useState<string[]>([]);
  const task = useTask();
  useHoldUpdate(sheet !== "");
  function change(text: string): void {
    setSheet(text);
    setPreview(null);
  }
  async function look(text: string, untied: string[] = []): Promise<void> {
    const wish = { sheet: text.slice(0, MAX_SHEET_LENGTH + 1), dryRun: true, apart: untied };
    setPreview((await post("/gm/members", {}, wish)).members);
    setApart(untied);
  }
  async function open(file: File): Promise<void> {
    const { decodeText } = await import("../../../core/decode.ts").catch(() => {
      throw new Error(t("The server cannot be reached. Check your connection and try again."));
    });
    const text = decodeText(new Uint8Array(await file.slice(0, 4 * MAX_SHEET_LENGTH + 4).arrayBuffer()));
    change(text.includes("\0") ? "" : text);
    await look(text);
  }
  async function apply(confirm: string[]): Promise<void> {
    const { members } = await post("/gm/members", {}, { sheet, confirm, apart });
    // Those who were to be new and are no longer: the first try's answer was lost, with their links in it.
    const lost = members.flatMap(({ id, status }, index) =>
      id && status === "unchanged" && /new|deleted/.test(preview?.[index]?.status ?? "") ? id : [],
    );
    const again = lost.length > 0 ? (await post("/gm/members/invitations", {}, { members: lost })).members : [];
    change("");
    onImported(
      members.flatMap(({ id, name, link }) => (id && link ? { id, name, link } : again.filter((one) => one.id === id))),
    );
  }
  return (
    <section class="card">
      <h2>{t("Import a sheet")}</h2>
      <Field label={t("Choose a CSV file")} hint={t("It needs a column called Name, and may have one called Level.")}>
        <input
          type="file"
          onChange={({ currentTarget }) => {
            const file = currentTarget.files?.[0];
            // So that the same file can be chosen again, once it is mended.
            if (file) task.run(() => open(file).finally(() => Object.assign(currentTarget, { value: "" })));
          }}
        />
      </Field>
      <Field label={t("Or paste its cells")}>
        <textarea rows={4} dir="auto" value={sheet} onInput={(event) => change(event.currentTarget.value)} />
      </Field>
      <Alert message={task.error} />
      {!preview && (
        <div class="row">
          <Button label={t("Preview")} aria-disabled={task.busy} onClick={() => task.run(() => look(sheet))} />
        </div>
      )}
      {preview && (
        <Preview
          rows={preview}
          apart={apart}
          onApart={(names) => task.run(() => look(sheet, names))}
          onImport={apply}
        />
      )}
    </section>
  );
}
