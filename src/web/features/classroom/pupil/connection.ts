// Every tab of a shared device has the same cookies, so each request names its pupil.
import type { PupilView } from "../../../../api/classes.ts";
import type { HomeworkView } from "../../../../api/term.ts";
import { api } from "../../../net/addresses.ts";
import { ApiError, get, post } from "../../../net/api.ts";
import { ClassConnection } from "../shared/connection.ts";
import { Attendance } from "./attendance.ts";
import { sendWork } from "./unsent.ts";

type Who = { readonly id: string; readonly pupil: number };

/** One pupil in the live lesson. */
export class PupilConnection extends ClassConnection<PupilView> {
  readonly attendance: Attendance;
  readonly #who: Who;

  /** `first` came with their sign-in, and is shown until the class has been read again. */
  constructor(who: Who, isAssumed: boolean, first?: PupilView | null) {
    super({
      read: async () =>
        (await get(api("/classes/:id/pupil", who))).view ?? Promise.reject(new ApiError(401, "not-joined", "")),
      live: api("/classes/:id/pupil/live", who),
      isStale: (view, shown) => view.seq < shown.seq,
    });
    this.#who = who;
    const { id, pupil } = who;
    this.attendance = new Attendance({
      ...who,
      isAssumed,
      view: () => this.view,
      // Not by `show`, which would arrive again at once if this answer were the older.
      arrive: async () => super.show(await post("/classes/:id/pupil/arrival", { id }, { pupil })),
    });
    if (first) super.show(first);
  }

  override open(): () => void {
    const stops = [super.open(), this.attendance.open()];
    this.attendance.check();
    return () => stops.map((stop) => stop());
  }

  protected override show(view: PupilView, isLatest?: boolean): void {
    super.show(view, isLatest);
    this.attendance.check();
  }

  async choose(multiplier: number, beat: number): Promise<void> {
    this.attendance.acted();
    const { id, pupil } = this.#who;
    this.show(await sendWork("/classes/:id/pupil", { id }, { multiplier, beat, pupil }));
  }

  /** The page marks it too, so an answer that the class has moved past needs no word. */
  answer(answer: string, beat: number): void {
    const { id, pupil } = this.#who;
    sendWork("/classes/:id/pupil/sums", { id }, { answer, beat, pupil }).catch(() => {});
  }

  /** If the game has moved on, as on the partner's device, the board only needs to catch up. */
  moveInPair(move: { game: number; step: number; move: string }): Promise<void> {
    this.attendance.acted();
    const { id, pupil } = this.#who;
    return sendWork("/classes/:id/pupil/pair/moves", { id }, { ...move, pupil }).then(
      (view) => this.show(view),
      (refusal: ApiError) => (refusal.code === "stale-step" ? this.reload() : Promise.reject(refusal)),
    );
  }

  answerInPair(answer: { game: number; step: number; answer: string }): void {
    const { id, pupil } = this.#who;
    sendWork("/classes/:id/pupil/pair/sums", { id }, { ...answer, pupil }).catch(() => {});
  }
}

/** One pupil at one piece of homework. After a refusal, reading again shows whether either has gone. */
export class HomeworkConnection extends ClassConnection<HomeworkView> {
  readonly #who: Who & { lesson: string };

  constructor(who: Who & { lesson: string }) {
    super({
      read: () => get(api("/classes/:id/homework/:lesson", who)),
      isStale: (view, shown) => view.step < shown.step || (view.step === shown.step && view.sumOwed && !shown.sumOwed),
    });
    this.#who = who;
  }

  take(step: number, [...multipliers]: readonly number[]): Promise<void> {
    const { pupil, ...params } = this.#who;
    return sendWork("/classes/:id/homework/:lesson/steps", params, { step, multipliers, pupil }).then(
      (view) => this.show(view),
      (refusal) => this.reload().then(() => Promise.reject(refusal)),
    );
  }

  answer(answer: string, step: number): void {
    const { pupil, ...params } = this.#who;
    sendWork("/classes/:id/homework/:lesson/sums", params, { step, answer, pupil }).then(this.reload, this.reload);
  }
}
