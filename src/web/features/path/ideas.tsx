// The idea with which each stage opens.
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { at } from "../../../core/lists.ts";
import type { Words } from "../../../core/message.ts";
import { type HouseRules, pointsOf } from "../../../games/target-100/house-rules.ts";
import { savedForARoll } from "../../../learning/practice-rolls.ts";
import { type StageId, stageOf } from "../../../learning/stages.ts";
import { tellPlayer } from "../../board/aloud.ts";
import { useVoice } from "../../board/switches.tsx";
import { CubeDie } from "../../skins/target-100/cube-die.tsx";
import { Exchange } from "../../skins/target-100/exchange.tsx";
import { ChoicePicture, TotalPicture } from "../../skins/target-100/pictures.tsx";
import { usesCoins } from "../../skins/target-100/pieces.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { msg, say, t } from "../../ui/language.tsx";
import { muted } from "../../ui/sound.ts";
import { readAloud } from "../../ui/speech.ts";

type Figure = (rules: HouseRules) => VNode;

/** What one die can become. */
const worths =
  (face: number): Figure =>
  (rules) => (
    <div class="figures-row">
      {rules.multipliers.map((by) => (
        <figure key={by}>
          <CubeDie face={face} />
          {usesCoins(rules) ? (
            <ChoicePicture rules={rules} face={face} multiplier={by} />
          ) : (
            <TotalPicture rules={rules} total={pointsOf(face, by)} />
          )}
          <figcaption dir="ltr">{`${say(face)} × ${say(by)} = ${say(pointsOf(face, by))}`}</figcaption>
        </figure>
      ))}
    </div>
  );

const exchange =
  (total: number, points: number): Figure =>
  (rules) => <Exchange rules={rules} total={total} points={points} solved />;

/** Totals side by side, each with what was added, and whether that was wise. */
const totals =
  (...steps: readonly (readonly [had: number, added: number, wise?: boolean])[]): Figure =>
  (rules) => (
    <div class="figures-row" dir="ltr">
      {steps.map(([had, added, wise]) => (
        <figure key={added}>
          <TotalPicture rules={rules} total={had + added} added={added} />
          <figcaption class={wise ? "good" : ""}>
            {wise !== undefined && <Icon name={wise ? "check" : "close"} />}{" "}
            {`${say(had)} + ${say(added)} = ${say(had + added)}`}
          </figcaption>
        </figure>
      ))}
    </div>
  );

/** How much to save depends on what a small roll is worth: 5 becomes 50 among hundreds. */
function planningIn(rules: HouseRules): { words: Words; figure: Figure } {
  const so = (amount: number): number => pointsOf(amount, at(rules.multipliers, 0));
  return {
    words: msg("Save {each} for each roll to come. With five rolls to come, keep {all} free.", {
      each: savedForARoll(rules),
      all: 5 * savedForARoll(rules),
    }),
    figure: () => totals([so(40), so(30), true], [so(40), so(50), false])(rules),
  };
}

export const IDEAS: Readonly<Record<StageId, { words: Words; figure: Figure }>> = {
  rods: {
    words: msg("A cube is 1. A rod is 10. A roll of 3 can be 3 cubes, or 3 rods. That is 30!"),
    figure: worths(3),
  },
  edge: {
    words: msg("Get close to 70. Take the rods when they fit. If they don't fit, take the cubes."),
    figure: totals([23, 40, true], [43, 40, false]),
  },
  ones: {
    words: msg("Now you do the adding. Cubes go with cubes. 23 and 4 make 27."),
    figure: exchange(23, 4),
  },
  tens: {
    words: msg("Rods go with rods, and the cubes stay the same. 23 and 40 make 63."),
    figure: exchange(23, 40),
  },
  swap: {
    words: msg("Ten cubes? Swap them for a rod! 28 and 5 make 33."),
    figure: exchange(28, 5),
  },
  bridge: {
    words: msg("To add 8 to 47, fill the ten first. 3 more make 50. Then 5 more make 55."),
    figure: totals([47, 3], [50, 5]),
  },
  fill: {
    words: msg("Look at the gap to 100. On your last roll, 54 has room for 40 more. Fill it!"),
    figure: totals([54, 4, false], [54, 40, true]),
  },
  room: {
    words: msg("Every roll has to go in. 96 fits now, but it leaves no room for three more rolls."),
    figure: totals([56, 40, false], [56, 4, true]),
  },
  ahead: planningIn(stageOf("ahead").rules),
  coins: {
    words: msg("Now a roll can be coins of 1, 5 or 10. Four fives make 20."),
    figure: worths(4),
  },
  hundreds: {
    words: msg("Ten rods? Swap them for a hundred! 280 and 50 make 330."),
    figure: exchange(280, 50),
  },
  tenths: {
    words: msg("Now a rod is 1, and a cube is one tenth. Ten tenths make 1. So {had} and {added} make {total}.", {
      had: 2.8,
      added: 0.5,
      total: 3.3,
    }),
    figure: exchange(2.8, 0.5),
  },
};

/** `lead` is said first. `within` is the later stage that is being reminded of it. */
export function Idea({ id, within = id, lead = "" }: { id: StageId; within?: StageId; lead?: string }): VNode {
  const { words, figure } = id === "ahead" ? planningIn(stageOf(within).rules) : IDEAS[id];
  const text = `${lead} ${say(words)}`.trim();
  useEffect(() => tellPlayer(text), [text]);
  const canSpeak = useVoice() && !muted.value;
  const read = (
    <>
      <Icon name="sound" /> {t("Read it to me")}
    </>
  );
  return (
    <section class="card idea" data-seat="0">
      {lead && <h2>{lead}</h2>}
      {figure(stageOf(id).rules)}
      <p>{say(words)}</p>
      {canSpeak && <Button look="slim" label={read} onClick={() => readAloud(text)} />}
    </section>
  );
}
