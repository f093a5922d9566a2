// Base-ten blocks. A cube takes up ten units each way, and each piece says in cubes what it is worth.
import type { VNode } from "preact";
import { range } from "../../../core/lists.ts";
import { piecesOf } from "./pieces.ts";

const NOTCHES = range(9)
  .map((line) => `M${line * 10 + 10} 1.5v7`)
  .join("");

export const GRID: string = range(9)
  .map((line) => `M${line * 10 + 10} 0v100M0 ${line * 10 + 10}h100`)
  .join("");

interface Placed {
  readonly x?: number;
  readonly y: number;
  /** The name of a way to come into the picture. */
  readonly arrives?: string | false;
}

export function Cube({ x = 0, y, part = 1, arrives }: Placed & { part?: number }): VNode {
  return (
    <rect
      class="cube"
      data-worth={arrives === "fuses" ? undefined : part}
      data-arrives={arrives || undefined}
      x={x + 1}
      y={y + 1}
      width={8 * part}
      height="8"
      rx="1.8"
    />
  );
}

export function Rod({ x = 0, y, arrives }: Placed): VNode {
  return (
    <g class="rod" data-worth="10" data-arrives={arrives || undefined}>
      <rect x={x + 0.6} y={y + 0.6} width="98.8" height="8.8" rx="2" />
      <path d={NOTCHES} transform={`translate(${x} ${y})`} />
    </g>
  );
}

export function Flat({ x = 0, y, arrives }: Placed): VNode {
  return (
    <g class="flat" data-worth="100" data-arrives={arrives || undefined}>
      <rect x={x} y={y} width="100" height="100" rx="4" />
      <path d={GRID} transform={`translate(${x} ${y})`} />
    </g>
  );
}

interface FilledProps {
  /** In cubes: what the square holds, and what it held before the last turn. */
  readonly count: number;
  readonly before: number;
  /** Among other squares, a full one is a single flat. */
  readonly amongOthers: boolean;
  /** The loose cubes that the last turn made up to ten, if it did. */
  readonly regrouped: number | null;
}

/** The pieces in one hundred-square. New ones fly in, and ten cubes gather in a row before they become its rod. */
export function Filled({ count, before, amongOthers, regrouped }: FilledProps): VNode {
  if (count === 100 && amongOthers) return <Flat y={0} arrives={before < 100 && "flies"} />;
  const [rods, cubes] = [Math.floor(count / 10), count % 10];
  const fusing = regrouped !== null && count > before ? rods - 1 : -1;
  const keptCubes = regrouped === null ? before % 10 : 0;
  return (
    <>
      {range(rods).map((row) => (
        <Rod key={row} y={row * 10} arrives={row === fusing ? "forms" : row >= Math.floor(before / 10) && "flies"} />
      ))}
      {fusing >= 0 && (
        <g class="ten-cubes">
          {range(10).map((column) => (
            <g key={column} data-arrives={column >= (regrouped ?? 0) ? "flies" : undefined}>
              <Cube x={column * 10} y={fusing * 10} arrives="fuses" />
            </g>
          ))}
        </g>
      )}
      {range(Math.ceil(cubes)).map((column) => (
        <Cube
          key={column}
          x={column * 10}
          y={rods * 10}
          part={Math.min(1, cubes - column)}
          arrives={column >= keptCubes && "flies"}
        />
      ))}
    </>
  );
}

/** An amount laid out to be counted. Cubes by themselves are drawn bigger, or a phone would show specks. */
export function Heap({ count, withFlats }: { count: number; withFlats: boolean }): VNode {
  const { flats, rods, cubes } = piecesOf(count);
  // Rods lie in piles of five, and cubes in rows of five.
  const [across, down] = withFlats ? [112, 21] : [108, 12];
  const [rodsAt, cubesAt] = [flats * across, (flats + Math.ceil(rods / 5)) * across];
  const width = cubesAt + Math.min(5, Math.ceil(cubes)) * 13;
  const height = withFlats ? 100 : count < 10 ? 34 : 58;
  const top = (rows: number): number => (height - (Math.min(5, rows) - 1) * down - 10) / 2;
  return (
    <svg class="heap" viewBox={`0 0 ${width || 1} ${height}`} aria-hidden="true">
      {range(flats).map((flat) => (
        <Flat key={flat} x={flat * across} y={0} />
      ))}
      {range(rods).map((rod) => (
        <Rod key={rod} x={rodsAt + Math.floor(rod / 5) * across} y={top(rods) + (rod % 5) * down} />
      ))}
      {range(Math.ceil(cubes)).map((cube) => (
        <Cube
          key={cube}
          x={cubesAt + (cube % 5) * 13}
          y={top(Math.ceil(cubes / 5)) + Math.floor(cube / 5) * down}
          part={Math.min(1, cubes - cube)}
        />
      ))}
    </svg>
  );
}
