import type { ComponentChildren, VNode } from "preact";
import type { Words } from "../../core/message.ts";
import type { Game, Position } from "../../games/game.ts";
import type { Mood } from "../ui/page.ts";
import type { Tune } from "../ui/sound.ts";

interface HandProps<G extends Game> {
  readonly game: G;
  readonly position: G["start"];
  readonly seat: number;
  /** A round has just ended, and its hands are still on show. */
  readonly ended: boolean;
}

export interface Preview {
  readonly text: string | VNode;
  readonly warning?: string | undefined;
}

/** What makes the one board into a particular game's. */
export interface Skin<G extends Game = Game> {
  readonly mood: Mood;
  readonly tagline: Words;
  /** Whether a round's result waits for "Start Next Round". */
  readonly holdsResult: boolean;
  readonly winsNeeded: number;
  Hand(props: HandProps<G>): VNode;
  Die(props: { face: number | null }): VNode;
  /** The picture on the home page. */
  Art(): VNode;
  /** The moves to show as buttons, legal or not. */
  buttons(game: G, position: G["start"]): readonly string[];
  /** A move in the few letters that fit a cell of the strategy chart. */
  briefMove(move: string): string;
  preview(game: G, position: G["start"], move: string): Preview | null;
  /** What a move is worth, for a player who cannot read its button. */
  picture?(game: G, position: G["start"], move: string): VNode | null;
  /** The mover's choice, to be asked aloud. */
  question(game: G, position: G["start"]): Words;
  /** A few words for someone's first round, where there is something new to explain. */
  tip(game: G, position: G["start"]): Words | undefined;
  isBust(position: G["start"], seat: number): boolean;
  /** For "I do the adding": a question on the sum that a move makes, if it makes one. */
  sumFor?(game: G, position: G["start"], move: string, onDone: () => void): VNode | null;
  /** A sound for a step that deserves its own. */
  tune(before: G["start"], after: G["start"]): Tune | null;
  /** Shown over the board when a round has just ended. */
  flourish?(position: G["start"]): ComponentChildren;
  loadRules(): Promise<(props: { game: Game<Position> }) => VNode>;
}
