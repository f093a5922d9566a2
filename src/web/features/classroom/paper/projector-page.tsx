import "./projector.css";
import { useEffect, useState } from "preact/hooks";
import { rollDie } from "../../../../dice/word.ts";
import { describeRules } from "../../../../games/target-100/rule-text.ts";
import { type Action, Actions } from "../../../board/actions.tsx";
import { useSettled } from "../../../board/use-settled.ts";
import { saveKey } from "../../../device/saves.ts";
import { announce } from "../../../ui/announcer.tsx";
import { Button } from "../../../ui/button.tsx";
import { say, t } from "../../../ui/language.tsx";
import { onePress } from "../../../ui/one-press.ts";
import { usePage } from "../../../ui/page.tsx";
import { randomWord } from "../../../ui/random.ts";
import { recallObject, remember } from "../../../ui/storage.ts";
import { usePause } from "../../../ui/use-pause.ts";
import { BestPlay, BigDie, RealDie, Restart, TakeBack, worth } from "../shared/front.tsx";
import { withRules } from "./with-rules.tsx";

interface PaperRound {
  readonly faces: readonly number[];
  /** The rolls that are being played again. */
  readonly script: readonly number[];
  readonly answers: boolean;
  /** The rolls of the round before, which are written nowhere else. */
  readonly last: readonly number[];
}

const FRESH: PaperRound = { faces: [], script: [], answers: false, last: [] };

/** The class game with no devices and no server: pupils keep their totals on paper. */
export const ProjectorPage = withRules(({ game }) => {
  const { rules } = game;
  const key = saveKey(game, "projector");
  const [latest, setLatest] = useState((): PaperRound => {
    const saved = { ...FRESH, ...recallObject<PaperRound>(key) };
    return [saved.faces, saved.script, saved.last].every(
      (list) => Array.isArray(list) && list.every((face) => game.faces.includes(face)),
    )
      ? saved
      : FRESH;
  });
  const { shown, tumbling } = useSettled(latest);
  const { faces, script, answers, last } = shown;
  const face = faces.at(-1);
  const full = faces.length >= rules.rolls;
  const resultSeen = usePause(full && (answers ? "answers" : "rolls"), true);
  const pausing = full && !resultSeen;
  usePage(t("{game} on the projector", { game: game.title }));
  useEffect(() => {
    if (face !== undefined)
      announce(t("Roll {number}: {face}. {question}", { number: faces.length, face, question: worth(rules, face) }));
  }, [faces.length]);

  function change(next: Partial<PaperRound>): void {
    if (tumbling) return;
    remember(key, { ...latest, ...next });
    setLatest({ ...latest, ...next });
  }

  const add = (rolled: number): void => change({ faces: [...faces, rolled] });
  const action = (label: string, run: () => void, quiet = false): Action => ({
    label,
    run,
    quiet,
    enabled: !tumbling && !pausing,
  });
  const rolling = [action(t("Roll Die"), () => add(script[faces.length] ?? rollDie(game.faces, randomWord)))];
  const ending = answers
    ? [
        action(t("Start Next Round"), () => change({ ...FRESH, last: faces })),
        action(t("Replay the same rolls"), () => change({ ...FRESH, script: faces, last: faces }), true),
      ]
    : [action(t("Show the best totals"), () => change({ answers: true }))];

  return (
    <div class="board front fills-screen">
      <div class="board-bar">
        <h1>
          {say(game.title)} <span class="round-name">{say(describeRules(rules))}</span>
        </h1>
        {faces.length > 0 && <Restart run={() => change({ faces: [], answers: false })} />}
      </div>
      <div class="front-main alone">
        <BigDie game={game} faces={faces} tumbling={tumbling}>
          {answers ? (
            <BestPlay rules={rules} faces={faces} />
          ) : (
            <h2>{face === undefined ? t("Pencils ready?") : say(worth(rules, face))}</h2>
          )}
        </BigDie>
        <div class="front-controls">
          <Actions actions={full ? ending : rolling} />
          {!full && script.length === 0 && <RealDie game={game} onFace={add} />}
          {faces.length > 0 && (
            <TakeBack waits={pausing} onPress={() => change({ faces: faces.slice(0, -1), answers: false })} />
          )}
          {faces.length === 0 && last.length > 0 && (
            <Button
              look="slim"
              label={t("Back to the last round")}
              onClick={onePress(() => change({ faces: last, script: [], answers: true }))}
            />
          )}
        </div>
      </div>
    </div>
  );
});
