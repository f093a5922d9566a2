// Whether a tab says that its pupil is at the lesson. An open page proves nothing: it may have been left on at home.
import { signal } from "@preact/signals";
import { fillPath } from "../../../../api/pages.ts";
import { TRUSTED_FOR_MS } from "../../../../classroom/attendance.ts";
import { inApp } from "../../../nav/addresses.ts";
import type { PathFor } from "../../../net/addresses.ts";
import { poll } from "../../../net/poll.ts";
import { ASK_AGAIN_MS } from "../shared/connection.ts";

const DEPARTURE: PathFor<"POST"> = "/classes/:id/pupil/departure";

interface Attending {
  readonly id: string;
  readonly pupil: number;
  /** Nobody chose this pupil: the tab had them from before. */
  readonly isAssumed: boolean;
  view(): { readonly away: boolean; readonly beat: number } | null | undefined;
  arrive(): Promise<void>;
}

export class Attendance {
  /** The pupil is away, and has done nothing here for so long that the page must ask them. */
  readonly asks = signal(false);
  readonly #of: Attending;
  /** When they last opened the page, chose, or said that they are here. */
  #actedAt = Date.now();
  #isAssumed: boolean;
  #hasArrived = false;
  /** The beat at which they were last seen to be here. */
  #hereAt: number | undefined;

  constructor(of: Attending) {
    this.#of = of;
    this.#isAssumed = of.isAssumed;
  }

  /** Until the returned function is called. */
  open(): () => void {
    const { pathname } = location;
    const stop = poll(ASK_AGAIN_MS, () => this.check());
    addEventListener("pagehide", this.#leave);
    return () => {
      stop();
      removeEventListener("pagehide", this.#leave);
      // One who only hands the device to a classmate is still in the room.
      if (location.pathname !== pathname || this.#isAssumed) this.#leave();
      this.#actedAt = 0;
    };
  }

  acted(): void {
    this.#actedAt = Date.now();
    this.#isAssumed = false;
    this.check();
  }

  /** A tab that is out of sight may be an absent pupil's, on a shared device. */
  check(): void {
    const { away: isAway = false, beat } = this.#of.view() ?? {};
    // A new lesson moves the beat on. With none, the teacher has said that they are not here, and only they can differ.
    if (isAway && this.#hereAt === beat) this.#actedAt = 0;
    this.#noteBeat();
    const isTrusted = Date.now() - this.#actedAt < TRUSTED_FOR_MS;
    this.asks.value = isAway && !isTrusted;
    if (!isTrusted || document.hidden || (this.#hasArrived && !isAway)) return;
    this.#hasArrived = true;
    this.#of.arrive().then(() => this.#noteBeat(), String);
  }

  #noteBeat(): void {
    const view = this.#of.view();
    this.#hereAt = view?.away ? undefined : view?.beat;
  }

  /** A beacon outlives the page. If it is lost, the pupil's lease runs out. */
  readonly #leave = (): void => {
    const { id, pupil } = this.#of;
    this.#actedAt = 0;
    const body = new Blob([JSON.stringify({ pupil })], { type: "application/json" });
    navigator.sendBeacon(inApp(`/api${fillPath(DEPARTURE, { id })}`), body);
  };
}
