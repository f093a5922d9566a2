import { range } from "../core/lists.ts";
import { message } from "../core/message.ts";
import { fail, ok, type Result } from "../core/result.ts";
import { parseName } from "../people/names.ts";
import { cellsOf, linesOf, separatorOf } from "../people/sheet.ts";
import { foldText } from "../people/text.ts";

const HEADING =
  /^(?:(?:first|last|given|family|full|preferred|legal|pupil|student|child)(?:'s)? ?)*(?:names?|forenames?|surnames?)$|^(?:pupil|student|child|alumno|élève)s?$|^(?:nom|prénom|nombre|apellidos?|الاسم)$/;

/** Numbers, dates, codes such as 3B, e-mail addresses, and a sheet's last line. A class stores none of them. */
const NO_NAME = /^[^\p{L}]*$|^\p{N}|\p{N}{3}|@|^total\b/iu;

const isHeading = (cell: string): boolean => HEADING.test(foldText(cell).replace(/[:*]$/, "").replaceAll("_", " "));

export interface Pasted {
  readonly names: readonly string[];
  /** Those that could hold names, each with its heading or first cell. */
  readonly columns: readonly { readonly index: number; readonly title: string; readonly used: boolean }[];
}

/**
 * Any tab or semicolon parts cells, since a private note may follow it. A comma may be that of "Lee, Ann", so it does
 * only in a lone line, under headings or beside something that is no name.
 */
function rowsOf(text: string): string[][] {
  const lines = linesOf(text);
  const whole = lines.map((line) => [line.trim()]);
  const areHeadings = (cells: string[]): boolean => cells.length > 1 && cells.some(isHeading);
  const separator = ["\t", ";"].find((each) => text.includes(each)) ?? separatorOf(lines, areHeadings);
  const rows = cellsOf(lines, separator ?? ",") ?? whole;
  const filled = rows.filter((cells) => cells.some(Boolean));
  if (filled.length === 1 && !filled.flat().some(isHeading)) return filled.flat().map((cell) => [cell]);
  const parts = (cells: string[]): boolean => cells.length > 1 && cells.some((cell) => cell && NO_NAME.test(cell));
  return separator || rows.some(parts) ? rows : whole;
}

/**
 * The names in cells copied from a spreadsheet, or typed one to a line. It joins the columns whose headings say that
 * they are names. With no headings it takes only the first, since the next could be a private note. `flipped` columns
 * are those on which the teacher disagrees.
 */
export function parsePastedNames(text: string, flipped: readonly number[] = []): Result<Pasted> {
  const all = rowsOf(text).map((cells) =>
    cells.map((cell) => cell.replace(/^\p{Nd}+[.)] +/u, "").replace(/^"(.*)"$/, "$1")),
  );
  const top = all.findIndex((cells) => cells.some(isHeading));
  const rows = all.map((cells, row) =>
    row <= top || cells.some(isHeading) ? [] : cells.map((cell) => (NO_NAME.test(cell) ? "" : cell)),
  );
  const columns = range(
    Math.min(
      50,
      rows.reduce((most, { length }) => Math.max(most, length), 0),
    ),
  )
    .flatMap((index) =>
      rows.find((cells) => cells[index])?.[index]
        ? { index, title: all[top]?.[index] || (rows.find((cells) => cells[index])?.[index] ?? "") }
        : [],
    )
    .map(({ index, title }, place) => ({
      index,
      title,
      used: (top === -1 ? place === 0 : isHeading(title)) !== flipped.includes(index),
    }));
  const names: string[] = [];
  for (const [row, cells] of rows.entries()) {
    const joined = columns
      .map(({ index, used }) => (used ? cells[index] : ""))
      .join(" ")
      .trim();
    if (joined === "") continue;
    const name = parseName(joined);
    if (!name.ok) return fail(name.error.code, message("sheet.in-row", { row: row + 1, why: name.error.why }));
    names.push(name.value);
  }
  return ok({ names, columns });
}
