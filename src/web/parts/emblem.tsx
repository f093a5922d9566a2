// A round picture, for a stage or a badge. Its shapes lie in a square of 64.
import "./emblem.css";
import type { VNode } from "preact";

/** A path and its fill, or with a width its stroke. */
type Shape = readonly [d: string, colour: string, stroke?: number];

export interface Picture {
  readonly ground: string;
  /** Back to front. */
  readonly shapes: readonly Shape[];
}

export const PAINT = {
  sky: "#bfe4ff",
  sea: "#3f9be0",
  night: "#232a66",
  sand: "#ffe3a1",
  grass: "#6cc551",
  leaf: "#23874a",
  wood: "#9a5b2b",
  stone: "#aab3c8",
  rod: "#2b5be0",
  gold: "#ffc83d",
  amber: "#e08f00",
  red: "#e5484d",
  pink: "#ffd3de",
  violet: "#b494ff",
  ink: "#16204a",
  white: "#fff",
};

export function box(x: number, y: number, width: number, height = width): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

export function disc(x: number, y: number, radius: number): string {
  const half = (across: number): string => `a${radius} ${radius} 0 1 0 ${across} 0`;
  return `M${x - radius} ${y}${half(2 * radius)}${half(-2 * radius)}`;
}

export function sparkle(x: number, y: number, size: number): string {
  return `M${x} ${y - size}Q${x} ${y} ${x + size} ${y}Q${x} ${y} ${x} ${y + size}Q${x} ${y} ${x - size} ${y}Q${x} ${y} ${x} ${y - size}`;
}

export function Emblem({ picture: { ground, shapes } }: { picture: Picture }): VNode {
  return (
    <svg class="emblem" viewBox="0 0 64 64" aria-hidden="true">
      <path d={box(0, 0, 64)} fill={ground} />
      {shapes.map(([d, colour, stroke]) =>
        stroke ? (
          <path key={d} d={d} fill="none" stroke={colour} stroke-width={stroke} />
        ) : (
          <path key={d} d={d} fill={colour} />
        ),
      )}
    </svg>
  );
}
