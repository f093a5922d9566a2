// A sum in blocks, column by column, with each ten that is swapped for one of the next.
import "./exchange.css";
import type { VNode } from "preact";
import { at, range, sum } from "../../../core/lists.ts";
import { type Column, columnsOf, countIn } from "../../../games/target-100/columns.ts";
import type { HouseRules } from "../../../games/target-100/house-rules.ts";
import { say } from "../../ui/language.tsx";
import { Cube, Flat, Rod } from "./blocks.tsx";
import { cubeValue } from "./pieces.ts";

/** In the blocks' units: a column's heading, a row of blocks, the room around them, and the step of a pile. */
const [HEAD, ROW, PAD, PILE] = [26, 100, 14, 4];

/** Ten cubes stand as tall as a rod, and ten rods as wide as a flat. Anything bigger is piled. */
function spotOf(size: number, index: number): { x: number; y: number; width: number } {
  // The first ten stand apart, and so does each five of them.
  const gap = index < 10 ? 0 : 12;
  if (size === 0) return { x: gap * 2, y: ROW - 10 - (index % 10) * 10, width: 10 };
  if (size === 1) return { x: index * 11 + Math.floor(index / 5) * 3 + gap, y: 0, width: 10 };
  const [x, y] = index < 10 ? [0, index] : [106, index - 10];
  return { x: x + y * PILE, y: y * PILE, width: 60 };
}

function widthOf(size: number, count: number): number {
  const { x, width } = spotOf(size, Math.max(0, count - 1));
  return x + width;
}

function Piece({ size, index, from }: { size: number; index: number; from: string }): VNode {
  const { x, y } = spotOf(size, index);
  const shape = ["", "translate(10 0) rotate(90)"][size] ?? "scale(0.6)";
  const Block = [Cube, Rod][size] ?? Flat;
  return (
    <g data-from={from} data-big={size > 2} transform={`translate(${x} ${y}) ${shape}`}>
      <Block y={0} />
    </g>
  );
}

function Pieces({ size, from }: { size: number; from: readonly string[] }): VNode {
  return (
    <>
      {from.map((source, index) => (
        <Piece key={index} size={size} index={index} from={source} />
      ))}
    </>
  );
}

const so = (count: number, source: string): string[] => range(count).map(() => source);

function sourcesIn({ had, added, carried }: Column): string[] {
  return [...so(had, "had"), ...so(added, "added"), ...so(carried, "carried")];
}

interface Props {
  readonly rules: HouseRules;
  readonly total: number;
  readonly points: number;
  /** Also shows what is left after the swaps, and its digits. */
  readonly solved?: boolean;
}

export function Exchange({ rules, total, points, solved = false }: Props): VNode {
  const all = columnsOf(rules, total, points, cubeValue(rules));
  const columns = solved ? all : all.map((column) => ({ ...column, carried: 0 }));
  const swaps = solved && columns.some(({ carried }) => carried > 0);
  const widths = columns.map((column, size) => Math.max(30, widthOf(size, countIn(column))) + 2 * PAD);
  const leftOf = (size: number): number => sum(widths.slice(size + 1));
  const [first, second] = [HEAD + PAD, HEAD + ROW + 4 * PAD];
  const bottom = (swaps ? second : first) + ROW + PAD;
  const height = bottom + (solved ? 38 : 0);
  return (
    <svg class="exchange" viewBox={`-1 -1 ${sum(widths) + 2} ${height + 2}`} aria-hidden="true">
      {columns.map((column, size) => {
        const [count, width] = [countIn(column), at(widths, size)];
        const left = count % 10;
        return (
          <g key={size} data-place={column.place} transform={`translate(${leftOf(size)} 0)`}>
            <rect class="mat" width={width} height={height} rx="8" />
            <text class="place" x={width / 2} y="20">
              {say(column.place)}
            </text>
            <g class="before" transform={`translate(${PAD} ${first})`}>
              {count > 9 && <rect class="ten" x="-5" y="-5" width={widthOf(size, 10) + 10} height={ROW + 10} rx="7" />}
              <Pieces size={size} from={sourcesIn(column)} />
            </g>
            {swaps && (
              <g class="after" transform={`translate(${PAD} ${second})`}>
                <path class="rule" d={`M${-PAD} ${-1.5 * PAD}h${width}`} />
                <Pieces
                  size={size}
                  from={range(left).map((index) =>
                    column.carried && count < 10 && index === left - 1 ? "new" : "had",
                  )}
                />
              </g>
            )}
            {solved && (
              <text class="digit" x={width / 2} y={bottom + 26}>
                {say(left)}
              </text>
            )}
          </g>
        );
      })}
      {columns.map((column, size) => {
        if (!column.carried) return null;
        const { x, width } = spotOf(size, countIn(column) - 1);
        const [from, to] = [leftOf(size - 1) + PAD + 5, leftOf(size) + PAD + x + width / 2];
        const y = first + ROW + 5;
        return (
          <path key={size} class="swap" d={`M${from} ${y}C${from} ${y + 18} ${to} ${y + 18} ${to} ${y}m-5 6l5-7 6 6`} />
        );
      })}
    </svg>
  );
}
