// Whether a tab says that its pupil is at the lesson. An open page proves nothing: it may have been left on at home.
import { signal } from "@preact/signals";
import { fillPath } from "../../../../api/pages.ts";
import { TRUSTED_FOR_MS } from "../../../../classroom/attendance.ts";
import { inApp } from "../../../nav/addresses.ts";
import type { PathFor } from "../../../net/addresses.ts";
import { poll } from "../../../net/poll.ts";
import { ASK_AGAIN_MS } from "../shared/connection.ts";
import type { Source } from "./sign-in.ts";

const DEPARTURE: PathFor<"POST"> = "/classes/:id/pupil/departure";

interface Attending {
  readonly id: string;
  readonly pupil: number;
  readonly source: Source;
  isAway(): boolean;
  arrive(): Promise<void>;
}

export class Attendance {
  /** The pupil is away, and has done nothing here for so long that the page must ask them. */
  readonly asks = signal(false);
  readonly #of: Attending;
  /** When they last opened the page, chose, or said that they are here. */
  #actedAt: number;
  #isAssumed: boolean;
  #hasArrived = false;

  constructor(of: Attending) {
    this.#of = of;
    // Anyone may have opened the class's link on this pupil's device.
    this.#actedAt = of.source === "device" ? 0 : Date.now();
    this.#isAssumed = of.source !== "chosen";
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
    const [isAway, isTrusted] = [this.#of.isAway(), Date.now() - this.#actedAt < TRUSTED_FOR_MS];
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
