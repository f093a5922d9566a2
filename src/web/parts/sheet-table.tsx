import "./sheet-table.css";
import type { ComponentChildren, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { named } from "../../core/message.ts";
import type { Entry } from "../../people/sheet-entries.ts";
import { HEADING_ROWS } from "../../people/sheet-headings.ts";
import { columnTitle, excerpt, type Use } from "../../people/sheet-layout.ts";
import { Button } from "../ui/button.tsx";
import { type Option, SelectField } from "../ui/field.tsx";
import { say, t } from "../ui/language.tsx";
import type { SheetDraft } from "./use-sheet.ts";

/** A class's sheet shows whole, while the largest would stall a tablet. */
const CELLS_AT_ONCE = 5000;

function UseField({ draft, column }: { draft: SheetDraft; column: number }): VNode {
  const { sheet, heading, uses, choose } = draft;
  const second: Option = sheet.kind === "pupils" ? ["surname", t("Surname")] : ["level", t("Level")];
  function change(use: string): void {
    // Several columns can make up a name, but only one gives the level.
    const kept = Object.entries(uses).filter(([, other]) => use !== "level" || other !== use);
    choose({ uses: { ...Object.fromEntries(kept), [column]: (use || undefined) as Use | undefined } });
  }
  return (
    <SelectField
      label={say(columnTitle(heading, column))}
      options={[["", t("Not used")], ["name", t("Name")], second]}
      value={uses[column] ?? ""}
      onChange={change}
    />
  );
}

interface Props {
  readonly draft: SheetDraft;
  /** What will become of a row. */
  noteOn(entry: Entry): ComponentChildren;
}

/** A sheet's cells, with the controls for its heading row, each column's use and each row's tick. */
export function SheetTable({ draft, noteOn }: Props): VNode {
  const { sheet, heading, uses, entries, choices, choose } = draft;
  const id = useId();
  const [pages, setPages] = useState(1);
  const shown = entries.slice(0, pages * Math.ceil(CELLS_AT_ONCE / (sheet.columns.length + 5)));
  const candidates = sheet.rows
    .slice(0, HEADING_ROWS)
    .map(
      ({ number, cells }): Option => [
        number,
        t("Row {row}: {cells}", { row: number, cells: named(excerpt(cells.filter(Boolean).join(" · "))) }),
      ],
    );
  return (
    <>
      <SelectField
        label={t("Row of headings")}
        options={[[0, t("There is none")], ...candidates]}
        value={heading?.number ?? 0}
        onChange={(row) =>
          choose({ heading: sheet.rows.find(({ number }) => number === Number(row))?.key ?? "", uses: undefined })
        }
      />
      <section class="scrolls sheet-cells" aria-label={t("The sheet's cells")}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t("What happens")}</th>
              {sheet.columns.map((column) => (
                <th key={column} scope="col">
                  <UseField draft={draft} column={column} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((entry) => (
              <tr key={entry.key} class={entry.ticked ? undefined : "soft"}>
                <th scope="row">
                  <label class="check">
                    <input
                      type="checkbox"
                      checked={entry.ticked}
                      aria-describedby={`${id}-${entry.number}`}
                      onChange={() => choose({ ticks: { ...choices.ticks, [entry.key]: !entry.ticked } })}
                    />
                    <bdi>{entry.name}</bdi>
                  </label>
                  <div id={`${id}-${entry.number}`} class={entry.fault ? "small bad" : "small"}>
                    {noteOn(entry)}
                  </div>
                </th>
                {sheet.columns.map((column) => (
                  <td key={column} class={uses[column] ? "used" : "soft"}>
                    <bdi>{excerpt(entry.cells[column] ?? "")}</bdi>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {(shown.length < entries.length || pages > 1) && (
        <Button
          aria-disabled={shown.length === entries.length}
          label={t("Show more rows ({count, number} to go)", { count: entries.length - shown.length })}
          onClick={() => setPages(pages + 1)}
        />
      )}
    </>
  );
}
