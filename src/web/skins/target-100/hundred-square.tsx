import "./target.css";
import type { VNode } from "preact";
import { range } from "../../../core/lists.ts";
import { hundredths } from "../../../games/target-100/house-rules.ts";
import { t } from "../../ui/language.tsx";

const GRID = range(9)
  .map((line) => `M${line * 10 + 10} 0v100M0 ${line * 10 + 10}h100`)
  .join("");
const NOTCHES = range(9)
  .map((line) => `M${line * 10 + 10} 1.5v7`)
  .join("");

/** What one small square is worth: the power of ten at which the target fits in a hundred of them. */
export function cubeValue(target: number): number {
  let value = 1;
  while (hundredths(target) > value * 100) value *= 10;
  return value / 100;
}

/** A total as rods of ten and single cubes, on a square that the target fills. */
export function HundredSquare({ total, target }: { total: number; target: number }): VNode {
  const inCubes = (value: number): number => hundredths(value) / hundredths(cubeValue(target));
  const room = Math.ceil(inCubes(target));
  const filled = inCubes(Math.min(total, target));
  const rods = Math.floor(filled / 10);
  const cubes = filled - rods * 10;
  const lastRow = Math.floor(room / 10) * 10;
  return (
    <svg class="hundred-square" data-bust={total > target} viewBox="-1 -1 102 102" aria-hidden="true">
      <rect class="paper" width="100" height="100" rx="2" />
      <path class="grid" d={GRID} />
      {room < 100 && (
        <path class="beyond" d={`M${(room % 10) * 10} ${lastRow}H100V100H0V${lastRow + 10}H${(room % 10) * 10}z`} />
      )}
      {range(rods).map((row) => (
        <g class="rod" key={row}>
          <rect x="0.6" y={row * 10 + 0.6} width="98.8" height="8.8" rx="2" />
          <path d={NOTCHES} transform={`translate(0 ${row * 10})`} />
        </g>
      ))}
      {range(Math.ceil(cubes)).map((column) => (
        <rect
          class="cube"
          key={`${rods}-${column}`}
          x={column * 10 + 1}
          y={rods * 10 + 1}
          width={8 * Math.min(1, cubes - column)}
          height="8"
          rx="1.8"
        />
      ))}
      {total > target && (
        <g class="stamp" transform="rotate(-12 50 50)">
          <rect x="14" y="35" width="72" height="30" rx="6" />
          <text x="50" y="57.5">
            {t("BUST")}
          </text>
        </g>
      )}
    </svg>
  );
}
