import Papa from "papaparse";

/** Without it, Excel reads a file in the local code page. */
export const BYTE_ORDER_MARK = "\uFEFF";

export type Cell = string | number | null;

/** What a spreadsheet would take for the start of a formula, in either width. */
const FORMULA = /^[-=+@\t\r＝＋－＠]/;

/** Excel takes an ISO time for text, because of its T and its Z, and hides the date of one that has milliseconds. */
export function spreadsheetTime(iso: string): string {
  return iso.slice(0, 19).replace("T", " ");
}

/**
 * Rows that open in a spreadsheet as text and numbers, never as formulas. Where decimals have a comma,
 * Excel expects semicolons between cells.
 */
export function csvRows(rows: readonly (readonly Cell[])[], decimal: "point" | "comma" = "point"): string {
  const [delimiter, point] = decimal === "comma" ? [";", ","] : [",", "."];
  // A spreadsheet that expects the other separator would start a new cell at it.
  const other = decimal === "comma" ? /,(?!\d+$)|\t/ : /[;\t]/;
  const written = (cell: Cell): string =>
    typeof cell === "number" ? String(cell).replace(".", point) : (cell ?? "").replace(FORMULA, "'$&");
  const text = Papa.unparse(
    rows.map((row) => row.map(written)),
    { delimiter, quotes: (cell: string) => other.test(cell) },
  );
  return rows.length > 0 ? `${text}\r\n` : "";
}
