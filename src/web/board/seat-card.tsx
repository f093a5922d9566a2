import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { range } from "../../core/lists.ts";
import { named } from "../../core/message.ts";
import type { Strength } from "../../people/bots.ts";
import { Icon } from "../ui/icon.tsx";
import { msg, say, t } from "../ui/language.tsx";

import { BotFace } from "./bot-face.tsx";
import type { Reaction } from "./reactions.ts";

export interface Sitter {
  readonly name: string;
  /** This screen makes the seat's moves. */
  readonly mine: boolean;
  readonly bot?: Strength | undefined;
  /** A word beside the name, such as "you". */
  readonly note?: string | undefined;
  /** Counting every level earned in the steps given to the board. Absent where no levels are at stake. */
  readonly level?: number | undefined;
  /** False if the name is refused. */
  readonly rename?: ((name: string) => boolean) | undefined;
}

interface Props {
  readonly seat: number;
  readonly sitter: Sitter;
  readonly wins: number;
  readonly winsNeeded: number;
  readonly reaction: Reaction | undefined;
  readonly standing: "turn" | "next" | "round" | "champion" | "tied" | "out" | "waiting";
  readonly children: ComponentChildren;
}

const FLAGS = {
  turn: msg("To play"),
  next: msg("Opens the next round"),
  round: msg("Round won"),
  champion: msg("Champion"),
  tied: msg("Tied"),
  out: msg("Out"),
  waiting: "",
};

function Name({ seat, sitter: { name, rename } }: Pick<Props, "seat" | "sitter">): VNode {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (field.current) field.current.value = name;
  }, [name]);

  /** The field goes back to the seat's name, and follows it if it changes. */
  function submit(input: HTMLInputElement): boolean {
    const typed = input.value;
    input.value = name;
    return typed === name || rename?.(typed) === true;
  }

  function onEnter(input: HTMLInputElement): void {
    // Leaving the field puts a phone's keyboard away.
    if (submit(input)) input.closest<HTMLElement>(".seat")?.focus();
    else input.select();
  }

  if (!rename) {
    return (
      <bdi class="seat-name" title={name}>
        {name}
      </bdi>
    );
  }
  return (
    <label class="seat-name">
      <input
        ref={field}
        dir="auto"
        aria-label={t("Name of player {number}", { number: seat + 1 })}
        defaultValue={name}
        autoComplete="off"
        spellcheck={false}
        onFocus={(event) => event.currentTarget.select()}
        onKeyDown={(event) => event.key === "Enter" && !event.isComposing && onEnter(event.currentTarget)}
        onChange={(event) => submit(event.currentTarget)}
      />
      <Icon name="pencil" />
    </label>
  );
}

export function SeatCard({ seat, sitter, wins, winsNeeded, standing, reaction, children }: Props): VNode {
  const note = reaction?.says ?? sitter.note;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a seat is a group, but no part of a form
    <div
      class="seat"
      role="group"
      data-seat={seat}
      data-standing={standing}
      aria-label={say(named(sitter.name))}
      tabIndex={sitter.rename && -1}
    >
      <div class="seat-head">
        {sitter.bot && <BotFace strength={sitter.bot} feeling={reaction?.feeling} />}
        <Name seat={seat} sitter={sitter} />
        {note && <span class={reaction ? "seat-note said" : "seat-note"}>{note}</span>}
        {sitter.level !== undefined && (
          <span class="level" key={sitter.level}>
            {t("Level {level}", { level: sitter.level })}
          </span>
        )}
      </div>
      <span class="wins" role="img" aria-label={t("{wins, plural, one {# round won} other {# rounds won}}", { wins })}>
        {range(Math.max(winsNeeded, wins)).map((mark) => (
          <span key={mark} data-won={mark < wins}>
            <Icon name="star" />
          </span>
        ))}
      </span>
      {children}
      {FLAGS[standing] && (
        <span class="seat-flag">
          {standing === "champion" && <Icon name="crown" />} {say(FLAGS[standing])}
        </span>
      )}
    </div>
  );
}
