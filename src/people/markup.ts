/** A dot inside a word, as in evil.com or 10.0.0.1, but not the point of a number such as the one in 4x0.1. */
function isAddressDot(before: string, after: string): boolean {
  if (!/\S$/.test(before) || !/^\S/.test(after)) return false;
  return /\D$|\d[.。．｡]\d+$/.test(before) || /^(?:\D|\d+[.。．｡]\d)/.test(after);
}

/** Breaks what a forum or chat would turn into a link or a mention, with no visible change. */
function inert(text: string): string {
  return text
    .replace(/@|\S(?=@)|:(?=\/\/)|\/(?=\/)/gu, "$&\u200B")
    .replace(/[.。．｡]/g, (dot: string, index: number, whole: string) =>
      isAddressDot(whole.slice(0, index), whole.slice(index + 1)) ? `\u200B${dot}\u200B` : dot,
    );
}

export function escapeMarkdown(text: string): string {
  return inert(text).replace(/[\\`*_~|[\]<>#&$]/g, "\\$&");
}

/** BBCode has no escape that every forum knows, so brackets become their wide twins. */
export function escapeBbcode(text: string): string {
  return inert(text).replaceAll("[", "［").replaceAll("]", "］").replaceAll("<", "＜");
}

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
