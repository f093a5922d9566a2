import type { VNode } from "preact";
import { range } from "../../../../core/lists.ts";
import { commas } from "../../../../core/message.ts";
import { isBust } from "../../../../games/target-100/hand.ts";
import { plus } from "../../../../games/target-100/house-rules.ts";
import { cellValue } from "../../../skins/target-100/pieces.ts";
import { msg, say, t } from "../../../ui/language.tsx";

const [WIDTH, HEIGHT, LINE_END, BUSTS_AT] = [600, 84, 520, 570];

/** A dot for each pupil, stacked on their total. Busts gather past the end of the line. */
export function NumberLine({ totals, target }: { totals: readonly number[]; target: number }): VNode {
  const rod = cellValue(target) * 10;
  const bust = (total: number): boolean => isBust({ target }, total);
  const safe = totals.filter((total) => !bust(total));
  // Starting near the lowest total spreads a good class's dots apart.
  const from = plus(Math.floor(Math.min(target / 2, ...safe) / rod) * rod, 0);
  const x = (total: number): number =>
    bust(total) ? BUSTS_AT : 20 + ((total - from) / (target - from)) * (LINE_END - 20);
  const stacks = new Map<number, number>();
  for (const total of [...totals].sort((a, b) => b - a)) {
    const place = bust(total) ? Number.POSITIVE_INFINITY : total;
    stacks.set(place, (stacks.get(place) ?? 0) + 1);
  }
  const gap = Math.min(11, (HEIGHT - 24) / Math.max(1, ...stacks.values()));
  const ticks = range(11)
    .map((step) => plus(from + step * rod, 0))
    .filter((tick) => x(target) - x(Math.min(tick, target)) > 24);
  const closest = Math.max(...safe);
  const stacked = commas(
    [...stacks].map(([total, count]) =>
      bust(total) ? msg("{count} bust", { count }) : msg("{count} on {total}", { count, total }),
    ),
  );
  return (
    <svg
      class="chart number-line"
      viewBox={`0 0 ${WIDTH} ${HEIGHT + 20}`}
      role="img"
      aria-label={t("Totals on a number line: {stacked}", { stacked })}
    >
      <path
        d={`M20 ${HEIGHT}H${LINE_END}${ticks.map((tick) => `M${x(tick)} ${HEIGHT}v5`).join("")}M${LINE_END} 22V${HEIGHT + 5}`}
      />
      {[...ticks, target].map((tick) => (
        <text key={tick} x={x(tick)} y={HEIGHT + 18}>
          {say(tick)}
        </text>
      ))}
      <text x={BUSTS_AT} y={HEIGHT + 18}>
        {t("Bust")}
      </text>
      {[...stacks].map(([total, count]) => (
        <g key={total} data-kind={bust(total) ? "bust" : total === closest ? "closest" : "safe"}>
          {range(count).map((place) => (
            <circle key={place} cx={x(total)} cy={HEIGHT - 7 - place * gap} r="5" />
          ))}
          {count > 3 && (
            <text x={x(total)} y={HEIGHT - 16 - (count - 1) * gap}>
              {say(count)}
            </text>
          )}
        </g>
      ))}
    </svg>
  );
}
