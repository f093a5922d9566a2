declare module "virtual:catalogues" {
  /** By language. The build makes it: see scripts/catalogue.ts. */
  export const CATALOGUES: Readonly<Record<string, import("../ui/language.tsx").Catalogue>> & {
    readonly en: import("../ui/language.tsx").Catalogue;
  };
}
