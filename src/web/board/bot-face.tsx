import type { VNode } from "preact";
import type { Strength } from "../../people/bots.ts";

export type Feeling = "calm" | "glad" | "sorry" | "amazed";

/** Paths and their fills, back to front. */
export type Shapes = readonly (readonly [d: string, fill: string])[];

/** Pip is a seedling, Sage an owl, and Oracle a crystal ball. */
const BODIES: Readonly<Record<Strength, Shapes>> = {
  beginner: [
    ["M20 12Q19 1 7 2q1 10 13 10Q22 0 33 3 30 12 20 12", "#2f9e44"],
    ["M20 9C42 9 42 39 20 39S-2 9 20 9", "#b5e35c"],
    ["M7 28a3 2 0 1 0 6 0 3 2 0 1 0-6 0m20 0a3 2 0 1 0 6 0 3 2 0 1 0-6 0", "#ff9d8a"],
  ],
  sensible: [
    ["M4 2l9 6q7-2 14 0l9-6q5 37-16 37T4 2", "#c58a4e"],
    ["M20 17C9 6 0 26 13 29q7 14 14 0C40 26 31 6 20 17", "#fff1d6"],
    ["M17.5 23h5L20 27.5z", "#f08c00"],
  ],
  perfect: [
    ["M7 40l4-9h18l4 9z", "#ffc83d"],
    ["M3 19a17 17 0 1 0 34 0 17 17 0 1 0-34 0", "#c3a6ff"],
    ["M20 5l1.5 4 4 1.5-4 1.5-1.5 4-1.5-4-4-1.5 4-1.5z", "#fff"],
  ],
};

const FEATURES: Readonly<Record<Feeling, string>> = {
  calm: "M13 19.5v3M27 19.5v3M17 30q3 2 6 0",
  glad: "M10 22q3-5 6 0M24 22q3-5 6 0M15 29q5 7 10 0z",
  sorry: "M10 21q3 3 6 0M24 21q3 3 6 0M17 32q3-3 6 0",
  amazed: "M13 19v4M27 19v4M20 29a2 2.5 0 1 0 .01 0",
};

interface Props {
  readonly strength: Strength;
  /** In place of that strength's own. */
  readonly body?: Shapes | undefined;
  readonly feeling?: Feeling | undefined;
}

export function BotFace({ strength, body = BODIES[strength], feeling = "calm" }: Props): VNode {
  return (
    <svg class="bot-face" data-feeling={feeling} viewBox="0 0 40 40" aria-hidden="true">
      {body.map(([d, fill]) => (
        <path key={d} d={d} fill={fill} />
      ))}
      <path class="features" d={FEATURES[feeling]} />
    </svg>
  );
}
