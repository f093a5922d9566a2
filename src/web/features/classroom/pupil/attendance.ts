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
  view(): { readonly away: boolean; readonly leftOut: boolean } | null | undefined;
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
  /** Someone has pressed or scanned for them since they were last here. Only that outweighs the teacher's word. */
  #insists: boolean;

  constructor(of: Attending) {
    this.#of = of;
    this.#isAssumed = of.isAssumed;
    this.#insists = !of.isAssumed;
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
    this.#insists = true;
    this.check();
  }

  /** A tab that is out of sight may be an absent pupil's, on a shared device. */
  check(): void {
    const view = this.#of.view();
    if (!view) return;
    const isAway = view.away;
    this.#insists &&= isAway;
    const isTrusted = Date.now() - this.#actedAt < TRUSTED_FOR_MS && (this.#insists || !view.leftOut);
    this.asks.value = isAway && !isTrusted;
    if (!isTrusted || document.hidden || (this.#hasArrived && !isAway)) return;
    this.#hasArrived = true;
    this.#of.arrive().catch(() => {});
  }

  /** A beacon outlives the page. If it is lost, the pupil's lease runs out. */
  readonly #leave = (): void => {
    const { id, pupil } = this.#of;
    this.#actedAt = 0;
    const body = new Blob([JSON.stringify({ pupil })], { type: "application/json" });
    navigator.sendBeacon(inApp(`/api${fillPath(DEPARTURE, { id })}`), body);
  };
}
