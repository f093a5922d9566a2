import type { VNode } from "preact";

/** The left half of the head, plane by plane. */
const PLANES = [
  ["M17 2L39 27 50 24V98L41 93 35 77 20 62 23 55 15 50 21 42 14 28z", "#2b2036"],
  ["M19 11L33 30 23 39 18 27z", "#b8400f"],
  ["M39 27L50 24V60L44 50 28 41z", "#453457"],
  ["M20 62L30 57 40 64 35 77z", "#1b1323"],
  ["M44 50L50 56V82H43L40 70z", "#5a4570"],
  ["M27 44L44 52 42 58 32 56z", "#0c0810"],
  ["M30 47.5L42 53.5 41 55.5 33.5 54z", "#ffb23d"],
  ["M43 80H50V90L44 86z", "#0c0810"],
  ["M38.5 86L42 89 41 97z", "#f9eee4"],
];

export function Hound(): VNode {
  const half = PLANES.map(([d, fill]) => <path key={d} d={d} fill={fill} />);
  return (
    <svg class="hound" viewBox="0 0 100 100" aria-hidden="true">
      {half}
      <g transform="matrix(-1 0 0 1 99.8 0)">{half}</g>
    </svg>
  );
}
