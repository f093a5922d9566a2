import type { Language } from "./speaker.ts";

/** By the name of its catalogue. British English joins a list as Brink always has: "a, b and c". */
export const LANGUAGES = {
  en: { locale: "en-GB", direction: "ltr" },
} as const satisfies Record<string, Language>;
