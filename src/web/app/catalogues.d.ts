declare module "virtual:catalogues" {
  /** The build makes it: see scripts/catalogue.ts. */
  export const CATALOGUES: Readonly<
    Record<import("../../words/languages.ts").LanguageName, import("../ui/language.tsx").Catalogue>
  >;
}
