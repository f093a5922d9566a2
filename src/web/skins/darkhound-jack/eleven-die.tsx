import type { VNode } from "preact";
import { range } from "../../../core/lists.ts";
import { SIDES } from "../../../games/darkhound-jack/hand.ts";
import { say, t } from "../../ui/language.tsx";

function corner(radius: number, step: number): string {
  const angle = (step / SIDES) * 2 * Math.PI;
  return `${(50 + radius * Math.sin(angle)).toFixed(1)},${(50 - radius * Math.cos(angle)).toFixed(1)}`;
}

function ring(radius: number, offset: number): string {
  return range(SIDES)
    .map((step) => corner(radius, step + offset))
    .join(" ");
}

/** Lit from the upper left, like a cut stone. */
function shade(step: number, lift: number): string {
  const light = Math.cos((step / SIDES) * 2 * Math.PI + 0.8);
  return `hsl(${20 + light * 12} 88% ${38 + light * 15 + lift}%)`;
}

const FACETS = range(SIDES).flatMap((step) => [
  { points: `${corner(49, step)} ${corner(49, step + 1)} ${corner(32, step + 0.5)}`, fill: shade(step + 0.5, -5) },
  { points: `${corner(32, step - 0.5)} ${corner(32, step + 0.5)} ${corner(49, step)}`, fill: shade(step, 7) },
]);

export function ElevenDie({ face }: { face: number | null }): VNode {
  return (
    <svg viewBox="0 0 100 100" aria-hidden="true" stroke-linejoin="round">
      {FACETS.map((facet) => (
        <polygon key={facet.points} {...facet} stroke="#3a1204" stroke-width="0.5" />
      ))}
      <polygon points={ring(49, 0)} fill="none" stroke="#3a1204" stroke-width="1.5" />
      <polygon points={ring(32, 0.5)} fill="#1a0f16" stroke="#ffc680" stroke-width="1.2" />
      <text x="50" y="63" text-anchor="middle" font-size="37" font-weight="900" fill="#ffe2b8">
        {face === null ? t("?") : say(face)}
      </text>
    </svg>
  );
}
