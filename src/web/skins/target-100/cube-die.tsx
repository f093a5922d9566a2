import type { VNode } from "preact";
import { say, t } from "../../ui/language.tsx";

/** Which of the nine places, row by row, hold a pip. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function CubeDie({ face }: { face: number | null }): VNode {
  const pips = face ? PIPS[face] : undefined;
  return (
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <rect x="4" y="8" width="92" height="90" rx="21" fill="#d99a00" />
      <rect x="4" y="2" width="92" height="90" rx="21" fill="#ffd45e" />
      <path d="M13 30q0-19 19-19" fill="none" stroke="#fff3c9" stroke-width="4" stroke-linecap="round" />
      {pips?.map((place) => (
        <circle key={place} cx={28 + (place % 3) * 22} cy={25 + Math.floor(place / 3) * 22} r="8.2" fill="#16204a" />
      )) ?? (
        <text
          x="50"
          y="66"
          text-anchor="middle"
          font-size={(face ?? 0) > 99 ? 42 : 54}
          font-weight="900"
          fill="#16204a"
        >
          {face === null ? t("?") : say(face)}
        </text>
      )}
    </svg>
  );
}
