import { stringify } from "csv-stringify/sync";
import type { FastifyReply } from "fastify";

/** Without it, Excel reads a file in the local code page. */
export const BYTE_ORDER_MARK = "\uFEFF";

/** Rows that open in a spreadsheet as text and numbers, never as formulas. */
export function csvRows(rows: readonly (readonly (string | number | null)[])[]): string {
  return stringify([...rows], {
    record_delimiter: "windows",
    escape_formulas: true,
    // Where the list separator is a semicolon, an unquoted one would start a new cell.
    quoted_match: /[;\t]/,
    // A negative number is no formula.
    cast: { number: (value) => ({ value: String(value), escape_formulas: false }) },
  });
}

export function asDownload(reply: FastifyReply, name: `${string}.${"csv" | "json"}`): FastifyReply {
  return reply
    .type(name.endsWith(".csv") ? "text/csv; charset=utf-8" : "application/json; charset=utf-8")
    .header("content-disposition", `attachment; filename="${name}"`);
}
