import "./darkhound.css";
import type { VNode } from "preact";
import { range } from "../../../core/lists.ts";
import type { Words } from "../../../core/message.ts";
import { type Hand, type HandStatus, JACK, MAX_ROLLS, roomLeft } from "../../../games/darkhound-jack/hand.ts";
import { msg, say, t } from "../../ui/language.tsx";

const STATUS: Readonly<Record<HandStatus, Words>> = {
  rolling: "",
  stood: msg("Stands"),
  bust: msg("Bust"),
  jack: msg("Jack!"),
  "six-rolls": msg("Six rolls"),
  out: msg("Out"),
};

export function HandView({ hand: { total, rolls, status } }: { hand: Hand }): VNode {
  return (
    <>
      <p class="total hound-total" data-status={status}>
        <span class="unseen">{t("Total:")} </span>
        {status === "out" ? "–" : say(total)}{" "}
        <small>{say(STATUS[status]) || t("{room} to go", { room: roomLeft(total) })}</small>
      </p>
      <div class="track" dir="ltr" data-status={status} aria-hidden="true">
        {range(JACK).map((step) => (
          <i key={step} data-lit={step < total}>
            {step === JACK - 1 && say(JACK)}
          </i>
        ))}
      </div>
      <ol class="slots roll-slots" aria-label={t("Rolls")}>
        {range(MAX_ROLLS).map((index) => (
          <li key={index} data-filled={rolls[index]} aria-hidden={index >= rolls.length}>
            {say(rolls[index] ?? "")}
          </li>
        ))}
      </ol>
    </>
  );
}
