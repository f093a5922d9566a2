/** Breaks what a forum or chat would turn into a link or a mention, with no visible change. */
function inert(text: string): string {
  return text.replace(/@|:(?=\/\/)|(?<=www)\./gi, "$&\u200B");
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
