import type { Language } from "./speaker.ts";

/**
 * By the name of its catalogue. British English joins a list as Brink always has: "a, b and c". Arabic has the digits
 * 0 to 9, as the dice, the codes and the notation have; those of any script can be typed.
 */
export const LANGUAGES = {
  en: { name: "English", locale: "en-GB", direction: "ltr" },
  es: { name: "Español", locale: "es", direction: "ltr" },
  fr: { name: "Français", locale: "fr", direction: "ltr" },
  ar: { name: "العربية", locale: "ar-u-nu-latn", direction: "rtl" },
} as const satisfies Record<string, Language & { name: string }>;

export type LanguageName = keyof typeof LANGUAGES;

export const LANGUAGE_NAMES = Object.keys(LANGUAGES) as LanguageName[];

/** The language that a tag such as "fr-CA" asks for, if Brink has it. */
export function languageOf(tag: unknown): LanguageName | undefined {
  const [wanted] = String(tag).toLowerCase().split(/[-_]/);
  return LANGUAGE_NAMES.find((name) => name === wanted);
}
