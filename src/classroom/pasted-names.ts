import { message } from "../core/message.ts";
import { fail, ok, type Result } from "../core/result.ts";
import { parseName } from "../people/names.ts";
import { foldText } from "../people/text.ts";

const HEADING =
  /^(?:(?:first|last|given|family|full|preferred|legal|pupil|student|child)(?:'s)? ?)*(?:names?|forenames?|surnames?)$|^(?:pupil|student|child|alumno|élève)s?$|^(?:nom|prénom|nombre|apellidos?|الاسم)$/;

/** Numbers, dates, forms such as 3B, and e-mail addresses. A class stores none of them. */
const NO_NAME = /^[^\p{L}]*$|^\p{N}|@/u;

/**
 * The names in cells copied from a spreadsheet, or typed one to a line. Under headings, the name columns are joined.
 * With none, the first two cells that could be a name are. One line of names may have commas between them.
 */
export function parsePastedNames(text: string): Result<string[]> {
  const lines = text.trim().includes("\n") || text.includes("\t") ? text.split(/\r\n?|\n/) : text.split(/[,;،\r]/);
  const rows = lines.map((line) => line.split("\t").map((cell) => cell.trim().replace(/^"(.*)"$/, "$1")));
  const isHeading = (cell: string): boolean => HEADING.test(foldText(cell).replace(/[:*]$/, "").replaceAll("_", " "));
  const top = rows.findIndex((cells) => cells.some(isHeading));
  const names: string[] = [];
  for (const [index, row] of rows.entries()) {
    const cells = row.map((cell) => cell.replace(/^\p{Nd}+[.)] +/u, ""));
    if (index <= top || cells.some(isHeading)) continue;
    const wanted = cells.filter((cell, column) =>
      top === -1 ? !NO_NAME.test(cell) : isHeading(rows[top]?.[column] ?? ""),
    );
    const joined = (top === -1 ? wanted.slice(0, 2) : wanted).join(" ").trim();
    if (joined === "") continue;
    const name = parseName(joined);
    if (!name.ok) return fail(name.error.code, message("class.in-row", { row: index + 1, why: name.error.why }));
    names.push(name.value);
  }
  return ok(names);
}
