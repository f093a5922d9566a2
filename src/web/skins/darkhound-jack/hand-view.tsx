import "./darkhound.css";
import type { VNode } from "preact";
import { range } from "../../../core/lists.ts";
import { type Hand, type HandStatus, JACK, MAX_ROLLS } from "../../../games/darkhound-jack/hand.ts";

const STATUS: Readonly<Record<HandStatus, string>> = {
  rolling: "",
  stood: "Stands",
  bust: "Bust",
  jack: "Jack!",
  "six-rolls": "Six rolls",
  out: "Out",
};

export function HandView({ hand: { total, rolls, status } }: { hand: Hand }): VNode {
  return (
    <>
      <p class="total hound-total" data-status={status}>
        <span class="unseen">Total: </span>
        {status === "out" ? "–" : total} <small>{STATUS[status] || `${JACK - total} to go`}</small>
      </p>
      <div class="track" data-status={status} aria-hidden="true">
        {range(JACK).map((step) => (
          <i key={step} data-lit={step < total}>
            {step === JACK - 1 && JACK}
          </i>
        ))}
      </div>
      <ol class="slots roll-slots" aria-label="Rolls">
        {range(MAX_ROLLS).map((index) => (
          <li key={index} data-filled={rolls[index]} aria-hidden={index >= rolls.length}>
            {rolls[index]}
          </li>
        ))}
      </ol>
    </>
  );
}
