import type { Question } from "../../board/skin.ts";
import { changeDevice, personOf } from "../../device/device.ts";
import { featsIn } from "../../device/feats.ts";

/** A clock or a time zone can go back a day or two, and must not offer a puzzle afresh. */
const DAYS_OF_ANSWERS = 7;

/** Keeps an answer to a day's puzzle, unless another tab has answered that question. Returns whether it won a badge. */
export function keepAnswer(
  { id, game, day }: { id: string; game: string; day: number },
  questions: readonly Question[],
  index: number,
  answer: string,
): boolean {
  let won = false;
  changeDevice((draft) => {
    const person = personOf(draft, id);
    if (!person) return;
    const feats = featsIn(person, game);
    const earlier = feats.answers[day] ?? [];
    if (earlier.length !== index) return;
    const answers = [...earlier, answer];
    const recent = Object.entries(feats.answers).filter(([other]) => Number(other) > day - DAYS_OF_ANSWERS);
    feats.answers = { ...Object.fromEntries(recent), [day]: answers };
    if (answers.length < questions.length) return;
    if (!feats.days.includes(day)) feats.days.push(day);
    won = !feats.badges.includes("solver") && answers.every((each, at) => questions[at]?.isRight(each));
    if (won) feats.badges.push("solver");
  });
  return won;
}
