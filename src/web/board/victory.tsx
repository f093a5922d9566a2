import type { VNode } from "preact";
import { range } from "../../core/lists.ts";
import { BotFace } from "./bot-face.tsx";
import type { Sitter } from "./seat-card.tsx";

/** In the die's place once the game has a champion: the cup, or the face of the bot that won. */
export function Prize({ champion }: { champion: Sitter }): VNode {
  return (
    <div class="die prize" aria-hidden="true">
      <svg class="rays" viewBox="0 0 100 100" aria-hidden="true">
        {range(12).map((ray) => (
          <path key={ray} d="M50 50L43-6h14z" transform={`rotate(${ray * 30} 50 50)`} />
        ))}
      </svg>
      {champion.bot ? (
        <BotFace strength={champion.bot} body={champion.body} feeling="glad" />
      ) : (
        <svg class="cup" viewBox="0 0 100 100" aria-hidden="true">
          <path d="M28 20H13q0 26 22 27M72 20h15q0 26-22 27" fill="none" stroke="#d99a00" stroke-width="6" />
          <path d="M44 56h12v18l12 7H32l12-7z" fill="#d99a00" />
          <path d="M25 10h50q2 48-25 52-27-4-25-52" fill="#ffc83d" />
          <path d="M50 20l4 9 10 1-7.5 7 2 10-8.5-5-8.5 5 2-10-7.5-7 10-1z" fill="#fff3c9" />
          <rect x="26" y="80" width="48" height="13" rx="3" fill="#7a4a12" />
        </svg>
      )}
    </div>
  );
}

export function Confetti(): VNode {
  return (
    <div class="confetti" aria-hidden="true">
      {range(60).map((piece) => (
        <i
          key={piece}
          data-seat={piece % 4}
          style={{ insetInlineStart: `${(piece * 37) % 100}%`, animationDelay: `${((piece * 53) % 150) / 100}s` }}
        />
      ))}
    </div>
  );
}
