// A forum's list of members, as spreadsheets save it.
import { numbersMeant } from "../core/digits.ts";
import { message, named, sentences, type Words } from "../core/message.ts";
import { fail, ok, type Result } from "../core/result.ts";
import { isKeptName } from "./kept-names.ts";
import { parseName } from "./names.ts";
import { cellsOf, HEADING_ROWS, linesOf, separatorOf } from "./sheet.ts";
import { foldText, MAX_SHEET_LENGTH } from "./text.ts";

const MAX_MEMBERS = 2000;
const MAX_LEVEL = 1000;
const FAULTS_TOLD = 10;

const SUMS = /^(?:(?:grand )?totals?|sum|average|suma|promedio|somme|moyenne|total (?:général|general)|المجموع):?$/;
/** The plain heading first, since a sheet may have a "Name" beside a "Member" that says yes or no. */
const HEADINGS = {
  name: [
    /^(?:name|nombre|nom|(?:ال)?اسم)$/,
    /^(?:(?:user|member|player|display|forum) ?name|names|member|player|miembro|usuario|membre|pseudo|العضو)$/,
  ],
  level: [/^(?:level|nivel|niveau|(?:ال)?مستوي)$/, /^(?:levels|lvl|lv\.?|(?:darkhound|current) level)$/],
};

export interface Member {
  /** From 1, as the spreadsheet numbers it. */
  readonly row: number;
  readonly name: string;
  /** Null where the sheet gives none. */
  readonly level: number | null;
}

function columnsOf(cells: readonly string[], column: keyof typeof HEADINGS): number[] {
  const folds = cells.map((cell) =>
    cell.length > 40
      ? ""
      : foldText(cell)
          .replace(/ ?[:*]$/, "")
          .replaceAll("_", " "),
  );
  const found = HEADINGS[column].map((heading) => folds.flatMap((fold, index) => (heading.test(fold) ? index : [])));
  return found.find(({ length }) => length > 0) ?? [];
}

const namesAColumn = (cells: readonly string[]): boolean => columnsOf(cells, "name").length > 0;

function readLevel(cell: string): Result<number | null> {
  if (cell === "") return ok(null);
  const meant = numbersMeant(cell).filter((number) => Number.isInteger(number) && number <= MAX_LEVEL);
  return meant.length === 1
    ? ok(meant[0] ?? 0)
    : fail(
        "bad-sheet",
        message("sheet.level", { cell: named(cell.replace(/\p{C}/gu, "").slice(0, 20)), max: MAX_LEVEL }),
      );
}

/** All of the sheet, or the rows of its faults. */
export function readMembers(text: string): Result<Member[], "bad-sheet"> {
  if (text.length > MAX_SHEET_LENGTH) return fail("bad-sheet", message("sheet.too-long", { max: MAX_MEMBERS }));
  if (text.includes("\0")) return fail("bad-sheet", message("sheet.not-text"));
  // A sheet copied from a chat comes between fences. They are blanked, so that rows keep their numbers.
  const lines = linesOf(text.replace(/^```\w*$/gm, ""));
  const rows = cellsOf(lines, separatorOf(lines, namesAColumn) ?? "\t");
  if (!rows) return fail("bad-sheet", message("sheet.quote"));
  const top = rows.slice(0, HEADING_ROWS).findIndex(namesAColumn);
  if (top === -1) return fail("bad-sheet", message("sheet.no-heading"));
  const head = rows[top] ?? [];
  const [names, levels] = [columnsOf(head, "name"), columnsOf(head, "level")];
  if (names.length > 1 || levels.length > 1)
    return fail("bad-sheet", message("sheet.in-row", { row: top + 1, why: message("sheet.two-columns") }));

  const members = new Map<string, Member>();
  function add(cells: readonly string[], row: number): Words | null {
    if (cells.slice(head.length).some(Boolean)) return message("sheet.extra-cells");
    const [name, level] = [parseName(cells[names[0] ?? 0] ?? ""), readLevel(cells[levels[0] ?? -1] ?? "")];
    if (!name.ok) return name.error.why;
    if (!level.ok) return level.error.why;
    if (isKeptName(name.value)) return message("sheet.kept-name", { name: named(name.value) });
    const earlier = members.get(foldText(name.value));
    if (!earlier) members.set(foldText(name.value), { row, name: name.value, level: level.value });
    return earlier && earlier.level !== level.value
      ? message("sheet.twice", { name: named(name.value), row: earlier.row })
      : null;
  }
  const faults: Words[] = [];
  for (const [index, cells] of rows.entries()) {
    if (index <= top || !cells.some(Boolean) || cells.join() === head.join()) continue;
    const why = add(cells, index + 1);
    if (why && faults.push(message("sheet.in-row", { row: index + 1, why })) === FAULTS_TOLD) break;
    if (members.size > MAX_MEMBERS) return fail("bad-sheet", message("sheet.too-long", { max: MAX_MEMBERS }));
  }
  const last = [...members.values()].at(-1);
  if (last && SUMS.test(foldText(last.name)))
    faults.push(message("sheet.in-row", { row: last.row, why: message("sheet.sums", { name: named(last.name) }) }));
  if (faults.length > 0) return fail("bad-sheet", sentences(...faults));
  return members.size > 0 ? ok([...members.values()]) : fail("bad-sheet", message("sheet.empty"));
}
