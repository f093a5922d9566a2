// A sum in blocks, column by column, with each ten that is swapped for one of the next.
import "./exchange.css";
import type { VNode } from "preact";
import { at, range, sum } from "../../../core/lists.ts";
import { columnsOf, countIn } from "../../../games/target-100/columns.ts";
import type { HouseRules } from "../../../games/target-100/house-rules.ts";
import { say } from "../../ui/language.tsx";
import { Cube, Flat, Rod } from "./blocks.tsx";
import { cubeValue } from "./pieces.ts";

/** In the blocks' units: a column's heading, a row of blocks, the room around them, and the step of a fan of flats. */
const [HEAD, ROW, PAD, FAN] = [36, 100, 14, 13];

/** Two mats stand side by side, this far apart, unless a phone would then show specks. */
const [GAP, WIDEST] = [28, 420];

type Source = "had" | "added" | "carried";

/** Ten cubes stand as tall as a rod, and ten rods as wide as a flat. Anything bigger is fanned out. */
function spotOf(size: number, index: number): { x: number; y: number; width: number } {
  // The first ten stand apart.
  const gap = index < 10 ? 0 : 12;
  if (size === 0) return { x: gap * 2, y: ROW - 10 - (index % 10) * 10, width: 10 };
  if (size === 1) return { x: index * 11 + Math.floor(index / 5) * 3 + gap, y: 0, width: 10 };
  // Each shows two edges, or it would pass for a rod.
  return { x: index * FAN + gap * 5, y: (index % 5) * 10, width: 60 };
}

function widthOf(size: number, count: number): number {
  const { x, width } = spotOf(size, Math.max(0, count - 1));
  return x + width;
}

function Piece({ size, index, from }: { size: number; index: number; from: Source }): VNode {
  const { x, y } = spotOf(size, index);
  const shape = ["", "translate(10 0) rotate(90)"][size] ?? "scale(0.6)";
  const Block = [Cube, Rod][size] ?? Flat;
  return (
    <g data-from={from} data-big={size > 2} transform={`translate(${x} ${y}) ${shape}`}>
      <Block y={0} />
    </g>
  );
}

const so = (count: number, source: Source): Source[] => range(count).map(() => source);

/** One column's pieces, and the digit under them once that is known. */
interface Heap {
  readonly place: number;
  readonly pieces: readonly Source[];
  readonly digit: number | null;
}

function widthsOf(heaps: readonly Heap[]): number[] {
  return heaps.map(({ pieces }, size) => Math.max(30, widthOf(size, pieces.length)) + 2 * PAD);
}

/** A place-value mat. A full ten is ringed, and an arrow leads from it to what it has become. */
function Mat({ heaps, height }: { heaps: readonly Heap[]; height: number }): VNode {
  const widths = widthsOf(heaps);
  const leftOf = (size: number): number => sum(widths.slice(size + 1));
  return (
    <>
      {heaps.map(({ place, pieces, digit }, size) => (
        <g key={size} data-place={place} transform={`translate(${leftOf(size)} 0)`}>
          <rect class="mat" width={at(widths, size)} height={height} rx="8" />
          <text class="place" x={at(widths, size) / 2} y="20">
            {say(place)}
          </text>
          <g transform={`translate(${PAD} ${HEAD})`}>
            {pieces.length > 9 && (
              <rect class="ten" x="-5" y="-5" width={widthOf(size, 10) + 10} height={ROW + 10} rx="7" />
            )}
            {pieces.map((source, index) => (
              <Piece key={index} size={size} index={index} from={source} />
            ))}
          </g>
          {digit !== null && (
            <text class="digit" x={at(widths, size) / 2} y={height - 8}>
              {say(digit)}
              {place === 1 && size > 0 && say(1.5).charAt(1)}
            </text>
          )}
        </g>
      ))}
      {heaps.map(({ pieces }, size) => {
        if (pieces.at(-1) !== "carried") return null;
        const { x, width } = spotOf(size, pieces.length - 1);
        const [from, to, y] = [leftOf(size - 1) + PAD + 5, leftOf(size) + PAD + x + width / 2, HEAD + ROW + 6];
        return (
          <path key={size} class="swap" d={`M${from} ${y}C${from} ${y + 26} ${to} ${y + 26} ${to} ${y}m-5 7l5-8 6 7`} />
        );
      })}
    </>
  );
}

interface Props {
  readonly rules: HouseRules;
  readonly total: number;
  readonly points: number;
  /** Also shows the swaps, what is left after them, and its digits. */
  readonly solved?: boolean;
}

export function Exchange({ rules, total, points, solved = false }: Props): VNode {
  const columns = columnsOf(rules, total, points, cubeValue(rules));
  const swaps = solved && columns.some(({ carried }) => carried > 0);
  const together = columns.map(({ place, had, added, carried }) => ({
    place,
    pieces: [...so(had, "had"), ...so(added, "added"), ...so(solved ? carried : 0, "carried")],
    digit: solved && !swaps ? had + added : null,
  }));
  const left = columns.map((column) => {
    const digit = countIn(column) % 10;
    return { place: column.place, pieces: so(digit, "had"), digit };
  });
  const height = HEAD + ROW + (solved ? 42 : PAD);
  const [first, second] = [sum(widthsOf(together)), swaps ? sum(widthsOf(left)) : 0];
  const isStacked = swaps && first + second > WIDEST;
  const [x, y] = isStacked ? [(first - second) / 2, height + GAP] : [first + GAP, 0];
  return (
    <svg
      class="exchange"
      data-stacked={isStacked}
      viewBox={`-1 -1 ${(swaps ? Math.max(first, x + second) : first) + 2} ${y + height + 2}`}
      aria-hidden="true"
    >
      <Mat heaps={together} height={height} />
      {swaps && (
        <>
          <path
            class="swap"
            d="M-9 0H9M2-7l7 7-7 7"
            transform={
              isStacked
                ? `translate(${first / 2} ${y - GAP / 2}) rotate(90)`
                : `translate(${x - GAP / 2} ${height / 2})`
            }
          />
          <g class="after" transform={`translate(${x} ${y})`}>
            <Mat heaps={left} height={height} />
          </g>
        </>
      )}
    </svg>
  );
}
