import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { percent } from "../../../analysis/figures.ts";
import { at } from "../../../core/lists.ts";
import { named } from "../../../core/message.ts";
import { unwrap } from "../../../core/result.ts";
import { type Game, type Position, ROLL, type Step } from "../../../games/game.ts";
import { makeMoves } from "../../../games/notation.ts";
import { replay } from "../../../games/play.ts";
import { tellWinners } from "../../../games/story.ts";
import { Options } from "../../board/coach.tsx";

import { shownName } from "../../device/shown-name.ts";
import { withGame } from "../../parts/with-game.tsx";
import { skinOf } from "../../skins/skins.ts";
import { SOLVER_MISSING, useAnswer } from "../../solver/ask.ts";
import { Button } from "../../ui/button.tsx";
import { Field } from "../../ui/field.tsx";
import { useFocusCatcher } from "../../ui/focus.ts";
import { msg, rich, Say, say, t } from "../../ui/language.tsx";
import { Page } from "../../ui/page.tsx";
import { CopyLink } from "../../ui/share.tsx";
import { Alert, Waiting } from "../../ui/states.tsx";
import { AnalysisNav } from "./analysis-nav.tsx";
import { namesIn, Reviewed } from "./review-page.tsx";
import { useTypedGame } from "./use-typed-game.ts";

const END = Number.POSITIVE_INFINITY;

function OddsNow({ game, position, names }: { game: Game; position: Position; names: readonly string[] }): VNode {
  const { latest, failed } = useAnswer("advise", game, position);
  if (failed) return <Alert message={say(SOLVER_MISSING)} />;
  if (!latest) return <Waiting>{t("Working out perfect play…")}</Waiting>;
  return (
    <div class="stack" role="status">
      <ul class="list">
        {names.map((name, seat) => (
          <li key={seat} class="row spread chance">
            <span class="wraps">
              <b>
                <bdi>{name}</bdi>
              </b>{" "}
              <span class="soft">{say(game.narrator.hand(position, seat))}</span>
            </span>
            <b>{say(percent(at(latest.chances, seat)))}</b>
          </li>
        ))}
      </ul>
      {latest.options && (
        <p>
          <Options game={game} advice={latest} />
          {say(latest.reason ?? "")}
        </p>
      )}
    </div>
  );
}

export const ExplorerPage = withGame(({ game, query }) => {
  const { text, steps, problem, path, setText } = useTypedGame(game, query);
  const [wanted, show] = useState(END);
  const lookingBack = wanted < steps.length;
  const position = unwrap(replay(game, steps.slice(0, wanted)));
  const savedNames = namesIn(game, query);
  const names = savedNames.map((name) => shownName(game, name));

  const keypad = useFocusCatcher<HTMLDivElement>();
  function type(typed: string): void {
    setText(typed);
    show(END);
  }

  // Neither text that cannot be read nor the steps after the one on show are written over: either may be a whole game.
  const locked = problem !== null || lookingBack;
  const write = (next: readonly Step[]): unknown => locked || type(makeMoves(game, next));
  // The keys stay those of the game's end, so that stepping through it does not move the page.
  const keys = unwrap(replay(game, steps)).legal.flatMap((move): [string, Step][] =>
    move === ROLL
      ? [...new Set(game.faces)].map((face) => [say(face), { kind: "roll", face }])
      : [[say(game.narrator.moveName(move)), { kind: "choice", move }]],
  );

  return (
    <Page title={t("Explore {game}", { game: game.title })} mood={skinOf(game).mood}>
      <AnalysisNav game={game} page="explore" />
      <div class="columns">
        <section class="card">
          <h2 class="wraps">
            <Say
              words={
                position.toMove === null
                  ? tellWinners(position.winners, names)
                  : msg("{round}: {name} to play", {
                      round: game.narrator.roundName(position.round),
                      name: named(at(names, position.toMove)),
                    })
              }
            />
          </h2>
          <div class="row keypad" data-in-a-run ref={keypad}>
            {keys.map(([label, step], index) => (
              <Button key={index} label={label} aria-disabled={locked} onClick={() => write([...steps, step])} />
            ))}
          </div>
          <Field
            label={t("Moves")}
            hint={rich("Tap them in above, or type or paste a game played with real dice, like: {example}", {
              example: (
                <span translate={false} dir="ltr">
                  {game.notation.example}
                </span>
              ),
            })}
          >
            <textarea
              data-kept
              rows={3}
              dir="ltr"
              value={text}
              translate={false}
              spellcheck={false}
              autoCapitalize="off"
              onInput={(event) => type(event.currentTarget.value)}
            />
          </Field>
          <Alert message={problem} />
          <div class="row">
            <Button
              look="slim"
              label={t("Undo")}
              aria-disabled={steps.length === 0 || locked}
              onClick={() => write(steps.slice(0, -1))}
            />
            <CopyLink path={problem === null && steps.length > 0 ? path : null} />
            {lookingBack && <Button look="slim primary" label={t("Go to the end")} onClick={() => show(END)} />}
          </div>
        </section>
        <section class="card">
          <h2>
            {lookingBack
              ? t("Chances after step {step} of {last}", { step: wanted, last: steps.length })
              : t("Chances of winning the game")}
          </h2>
          <OddsNow game={game} position={position} names={names} />
        </section>
      </div>
      {steps.length > 0 && <Reviewed game={game} steps={steps} savedNames={savedNames} wanted={wanted} onShow={show} />}
    </Page>
  );
});
