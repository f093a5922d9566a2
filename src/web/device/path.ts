import { newProgress, type Progress } from "../../learning/progress.ts";
import { changeDevice, type Person, personOf } from "./device.ts";
import { featsIn } from "./feats.ts";

/** The game that the path teaches. */
export const PATH_GAME = "target-100";

export function progressOf({ path }: Pick<Person, "path">): Progress {
  return path ?? newProgress();
}

/** Changes what is stored now, which another tab may have written. */
export function changeProgress(id: string, change: (draft: Progress) => void): void {
  changeDevice((draft) => {
    const person = personOf(draft, id);
    if (!person) return;
    // On the path, even a guest is somebody.
    featsIn(person, PATH_GAME);
    person.path = progressOf(person);
    change(person.path);
  });
}
