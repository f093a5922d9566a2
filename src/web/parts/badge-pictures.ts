import { box, disc, PAINT, type Picture, sparkle } from "./emblem.tsx";

const { sky, sea, night, sand, grass, leaf, wood, stone, rod, gold, amber, red, pink, violet, ink, white } = PAINT;

export const PLAIN_BADGE: Picture = { ground: gold, shapes: [[sparkle(32, 32, 24), white]] };

/** By the ids that are stored. */
export const BADGE_PICTURES: Readonly<Record<string, Picture>> = {
  // An arrow in the bull's eye.
  exact: {
    ground: sand,
    shapes: [
      [disc(30, 34, 22), red],
      [disc(30, 34, 16), white],
      [disc(30, 34, 10), red],
      [disc(30, 34, 4), gold],
      ["M30 34L49 15", ink, 3],
      ["M46 18v-7l5-4v6h6l-4 5z", rod],
    ],
  },
  // Level scales.
  steady: {
    ground: sky,
    shapes: [
      ["M32 14v34M23 50h18M15 21h34M15 21l-7 16M15 21l7 16M49 21l-7 16M49 21l7 16", ink, 2.5],
      ["M6 37h18a9 7 0 0 1-18 0M40 37h18a9 7 0 0 1-18 0", amber],
      [disc(32, 15, 4), gold],
    ],
  },
  // A diamond.
  flawless: {
    ground: night,
    shapes: [
      ["M20 17h24l10 12-22 25-22-25z", sky],
      ["M10 29h44L32 54z", sea],
      ["M23 29h18L32 54zM23 29l9-12 9 12z", white],
      [sparkle(51, 15, 6) + sparkle(14, 45, 4), gold],
    ],
  },
  // A piece of a jigsaw.
  solver: {
    ground: pink,
    shapes: [["M14 22h10a6.5 6.5 0 1 1 9 0h10v10a6.5 6.5 0 1 1 0 9v10H33a6 6 0 1 0-9 0H14V41a6 6 0 1 0 0-9z", leaf]],
  },
  // A rainbow after the rain.
  comeback: {
    ground: sky,
    shapes: [
      ["M9 44a23 25 0 0 1 46 0", red, 5],
      ["M14 44a18 20 0 0 1 36 0", gold, 5],
      ["M19 44a13 15 0 0 1 26 0", leaf, 5],
      [disc(10, 46, 6) + disc(18, 45, 7) + disc(46, 45, 7) + disc(54, 46, 6), white],
    ],
  },
  // An elephant.
  memory: {
    ground: sand,
    shapes: [
      [disc(16, 29, 12) + disc(48, 29, 12), "#7f8aa6"],
      [disc(16, 29, 7) + disc(48, 29, 7), pink],
      [disc(32, 28, 14), stone],
      ["M32 36v11q0 7 8 5", stone, 8],
      [disc(26, 26, 2) + disc(38, 26, 2), ink],
    ],
  },
  // A rosette.
  rivals: {
    ground: grass,
    shapes: [
      ["M24 34l-7 21 8-3 4 7 5-22zM40 34l7 21-8-3-4 7-5-22z", red],
      [disc(32, 26, 17), rod],
      [disc(32, 26, 12), white],
      [sparkle(32, 26, 10), amber],
    ],
  },
  // A flag on a peak.
  summit: {
    ground: sea,
    shapes: [
      ["M2 64l30-38 30 38z", wood],
      ["M32 26l11 14-7-2-4 5-4-5-7 2z", white],
      ["M32 27V8", ink, 2],
      ["M33 8l15 5-15 6z", gold],
    ],
  },
  // A crown.
  oracle: {
    ground: violet,
    shapes: [
      ["M14 44l-3-23 12 10 9-16 9 16 12-10-3 23z", gold],
      [box(14, 44, 36, 6), amber],
      [disc(32, 37, 3.5), red],
      [disc(11, 20, 3) + disc(32, 14, 3) + disc(53, 20, 3), white],
    ],
  },
};
