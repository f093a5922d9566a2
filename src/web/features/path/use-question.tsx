import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Play } from "../../../learning/progress.ts";
import type { Question } from "../../../learning/questions.ts";
import type { Action } from "../../board/actions.tsx";
import { player } from "../../device/device.ts";
import { Adding, type AddingProps } from "../../skins/target-100/adding.tsx";
import { t } from "../../ui/language.tsx";

interface Owing {
  readonly play: Play;
  readonly question: Question | null;
  readonly turn: number;
  readonly help: AddingProps["help"];
  answer(right: boolean): void;
  goOn(): void;
}

/** Closing a question that has no answer only puts it aside, and `reopen` brings it back. */
export function useQuestion({ play, question, turn, help, answer, goOn }: Owing): {
  dialog: VNode | null;
  reopen: Action;
} {
  const [isAside, setAside] = useState(false);
  const waits = play.owed === "open" && help !== "worked";
  function done(): void {
    answer(false);
    goOn();
  }
  const dialog = play.owed && question && !isAside && (
    <Adding
      sum={question}
      id={`${player.value.id} ${play.began} ${turn}`}
      help={help}
      putsAside={waits}
      onAnswer={(_, right) => answer(right)}
      onShown={() => answer(false)}
      onDone={waits ? () => setAside(true) : done}
    />
  );
  return { dialog: dialog || null, reopen: { label: t("Back to the sum"), enabled: true, run: () => setAside(false) } };
}
