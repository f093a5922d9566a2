import "./board.css";
import type { ComponentChildren, VNode } from "preact";
import { at } from "../../core/lists.ts";
import type { Game } from "../../games/game.ts";
import { tellStep, tellWinners } from "../../games/story.ts";
import { skinOf } from "../skins/skins.ts";
import { isolated, marked, Sentence } from "../ui/text.tsx";
import { SeatCard, type Sitter } from "./seat-card.tsx";
import type { Scene } from "./stage.ts";
import { Tumbler } from "./tumbler.tsx";

interface Props {
  readonly game: Game;
  readonly scene: Scene;
  readonly sitters: readonly Sitter[];
  readonly tumbling?: boolean;
  /** Nobody is shown as to play. */
  readonly still?: boolean;
  /** In place of whose turn it is. */
  readonly headline?: string | undefined;
  /** In place of the last step. */
  readonly detail?: ComponentChildren;
  readonly children?: ComponentChildren;
}

export function namesOf(sitters: readonly Pick<Sitter, "name">[]): string[] {
  return sitters.map(({ name }) => isolated(name));
}

export function whoseTurn(sitters: readonly Sitter[], seat: number, names = namesOf(sitters)): string {
  const alone = sitters.filter(({ mine }) => mine).length === 1;
  return alone && at(sitters, seat).mine ? "Your turn" : `${at(names, seat)}'s turn`;
}

function wordsFor({ game, scene, sitters, still, headline }: Props): [headline: string, detail: string] {
  const { position, last, ended } = scene;
  const names = sitters.map(({ name }) => marked(name));
  const said = last ? tellStep(game, last.before, last.step, names) : "Roll the die to begin.";
  const verdict = ended ? game.narrator.round(position, names) : null;
  if (position.toMove === null) {
    return [tellWinners(position.winners, names), verdict ? `${verdict.headline}. ${verdict.reason}` : said];
  }
  const turn = headline ?? whoseTurn(sitters, position.toMove, names);
  if (!verdict) return [turn, said];
  return [verdict.headline, still && !headline ? verdict.reason : `${verdict.reason} ${turn}.`];
}

/** A scene drawn: the seats, the die and what is happening. It holds no state of the game. */
export function TableTop(props: Props): VNode {
  const { game, scene, sitters, tumbling = false, still = false, children } = props;
  const { position, ended, face } = scene;
  const { Hand, winsNeeded } = skinOf(game);
  const [headline, detail] = wordsFor(props);

  function standing(seat: number): Parameters<typeof SeatCard>[0]["standing"] {
    if (position.winners.includes(seat)) return position.winners.length === 1 ? "champion" : "tied";
    if (position.left[seat]) return "out";
    if (ended && position.results.at(-1)?.winner === seat) return "round";
    if (position.toMove !== seat || still) return "waiting";
    return ended ? "next" : "turn";
  }

  return (
    <div class="table-top" data-game={game.id}>
      {sitters.map((sitter, seat) => (
        <SeatCard
          key={seat}
          seat={seat}
          sitter={sitter}
          wins={at(position.wins, seat)}
          winsNeeded={winsNeeded}
          standing={standing(seat)}
        >
          <Hand game={game} position={position} seat={seat} ended={ended} />
        </SeatCard>
      ))}
      <div class="centre">
        <Tumbler game={game} face={face} tumbling={tumbling} />
        <div class="message" data-result={ended || position.toMove === null}>
          <h2>
            <Sentence text={headline} />
          </h2>
          <p>{props.detail ?? <Sentence text={detail} />}</p>
        </div>
        <div class="controls">{children}</div>
      </div>
    </div>
  );
}
