import { readFileSync } from "node:fs";

const LETTERS = "ابجدهوزحطيكلمنسعفصقرشتثخذض";

/** The same text in Arabic letters, and a third longer. Tags stay as they are. */
export function pseudo(text) {
  return text.replace(/<\/?\w+>|[a-z]+/gi, (word) => {
    if (word.startsWith("<")) return word;
    const letters = [...word.toLowerCase()].map((letter) => LETTERS[letter.charCodeAt(0) - 97]).join("");
    return letters + letters.slice(0, Math.ceil(word.length / 3));
  });
}

/** A compiled message is a list of texts and placeholders, and a plural or a select holds more messages. */
function translated(compiled) {
  return [compiled].flat().map((token) => {
    if (typeof token === "string") return pseudo(token);
    const [name, kind, cases] = token;
    if (typeof cases !== "object") return token;
    const each = Object.entries(cases).map(([key, inner]) => [key, key === "offset" ? inner : translated(inner)]);
    return [name, kind, Object.fromEntries(each)];
  });
}

/** Answers a page's requests for its catalogue with a right-to-left language made from the English one. */
export function inPseudoLanguage(page) {
  return page.route(/assets\/words-/, async (route) => {
    const built = readFileSync(`dist/web${new URL(route.request().url()).pathname}`, "base64");
    const { messages } = await import(`data:text/javascript;base64,${built}`);
    const all = Object.fromEntries(Object.entries(messages).map(([id, compiled]) => [id, translated(compiled)]));
    const body = `export const language = {locale: "ar-EG", direction: "rtl"}, messages = ${JSON.stringify(all)};`;
    await route.fulfill({ contentType: "text/javascript", body });
  });
}
