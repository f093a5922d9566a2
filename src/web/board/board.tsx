import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { at } from "../../core/lists.ts";
import { sentences, type Words } from "../../core/message.ts";
import { unwrap } from "../../core/result.ts";
import { type Game, type Position, ROLL, type Step } from "../../games/game.ts";
import { replay } from "../../games/play.ts";
import { SOLVER_MISSING, useAnswer, useSolveAhead } from "../solver/ask.ts";
import { Say, say, t } from "../ui/language.tsx";
import { Alert } from "../ui/states.tsx";
import { useDraft } from "../ui/use-draft.ts";
import { useModule } from "../ui/use-module.ts";
import { usePause } from "../ui/use-pause.ts";
import { type Action, Actions } from "./actions.tsx";
import { tellPlayer } from "./aloud.ts";
import type { CoachProps } from "./coach.tsx";
import { commentOn } from "./commentary.ts";

import { preferences } from "./preferences.ts";
import type { Sitter } from "./seat-card.tsx";
import type { Skin } from "./skin.ts";
import { type Scene, type Stage, useStage } from "./stage.ts";
import { TableTop, whoseTurn, withStop } from "./table-top.tsx";

import { Confetti } from "./victory.tsx";

export interface BoardProps {
  /** Which game this is, and whose view of it. */
  readonly id: string;
  readonly game: Game;
  readonly skin: Skin;
  readonly steps: readonly Step[];
  readonly sitters: readonly Sitter[];
  /** How many rounds' results this screen has moved on from. */
  readonly seen: number;
  /** The last round's hands are no longer those of the people who sit there. */
  readonly clearsResult?: boolean;
  /** The mover's moves, where a table allows fewer than the game does. */
  readonly legal?: readonly string[];
  /** The die has been thrown, and has no face yet. */
  readonly inAir?: boolean;
  /** A move that is on its way to the server. */
  readonly pending?: string | undefined;
  /** Why nobody can move, such as "Paused by a GM". */
  readonly halted?: Words | undefined;
  /** Shown in place of the last step, once the board has caught up. */
  readonly news?: Words | undefined;
  /** False in a game between people online, where no coach is offered. */
  readonly coachable: boolean;
  /** It is someone's first round, so the board explains it as it goes. */
  readonly teaches?: boolean;
  /** Under the result of a game that has ended, such as the badges that it earned. */
  readonly honours?: ComponentChildren;
  /** The game has ended with no result. */
  readonly abandoned?: boolean;
  readonly clocked?: boolean;
  /** A teacher's, in place of the player's own. */
  readonly switches?: { readonly adding: boolean; readonly hidePreviews: boolean };
  /** The buttons for a game that has ended. They outwait a second tap, and only a quiet one is handed the focus. */
  readonly endings: readonly Action[];
  /** Beside the round's name, and under it. */
  readonly tools: ComponentChildren;
  readonly notices?: ComponentChildren;
  onMove(move: string): void;
  onSeen(rounds: number): void;
  onStage?(stage: Stage): void;
}

const loadCoach = async (): Promise<(props: CoachProps) => VNode> => (await import("./coach.tsx")).Coach;

/** A bot's turn that cannot matter: to the bot, or to people who are all out of the round. */
export function isDull(game: Game, skin: Skin, bots: readonly unknown[], position: Position): boolean {
  if (position.toMove === null || !bots[position.toMove]) return false;
  if (game.isMoot) return game.isMoot(position);
  return bots.some((bot) => !bot) && bots.every((bot, seat) => bot || skin.isBust(position, seat));
}

/** The one board, for any game and whoever supplies the moves. */
export function Board(props: BoardProps): VNode {
  const { id, game, skin, steps, sitters, pending, halted, news } = props;
  const isMine = (seat: number | null): boolean => seat !== null && at(sitters, seat).mine;
  const holds = skin.holdsResult && sitters.some(({ mine }) => mine);
  const [witnessed, setWitnessed] = useState(false);

  const { adding, hidePreviews } = props.switches ?? preferences.value;
  // The choice whose sum is open, and how many steps came before it. One that was never made has no sum.
  const [open, setOpen] = useDraft(`sum:${id}`);
  const [count, chosen = ""] = open.split(" ");
  const step = steps[Number(count)];
  const sum =
    adding &&
    chosen === (step ? step.kind === "choice" && step.move : pending) &&
    skin.sumFor?.(game, unwrap(replay(game, steps.slice(0, Number(count)))), chosen, {
      id: `${id} ${count}`,
      onDone: () => setOpen(""),
    });

  const tipAt = ({ position, ended }: Scene): Words | undefined =>
    props.teaches && !ended && isMine(position.toMove) ? skin.tip(game, position) : undefined;

  function onReveal(scene: Scene): void {
    commentOn(game, skin, scene, sitters, holds, tipAt(scene));
    setWitnessed(true);
  }

  const stage = useStage(game, steps, {
    seen: holds ? props.seen : Number.POSITIVE_INFINITY,
    limit: sum ? Number(count) : steps.length,
    isMine,
    isDull: (before) =>
      isDull(
        game,
        skin,
        sitters.map(({ bot }) => bot),
        before,
      ),
    onReveal,
  });
  const { position, held, caughtUp } = stage;
  const tumbling = stage.tumbling || pending === ROLL;
  // Once a result has been left behind, the new round's empty hands take its place.
  const ended = stage.ended && (held || position.toMove === null || !(holds || tumbling || props.clearsResult));
  const scene = stage.ended && !ended ? { ...stage, ended, last: null, face: null } : stage;
  useEffect(() => props.onStage?.(stage), [stage.count, held, caughtUp]);

  const ready = caughtUp && !held && !pending && !halted && isMine(position.toMove);
  const coaching = props.coachable && preferences.value.coach === true;
  const advice = useAnswer("advise", game, coaching ? position : null);
  useSolveAhead(game, props.coachable && steps.length > 0 ? position : null);
  const Coach = useModule(coaching ? loadCoach : undefined).value;
  const coach =
    Coach && !advice.failed && ready && position.legal.length > 1 ? (
      <Coach game={game} asked={advice} chancesOnly={!!skin.sumFor && !!(adding || hidePreviews)} />
    ) : undefined;

  // A level must not rise before the die that earns it has settled.
  const actual = unwrap(replay(game, steps));
  const [earned, shown] = [game.levelsIn?.(actual), game.levelsIn?.(position)];
  const shownSitters = sitters.map((sitter, seat) => {
    const early = (earned?.[seat] ?? 0) - (shown?.[seat] ?? 0);
    return sitter.level === undefined ? sitter : { ...sitter, level: Math.max(0, sitter.level - early) };
  });

  const over = position.toMove === null || props.abandoned === true;
  const endingsReady = usePause(over, true);

  function nextRound(): void {
    props.onSeen(position.results.length);
    const round = game.narrator.roundName(position.round);
    tellPlayer(say(sentences(withStop(round), withStop(whoseTurn(sitters, position.toMove ?? 0)))));
  }

  function actions(): readonly Action[] {
    if (over) {
      return props.endings.map((ending) => ({
        ...ending,
        enabled: ending.enabled && endingsReady,
        drastic: !ending.quiet,
      }));
    }
    const hurry = props.clocked && isMine(actual.toMove) ? { text: t("Your turn: the clock is running") } : null;
    if (held) return [{ label: t("Start Next Round"), preview: hurry, enabled: true, run: nextRound }];
    if (!sitters.some(({ mine }, seat) => mine && !position.left[seat])) return [];
    const moves = skin.buttons(game, position);
    return moves.map((move) => ({
      label: say(game.narrator.moveName(move)),
      preview: adding || hidePreviews ? null : skin.preview(game, position, move),
      picture: skin.picture?.(game, position, move),
      enabled: ready && (props.legal ?? position.legal).includes(move),
      quiet: move !== ROLL && moves.includes(ROLL),
      run() {
        // The move goes first, so that no clock runs while the sum is worked out.
        props.onMove(move);
        if (adding) setOpen(`${steps.length} ${move}`);
      },
    }));
  }

  const words = caughtUp ? (news ?? tipAt(scene)) : undefined;
  const champion = position.winners.length === 1 && at(sitters, at(position.winners, 0));

  return (
    <div class="board fills-screen">
      <div class="board-bar">
        <h1>
          <span class="game-name">{say(game.title)}</span>{" "}
          <span class="round-name">
            {say(game.narrator.roundName(ended ? position.results.length : position.round))}
          </span>
        </h1>
        {props.tools}
      </div>
      {props.notices}
      {coaching && advice.failed && <Alert message={say(SOLVER_MISSING)} />}
      <TableTop
        game={game}
        skin={skin}
        scene={props.inAir ? { ...scene, face: null } : scene}
        sitters={shownSitters}
        tumbling={tumbling}
        still={held || !!halted}
        headline={halted}
        detail={coach ?? (words === undefined ? undefined : <Say words={words} />)}
      >
        {over && props.honours}
        <Actions actions={actions()} />
      </TableTop>
      {sum}
      {witnessed && ended && skin.flourish?.(position)}
      {witnessed && champion && !champion.bot && <Confetti />}
    </div>
  );
}
