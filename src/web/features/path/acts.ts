// The path's acts, on the progress of whoever has this tab.
import { dayOf } from "../../../core/days.ts";
import { rollDie } from "../../../dice/word.ts";
import type { Now, PickOne, Progress } from "../../../learning/progress.ts";
import type { Stage } from "../../../learning/stages.ts";
import { player } from "../../device/device.ts";
import { changeProgress, progressOf } from "../../device/path.ts";
import { to, withQuery } from "../../nav/addresses.ts";
import { randomWord } from "../../ui/random.ts";

export const pickFairly: PickOne = (numbers) => rollDie(numbers, randomWord);

export function ownProgress(): Progress {
  return progressOf(player.value);
}

/** Each act is stored before it is shown, so a reload redoes no roll and undoes no miss. */
export function act(change: (draft: Progress, now: Now) => void): void {
  const date = new Date();
  changeProgress(player.value.id, (draft) => change(draft, { time: date.getTime(), day: dayOf(date) }));
}

/** A stage opens on its idea. */
export function stagePath({ id }: Stage, play?: "round" | "game"): string {
  return withQuery(to("stage", { stage: id }), { play });
}
