import { stringify } from "csv-stringify/sync";

/** Without it, Excel reads a file in the local code page. */
export const BYTE_ORDER_MARK = "\uFEFF";

/**
 * Rows that open in a spreadsheet as text and numbers, never as formulas. Where decimals have a comma,
 * Excel expects semicolons between cells.
 */
export function csvRows(
  rows: readonly (readonly (string | number | null)[])[],
  decimal: "point" | "comma" = "point",
): string {
  return stringify([...rows], {
    delimiter: decimal === "comma" ? ";" : ",",
    record_delimiter: "windows",
    escape_formulas: true,
    // A spreadsheet that expects the other separator would start a new cell at it.
    quoted_match: decimal === "comma" ? /,(?!\d+$)|\t/ : /[;\t]/,
    // A negative number is no formula.
    cast: {
      number: (value) => ({
        value: String(value).replace(".", decimal === "comma" ? "," : "."),
        escape_formulas: false,
      }),
    },
  });
}
