// Names in a page the files that it is about to ask for. Otherwise each would be found only once the last had come.
import type { FastifyRequest } from "fastify";
import { partFor } from "../../../api/page-words.ts";
import type { PageName } from "../../../api/pages.ts";
import { type LanguageName, languageOf } from "../../../words/languages.ts";
import { type CataloguePart, partsUpTo } from "../../../words/parts.ts";

/** What scripts/preloads.ts lists. */
export interface Preloads {
  readonly scripts: Readonly<Record<PageName, readonly string[]>>;
  readonly words: Readonly<Record<LanguageName, Readonly<Record<CataloguePart, string>>>>;
  readonly fonts: Readonly<Record<LanguageName, readonly string[]>>;
}

/** As the page will choose on a first visit. On a later one, the files of whatever it chose are in its cache. */
export function likelyLanguage({ url, headers }: FastifyRequest): LanguageName {
  const linked = new URLSearchParams(url.split("?")[1]).get("lang");
  const liked = [linked, ...(headers["accept-language"] ?? "").split(/[\s,;]+/)];
  return liked.flatMap((tag) => languageOf(tag) ?? [])[0] ?? "en";
}

/** With no `page`, it is one that comes with the app. */
export function preloadTags({ scripts, words, fonts }: Preloads, language: LanguageName, page?: PageName): string {
  const last = page ? partFor(page) : "first";
  const [first, ...said] = partsUpTo(last).map((part) => words[language][part]);
  const modules = [...said, ...(page ? scripts[page] : [])].map((file) => `<link rel="modulepreload" href="${file}">`);
  const typefaces = fonts[language].map((file) => `<link rel="preload" as="font" href="${file}" crossorigin>`);
  return [
    // It is run as soon as it has come: see WAKE_INTL in scripts/catalogue.ts.
    `<script type="module" async src="${first}"></script>`,
    // Behind the many scripts of a larger page, a font would come after the text is drawn, and move it.
    ...(last === "rest" ? [...typefaces, ...modules] : [...modules, ...typefaces]),
  ].join("");
}
