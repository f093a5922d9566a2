import type { ComponentChildren, VNode } from "preact";
import { counted, range } from "../../games/lists.ts";
import { Icon } from "../ui/icon.tsx";

export interface Sitter {
  readonly name: string;
  /** This screen makes the seat's moves. */
  readonly mine: boolean;
  /** A word beside the name, such as "you". */
  readonly note?: string | undefined;
  /** Counting every level earned in the steps given to the board. Absent where no levels are at stake. */
  readonly level?: number | undefined;
  readonly rename?: ((name: string) => void) | undefined;
}

interface Props {
  readonly seat: number;
  readonly sitter: Sitter;
  readonly wins: number;
  readonly winsNeeded: number;
  readonly standing: "turn" | "next" | "round" | "champion" | "out" | "waiting";
  readonly children: ComponentChildren;
}

const FLAGS = {
  turn: "To play",
  next: "Opens the next round",
  round: "Round won",
  champion: "Champion",
  out: "Out",
  waiting: "",
};

function Name({ seat, sitter: { name, rename } }: Pick<Props, "seat" | "sitter">): VNode {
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
        dir="auto"
        aria-label={`Name of player ${seat + 1}`}
        defaultValue={name}
        autoComplete="off"
        spellcheck={false}
        onFocus={(event) => event.currentTarget.select()}
        onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
        onChange={({ currentTarget: input }) => {
          rename(input.value);
          if (!input.value.trim()) input.value = name;
        }}
      />
      <Icon name="pencil" />
    </label>
  );
}

export function SeatCard({ seat, sitter, wins, winsNeeded, standing, children }: Props): VNode {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a seat is a group, but no part of a form
    <div class="seat" role="group" data-seat={seat} data-standing={standing} aria-label={sitter.name}>
      <div class="seat-head">
        <Name seat={seat} sitter={sitter} />
        {sitter.note && <span class="seat-note">{sitter.note}</span>}
        {sitter.level !== undefined && (
          <span class="level" key={sitter.level}>
            Level {sitter.level}
          </span>
        )}
      </div>
      <span class="wins" role="img" aria-label={`${counted(wins, "round")} won`}>
        {range(Math.max(winsNeeded, wins)).map((mark) => (
          <span key={mark} data-won={mark < wins}>
            <Icon name="star" />
          </span>
        ))}
      </span>
      {children}
      {FLAGS[standing] && (
        <span class="seat-flag">
          {standing === "champion" && <Icon name="crown" />} {FLAGS[standing]}
        </span>
      )}
    </div>
  );
}
