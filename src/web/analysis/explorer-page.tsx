import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { percent } from "../../analysis/figures.ts";
import { type Game, type Position, ROLL, type Step } from "../../games/game.ts";
import { at } from "../../games/lists.ts";
import { makeMoves, parseMoves } from "../../games/notation.ts";
import { tellWinners } from "../../games/story.ts";
import { gamePath } from "../app/links.ts";
import { rewrite } from "../app/router.ts";
import { withGame } from "../app/with-game.tsx";
import { Options } from "../board/coach.tsx";
import { skinOf } from "../board/skins.ts";
import { useFocusCatcher } from "../ui/focus.ts";
import { Field } from "../ui/form.tsx";
import { usePage } from "../ui/page.ts";
import { CopyButton } from "../ui/share.tsx";
import { Alert, Waiting } from "../ui/states.tsx";
import { isolated } from "../ui/text.tsx";
import { AnalysisNav } from "./analysis-nav.tsx";
import { SOLVER_MISSING, useAnswer } from "./ask.ts";
import { namesIn, Reviewed } from "./review-page.tsx";

function OddsNow({ game, position, names }: { game: Game; position: Position; names: readonly string[] }): VNode {
  const { latest, failed } = useAnswer("advise", game, position);
  if (failed) return <Alert message={SOLVER_MISSING} />;
  if (!latest) return <Waiting>Working out perfect play…</Waiting>;
  return (
    <div class="stack" role="status">
      <ul class="list">
        {names.map((name, seat) => (
          <li key={seat} class="row spread chance">
            <span class="wraps">
              <b>{name}</b> <span class="soft">{game.narrator.hand(position, seat)}</span>
            </span>
            <b>{percent(at(latest.chances, seat))}</b>
          </li>
        ))}
      </ul>
      {latest.options && (
        <p>
          <Options game={game} advice={latest} />
          {latest.reason}
        </p>
      )}
    </div>
  );
}

export const ExplorerPage = withGame(({ game, query }) => {
  const [text, setText] = useState(query.get("moves") ?? "");
  const read = parseMoves(game, text);
  // While a turn is half typed, the last game that made sense stays on show.
  const sound = useRef({ steps: [] as readonly Step[], position: game.start });
  if (read.ok) sound.current = read.value;
  const { steps, position } = sound.current;
  const names = namesIn(game, query).map(isolated);
  const path = gamePath("explore", game, { ...Object.fromEntries(query), moves: makeMoves(game, steps) });
  useEffect(() => rewrite(path), [path]);
  usePage(`Explore ${game.name}`, skinOf(game).mood);

  const keypad = useFocusCatcher<HTMLDivElement>();
  // Text that cannot be read is never written over: it may be a whole game with one typo.
  const write = (next: readonly Step[]): unknown => read.ok && setText(makeMoves(game, next));
  const keys = position.legal.flatMap((move): [string, Step][] =>
    move === ROLL
      ? [...new Set(game.faces)].map((face) => [String(face), { kind: "roll", face }])
      : [[game.narrator.moveName(move), { kind: "choice", move }]],
  );

  return (
    <div class="page">
      <h1>Explore {game.name}</h1>
      <AnalysisNav game={game} page="explore" />
      <div class="columns">
        <section class="card">
          <h2 class="wraps">
            {position.toMove === null
              ? tellWinners(position.winners, names)
              : `${game.narrator.roundName(position.round)}: ${names[position.toMove]} to play`}
          </h2>
          <div class="row keypad" ref={keypad}>
            {keys.map(([label, step], index) => (
              <button
                key={index}
                type="button"
                class="button"
                aria-disabled={!read.ok}
                onClick={() => write([...steps, step])}
              >
                {label}
              </button>
            ))}
          </div>
          <Field
            label="Moves"
            hint={`Tap them in above, or type or paste a game played with real dice, like: ${game.notation.example}`}
          >
            <textarea
              rows={3}
              value={text}
              spellcheck={false}
              autoCapitalize="off"
              onInput={(event) => setText(event.currentTarget.value)}
            />
          </Field>
          <Alert message={read.ok ? null : read.error.message} />
          <div class="row">
            <button
              type="button"
              class="button slim"
              aria-disabled={steps.length === 0 || !read.ok}
              onClick={() => write(steps.slice(0, -1))}
            >
              Undo
            </button>
            <CopyButton slim label="Copy link" text={location.origin + path} />
          </div>
        </section>
        <section class="card">
          <h2>Chances of winning the game</h2>
          <OddsNow game={game} position={position} names={names} />
        </section>
      </div>
      {steps.length > 0 && <Reviewed game={game} steps={steps} names={namesIn(game, query)} />}
    </div>
  );
});
