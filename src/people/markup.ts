/** A dot inside a word, as in evil.com or 10.0.0.1, but not the point of a number such as the one in 4x0.1. */
const ADDRESS_DOT = /(?<=\S)[.。．｡](?=[^\s\d]|\d+[.。．｡]\d)|(?<=[^\s\d]|\d[.。．｡]\d+)[.。．｡](?=\d)/gu;

/** Breaks what a forum or chat would turn into a link or a mention, with no visible change. */
function inert(text: string): string {
  return text
    .replace(/@|\S(?=@)|:(?=\/\/)|\/(?=\/)/gu, "$&\u200B")

    .replace(ADDRESS_DOT, "\u200B$&\u200B");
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
