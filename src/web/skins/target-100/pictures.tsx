import "./target.css";
import type { VNode } from "preact";
import { range } from "../../../core/lists.ts";
import { isBust } from "../../../games/target-100/hand.ts";
import { type HouseRules, plus, pointsOf } from "../../../games/target-100/house-rules.ts";
import { say, t } from "../../ui/language.tsx";
import { Filled, GRID, Heap } from "./blocks.tsx";
import { coinsOf, cubeValue, inCubes, usesCoins } from "./pieces.ts";

/** With more pieces than this, a picture is no help. */
const [MOST_COINS, MOST_CUBES] = [10, 999];

function Coin({ coin, x, y, arrives }: { coin: number; x: number; y: number; arrives?: boolean }): VNode {
  return (
    <g class="coin" data-worth={coin} data-arrives={arrives ? "flies" : undefined}>
      <circle cx={x} cy={y} r={{ 1: 8, 5: 9.5 }[coin] ?? 11} />
      <text x={x} y={y + 4}>
        {say(coin)}
      </text>
    </g>
  );
}

/** What a roll is worth with one multiplier: so many cubes, rods, flats or coins. */
export function ChoicePicture({
  rules,
  face,
  multiplier,
}: {
  rules: HouseRules;
  face: number;
  multiplier: number;
}): VNode | null {
  if (!usesCoins(rules)) {
    const count = inCubes(rules, pointsOf(face, multiplier));
    const most = inCubes(rules, pointsOf(face, Math.max(...rules.multipliers)));
    return most > MOST_CUBES ? null : <Heap count={count} withFlats={most >= 100} />;
  }
  if (face > MOST_COINS) return null;
  const across = face > 3 ? Math.ceil(face / 2) : face;
  return (
    <svg class="heap" viewBox={`0 0 ${across * 24 || 1} 48`} aria-hidden="true">
      {range(face).map((index) => (
        <Coin
          key={index}
          coin={multiplier}
          x={(index % across) * 24 + 12}
          y={face > 3 ? Math.floor(index / across) * 24 + 12 : 24}
        />
      ))}
    </svg>
  );
}

/** An empty hundred-square, with any cells past `room` shaded out. */
export function Square({ room }: { room: number }): VNode {
  const [x, y] = [(room % 10) * 10, Math.floor(room / 10) * 10];
  return (
    <>
      <rect class="paper" width="100" height="100" rx="2" />
      <path class="grid" d={GRID} />
      {room < 100 && <path class="beyond" d={`M${x} ${y}H100V100H0V${y + 10}H${x}z`} />}
    </>
  );
}

interface TotalProps {
  readonly rules: HouseRules;
  readonly total: number;
  /** The part of the total that has just come, and is seen to arrive. */
  readonly added?: number | undefined;
}

function Squares({ rules, total, added = 0 }: TotalProps): VNode {
  const room = Math.ceil(inCubes(rules, rules.target));
  const [count, before] = [inCubes(rules, total), inCubes(rules, plus(total, -added))];
  const squares = Math.ceil(room / 100);
  const across = Math.ceil(Math.sqrt(squares));
  const scale = 100 / (across * 108 - 8);
  const top = (across - Math.ceil(squares / across)) * 54;
  const regrouped = count % 10 < before % 10 ? before % 10 : null;
  return (
    <>
      {range(squares).map((square) => {
        const within = (cubes: number): number => Math.max(0, Math.min(100, cubes - square * 100));
        return (
          <g
            key={square}
            transform={`scale(${scale}) translate(${(square % across) * 108} ${top + Math.floor(square / across) * 108})`}
          >
            <Square room={within(room)} />
            <Filled
              key={total}
              count={within(count)}
              before={within(before)}
              amongOthers={squares > 1}
              regrouped={regrouped}
            />
          </g>
        );
      })}
    </>
  );
}

function Purse({ total, added = 0 }: TotalProps): VNode {
  const had = coinsOf(total - added);
  return (
    <>
      <rect class="paper" width="100" height="100" rx="8" />
      {coinsOf(total).map((coin, place) => (
        <Coin
          key={`${total} ${place}`}
          coin={coin}
          x={(place % 4) * 24 + 14}
          y={Math.floor(place / 4) * 24 + 14}
          arrives={had[place] !== coin}
        />
      ))}
    </>
  );
}

/** A total as blocks on squares that the target fills, or as coins. Where a cube is not one, it says so. */
export function TotalPicture({ rules, total, added }: TotalProps): VNode {
  const bust = isBust(rules, total);
  const shown = bust ? { rules, total: rules.target } : { rules, total, added };
  const cube = cubeValue(rules);
  return (
    <svg class="hundred-square" data-bust={bust} viewBox={`-1 -1 102 ${cube === 1 ? 102 : 116}`} aria-hidden="true">
      {usesCoins(rules) ? <Purse {...shown} /> : <Squares {...shown} />}
      {cube !== 1 && (
        <g class="key">
          <rect class="cube" x="30" y="105" width="8" height="8" rx="1.8" />
          <text x="41" y="113">{`= ${say(cube)}`}</text>
        </g>
      )}
      {bust && (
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
