import { signal } from "@preact/signals";
import type { HomeworkView } from "../../../../../api/term.ts";
import { answerStep, NO_WORK, takeStep } from "../../../../../classroom/homework.ts";
import { nicknameOf } from "../../../../../classroom/no-server/card.ts";
import { type HandIn, replay, turnsIn, writeHandIn } from "../../../../../classroom/no-server/hand-in.ts";
import type { LessonRecord, Work } from "../../../../../classroom/work.ts";
import { numbersMeant } from "../../../../../core/digits.ts";
import { homeworkView } from "../../../../../term/homework.ts";
import { accepted } from "../../../../ui/accepted.ts";
import { type Holder, holders, keepHandIn, keptHandIn } from "./pupils-device.ts";

/** One pupil at one piece of homework, with this device for the referee. It reads what is kept, so tabs agree. */
export class OwnWork {
  /** The browser would not keep the last step. */
  readonly isUnkept = signal(false);
  readonly #changes = signal(0);
  readonly #record: LessonRecord & { id: string };
  readonly #holder: Holder;

  constructor(record: LessonRecord & { id: string }, holder: Holder) {
    this.#record = record;
    this.#holder = holder;
  }

  open(): () => void {
    const hear = (): void => void this.#changes.value++;
    addEventListener("storage", hear);
    return () => removeEventListener("storage", hear);
  }

  get view(): HomeworkView {
    const { classCode, pupil } = this.#holder;
    return homeworkView(this.#record, this.#work, { id: pupil, name: nicknameOf(classCode, pupil) });
  }

  /** Under the card that the pupil has now. Undefined until they have taken a step. */
  get handIn(): string | undefined {
    const kept = this.#kept;
    const { classCode, pupil } = this.#holder;
    const { serial } = holders(classCode).find((each) => each.pupil === pupil) ?? this.#holder;
    return kept && writeHandIn({ ...kept, serial });
  }

  async take(step: number, multipliers: readonly number[]): Promise<void> {
    const [before, now] = [this.#work, Date.now()];
    const work = accepted(takeStep(this.#record, before, { step, multipliers }, now));
    this.#keep(work, work === before ? undefined : now);
  }

  answer(typed: string, step: number): void {
    const answered = answerStep(this.#record, this.#work, step, numbersMeant(typed));
    if (answered.ok) this.#keep(answered.value.work);
  }

  get #kept(): HandIn | undefined {
    this.#changes.value;
    return keptHandIn(this.#record.id, this.#holder.pupil);
  }

  get #work(): Work {
    const kept = this.#kept;
    const work = kept && replay(this.#record, kept);
    return work?.ok ? work.value : NO_WORK;
  }

  #keep(work: Work, lastStepAt = this.#kept?.lastStepAt ?? 0): void {
    const { pupil, serial } = this.#holder;
    const turns = turnsIn(this.#record, work);
    this.isUnkept.value = !keepHandIn({ code: this.#record.id, pupil, serial, lastStepAt, turns });
    this.#changes.value++;
  }
}
