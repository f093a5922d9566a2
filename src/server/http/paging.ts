export const PAGE_LENGTH = 30;

/** Of a list read one longer than a page: the page, and the cursor of the next if there is one. */
export function pageOf<Row>(
  rows: readonly Row[],
  idOf: (row: Row) => string,
  length: number = PAGE_LENGTH,
): { rows: Row[]; next: string | null } {
  const page = rows.slice(0, length);
  const last = page.at(-1);
  return { rows: page, next: rows.length > length && last ? idOf(last) : null };
}
