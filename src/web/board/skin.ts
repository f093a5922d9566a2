import type { ComponentChildren, VNode } from "preact";
import type { Orders } from "../../api/community.ts";
import type { Words } from "../../core/message.ts";
import type { Game } from "../../games/game.ts";
import type { Stage } from "../../learning/stages.ts";
import type { Mood } from "../ui/page.tsx";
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

/** One of a puzzle's questions. An answer is text, so that it can be stored. */
export interface Question {
  isRight(answer: string): boolean;
  /** For a result that is shared, so it gives nothing away. */
  mark(answer: string): string;
  /** With `answer`, it shows how that did. `next` is then the button that moves on. */
  show(answer: string | undefined, onAnswer: (answer: string) => void, next: VNode): VNode;
}

export interface OrderChoices {
  /** The first is offered on sitting at a slow table. */
  readonly ready: readonly (readonly [label: Words, orders: Orders])[];
  /** The highest total that orders can roll up to, if a player may name their own. */
  readonly highest?: number;
}

/** The part of a skin that a board on one device can start without, and so loads later. */
export interface Extras<G extends Game = Game> {
  Rules(props: { game: G }): VNode;
  readonly orders?: OrderChoices;
  /** Without one, the puzzle is five close choices from the solver. Only the path's game is given a stage. */
  puzzle?(seed: number, stage?: Stage): Question[];
  /** How to earn each of the skin's badges, and the puzzle's. */
  readonly goals: Readonly<Record<string, Words>> & { readonly solver: Words };
  /** The title of each best that `feats` gives. */
  readonly bests?: Readonly<Record<string, Words>>;
}

/** What makes the one board into a particular game's. */
export interface Skin<G extends Game = Game> {
  readonly mood: Mood;
  readonly tagline: Words;
  /** Whether a round's result waits for "Start Next Round". */
  readonly holdsResult: boolean;
  readonly winsNeeded: number;
  /** It is the game that the path teaches. */
  readonly hasPath?: boolean;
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
  sumFor?(game: G, position: G["start"], move: string, asking: { id: string; onDone(): void }): VNode | null;
  /** A sound for a step that deserves its own. */
  tune(before: G["start"], after: G["start"]): Tune | null;
  /** Shown over the board when a round has just ended. */
  flourish?(position: G["start"]): ComponentChildren;
  /** The names of the game's own badges, by the ids that are stored. */
  readonly badges?: Readonly<Record<string, Words>>;
  /** What a seat has shown as a round of the standard game ends: the badges that it earns, and figures to beat. */
  feats?(position: G["start"], seat: number): { badges?: Record<string, boolean>; bests: Record<string, number> };
  loadExtras(): Promise<Extras<G>>;
}
