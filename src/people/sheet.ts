import Papa from "papaparse";

/** Of two that fit as well, the first is taken. */
const SEPARATORS = ["\t", ";", "|", ","];

/** Title rows are few, and looking through a whole sheet for its headings would be slow. */
export const HEADING_ROWS = 200;

export function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

/** Typed and copied cells are not strict CSV: a space may come before a quoted cell, and a name may be "Ace" Lee. */
function asStrictCsv(text: string, separators: string): string {
  const [start, plain] = [`(^|[${separators}])`, `[^\\n"${separators}]`];
  return text
    .replace(new RegExp(`${start} +(?="(?!"${plain}))`, "gm"), "$1")
    .replace(new RegExp(`${start}"(${plain}+)"( *(?! )${plain}+)(?=$|[${separators}])`, "gm"), '$1"""$2""$3"');
}

function parse(lines: readonly string[], delimiter = ""): Papa.ParseResult<string[]> {
  const text = asStrictCsv(lines.join("\n"), delimiter || SEPARATORS.join(""));
  return Papa.parse(text, {
    delimiter,
    delimitersToGuess: SEPARATORS,
    newline: "\n",
    transform: (cell) => cell.trim(),
  });
}

/** What parts the cells of these lines, if anything does. */
export function separatorOf(lines: readonly string[]): string | undefined {
  const { errors, meta } = parse(lines);
  return errors.some(({ type }) => type === "Delimiter") ? undefined : meta.delimiter;
}

/** It shows the separator best, since the titles above it and short rows below have too few. */
export function headingLine(lines: readonly string[], isHeading: (cells: string[]) => boolean): string | undefined {
  return lines.slice(0, HEADING_ROWS).find((line) => parse([line]).data.some(isHeading));
}

/** Null if a quotation mark is never closed. Empty rows are kept, so a row's place is its number. */
export function cellsOf(lines: readonly string[], separator: string): string[][] | null {
  const { data, errors } = parse(lines, separator);
  return errors.length > 0 ? null : data;
}
