/** A page loads its language in parts. The first has all that the home page and the boards say. */
export const CATALOGUE_PARTS = ["first", "children", "rest"] as const;

export type CataloguePart = (typeof CATALOGUE_PARTS)[number];

/** Whatever needs a part needs those before it. */
export function partsUpTo(last: CataloguePart): CataloguePart[] {
  return CATALOGUE_PARTS.slice(0, CATALOGUE_PARTS.indexOf(last) + 1);
}
