import type { StageId } from "../../../learning/stages.ts";
import { box, disc, PAINT, type Picture, sparkle } from "../../parts/emblem.tsx";

const { sky, sea, night, sand, grass, leaf, wood, stone, rod, gold, amber, red, pink, violet, ink, white } = PAINT;

const WAVES = "M0 46q5.3-4 10.7 0t10.6 0 10.7 0 10.7 0 10.6 0T64 46v18H0z";

function daisy(x: number, y: number): string {
  return disc(x - 5, y, 4) + disc(x + 5, y, 4) + disc(x, y - 5, 4) + disc(x, y + 5, 4);
}

function pine(x: number, y: number): string {
  return `M${x} ${y}l8 13h-4l7 12h-22l7-12h-4z`;
}

export const STAGE_PICTURES: Readonly<Record<StageId | "oracle", Picture>> = {
  // A beach, with a rod for a flagpole.
  rods: {
    ground: sky,
    shapes: [
      [disc(48, 17, 7), gold],
      [box(0, 34, 64, 12), sea],
      ["M0 44q30-8 64 0v20H0z", sand],
      [box(18, 11, 7, 41), rod],
      ["M18 19h7M18 27h7M18 35h7M18 43h7", sky, 0.8],
      ["M25 11l14 5-14 6z", red],
      [box(30, 45, 8) + box(40, 45, 8) + box(35, 36, 8), amber],
    ],
  },
  // A die at a cliff's edge.
  edge: {
    ground: sky,
    shapes: [
      [WAVES, sea],
      ["M0 34h42l-5 9 3 7-6 14H0z", wood],
      ["M0 31h44l-3 7H0z", grass],
      ["M22 15l17-3 3 17-17 3z", gold],
      [disc(27.5, 19, 1.8) + disc(32, 22, 1.8) + disc(36.5, 25, 1.8), ink],
      ["M46 22q3-3 5 0 2-3 5 0", ink, 1.3],
    ],
  },
  // Daisies with cubes for hearts.
  ones: {
    ground: sky,
    shapes: [
      ["M0 40q32-14 64 0v24H0z", grass],
      ["M15 34v18M32 20v34M49 34v18M32 46q8-1 8-7", leaf, 2.2],
      [daisy(15, 33) + daisy(32, 19) + daisy(49, 33), white],
      [box(12, 30, 6) + box(29, 16, 6) + box(46, 30, 6), amber],
    ],
  },
  // Pines on rods.
  tens: {
    ground: sand,
    shapes: [
      ["M0 50q32-8 64 0v14H0z", grass],
      [box(12.5, 38, 5, 14) + box(29.5, 28, 5, 28) + box(46.5, 38, 5, 14), rod],
      [pine(15, 17) + pine(49, 17), leaf],
      [pine(32, 6), "#146b38"],
    ],
  },
  // A market stall.
  swap: {
    ground: pink,
    shapes: [
      ["M14 22v26M50 22v26", wood, 3],
      ["M15 11h34l7 13H8z", white],
      ["M15 11h7l-4 13H8zM29 11h6l2 13H27zM42 11h7l7 13H46z", red],
      [box(9, 45, 46, 19), wood],
      [box(18, 39, 5) + box(24, 39, 5) + box(21, 33, 5), amber],
      [box(41, 27, 5, 17), rod],
      ["M30 34h7m-3-3l3 3-3 3", ink, 1.6],
    ],
  },
  // A bridge over a river.
  bridge: {
    ground: sky,
    shapes: [
      [disc(18, 14, 5) + disc(25, 13, 6) + disc(32, 15, 4), white],
      [WAVES, sea],
      ["M0 38q32-18 64 0v18H50a18 19 0 0 0-36 0H0z", red],
      ["M0 31q32-18 64 0M11 26v8M21 23v8M32 22v8M43 23v8M53 26v8", wood, 2],
    ],
  },
  // A jar of honey, nearly full.
  fill: {
    ground: grass,
    shapes: [
      ["M20 16h20v4q6 2 6 9v20q0 6-6 6H20q-6 0-6-6V29q0-7 6-9z", white],
      ["M16 29h28v19q0 5-5 5H21q-5 0-5-5z", amber],
      [box(18, 12, 24, 5), wood],
      ["M21 34v13", gold, 2.5],
      [disc(49, 16, 3) + disc(54, 17, 3), sky],
      ["M45 22a6 4.5 0 1 0 12 0 6 4.5 0 1 0-12 0", gold],
      ["M49.5 19v6M53 19v6", ink, 1.5],
    ],
  },
  // A boat with room on its deck.
  room: {
    ground: sand,
    shapes: [
      [WAVES, sea],
      ["M31 8v32", wood, 2],
      ["M33 9q17 12 17 25H33z", white],
      ["M8 40h48l-8 13H17z", red],
      [box(13, 32, 8), rod],
      [box(22.5, 33, 6), wood, 0.9],
    ],
  },
  // A lighthouse.
  ahead: {
    ground: night,
    shapes: [
      ["M24 17L64 4v28z", sand],
      [WAVES, sea],
      ["M6 64q4-14 18-14t18 14z", stone],
      ["M19 22h10l3 30H16z", white],
      ["M18.3 29h11.4l.6 6H17.7zM17 42h14l.6 6H16.4zM17 13l7-6 7 6z", red],
      [box(19.5, 13, 9), gold],
      [sparkle(9, 28, 3) + sparkle(50, 38, 3), white],
    ],
  },
  // A chest of coins.
  coins: {
    ground: violet,
    shapes: [
      ["M13 32q0-19 10-19h18q10 0 10 19z", "#6e3d17"],
      [disc(21, 31, 6) + disc(43, 31, 6) + disc(32, 27, 7), gold],
      [disc(32, 27, 4), amber, 1.2],
      [box(11, 33, 42, 19), wood],
      [box(11, 33, 42, 3) + box(16, 33, 3, 19) + box(45, 33, 3, 19) + box(28.5, 36, 7, 8), gold],
      [sparkle(53, 19, 5), white],
    ],
  },
  // A castle whose wall is a flat.
  hundreds: {
    ground: sky,
    shapes: [
      ["M0 52q32-6 64 0v12H0z", grass],
      [box(19, 27, 26), "#1a9c8a"],
      ["M25.5 27v26M32 27v26M38.5 27v26M19 33.5h26M19 40h26M19 46.5h26", sky, 0.6],
      [box(10, 22, 10, 31) + box(44, 22, 10, 31), stone],
      ["M8 22l7-12 7 12zM42 22l7-12 7 12z", red],
      ["M27 53v-7a5 5 0 0 1 10 0v7z", ink],
      [box(13.5, 28, 3, 6) + box(47.5, 28, 3, 6), ink],
      ["M32 27V13", ink, 1.2],
      ["M32 12l8 3-8 3z", gold],
    ],
  },
  // A lens over a rod, and one tenth of it.
  tenths: {
    ground: leaf,
    shapes: [
      ["M41 41l12 12", wood, 7],
      [disc(28, 28, 18), white],
      [box(11, 23, 22, 10), rod],
      ["M22 23v10", white, 1],
      [box(34.5, 23, 10), amber],
      [disc(28, 28, 18.5), ink, 3.5],
    ],
  },
  // A crystal ball on a peak.
  oracle: {
    ground: night,
    shapes: [
      [sparkle(12, 20, 4) + sparkle(52, 16, 5) + sparkle(53, 35, 3), gold],
      ["M2 64l20-24h20l20 24z", stone],
      ["M23 42l3-7h12l3 7z", gold],
      [disc(32, 24, 14), violet],
      [sparkle(28, 20, 6), white],
    ],
  },
};
