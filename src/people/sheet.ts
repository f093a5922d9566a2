import Papa from "papaparse";

/** Of two that fit as well, the first is taken. */
const SEPARATORS = ["\t", ";", ",", "|"];

/** Title rows are few, and looking through a whole sheet for its headings would be slow. */
export const HEADING_ROWS = 200;

export function linesOf(text: string): string[] {
  return text.replace(/^\uFEFF/, "").split(/\r\n?|\n/);
}

/** Typed and copied cells are not strict CSV: spaces may surround a quoted cell, and a name may be "Ace" Lee. */
function parse(text: string, delimiter: string): Papa.ParseResult<string[]> {
  const quoted = new RegExp(`(^|[${delimiter}])[^\\S\\n${delimiter}]*("[^"]*(?:""[^"]*)*")([^\\n${delimiter}]*)`, "gm");
  const strict = text.replace(quoted, (_, start, cell, rest) =>
    rest.trim() ? `${start}"${(cell + rest).replaceAll('"', '""')}"` : start + cell,
  );
  return Papa.parse(strict, { delimiter, newline: "\n", transform: (cell) => cell.trim() });
}

/** Guessed from the row of headings, since titles above it and short rows below have too few. Undefined with none. */
export function separatorOf(lines: readonly string[], isHeading: (cells: string[]) => boolean): string | undefined {
  const start = lines.slice(0, HEADING_ROWS).join("\n");
  const tops = SEPARATORS.map((each) => parse(start, each).data.findIndex(isHeading));
  const top = Math.min(...tops.filter((row) => row !== -1));
  const delimitersToGuess = SEPARATORS.filter((_, index) => tops[index] === top);
  const { errors, meta } = Papa.parse(lines[top] ?? "", { delimitersToGuess });
  // A lone column is cut at tabs, which leaves "Lee, Ann" whole.
  return errors.some(({ type }) => type === "Delimiter") ? delimitersToGuess[0] : meta.delimiter;
}

/** Null if a quotation mark is never closed. Empty rows are kept, so a row's place is its number. */
export function cellsOf(lines: readonly string[], separator: string): string[][] | null {
  const { data, errors } = parse(lines.join("\n"), separator);
  return errors.length > 0 ? null : data;
}
