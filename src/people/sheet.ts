import { parse } from "csv-parse/browser/esm/sync";

/** The cells of a sheet's text, cut at this separator. Every line is a row, so a row's place is its number. */
export function cellsOf(text: string, separator: string): string[][] | null {
  const lines = text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  try {
    const rows: string[][] = parse(lines, {
      delimiter: separator,
      record_delimiter: "\n",
      relax_column_count: true,
      relax_quotes: true,
      ltrim: separator !== "\t",
    });
    return rows.map((cells) => cells.map((cell) => cell.trim()));
  } catch {
    // A quotation mark is never closed.
    return null;
  }
}
