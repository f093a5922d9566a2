// Who is at the lesson. Coming to it is a lease that each choice renews, so it outlasts a dropped connection or a
// sleeping tablet, and never a night.

import type { ClassEvent } from "./events.ts";
import { type ClassState, type Pupil, phaseOf } from "./state.ts";

export const HERE_FOR_MS = 20 * 60_000;

/** A renewal that would add less than this is not stored, so a choice is usually one event. */
const RENEW_AFTER_MS = 2 * 60_000;

/** How long after a pupil's last act their page may arrive for them. Less than a lease, so it cannot keep one alive. */
export const TRUSTED_FOR_MS = 15 * 60_000;

export function isHere({ away, hereUntil = 0 }: Pupil, now: number): boolean {
  return !away && now < hereUntil;
}

/** They came to this lesson, and have since left or let their lease run out. */
export function hasGone(pupil: Pupil, now: number): boolean {
  return !pupil.away && !isHere(pupil, now);
}

/** One who arrives during a round's first roll has missed nothing of it, so they get a hand. */
export function arrive(state: ClassState, pupil: Pupil, now: number): ClassEvent | null {
  const until = now + HERE_FOR_MS;
  if (!pupil.away && until - (pupil.hereUntil ?? 0) < RENEW_AFTER_MS) return null;
  const { faces, players } = state.round;
  const isInTime = phaseOf(state) === "choosing" && faces.length === 1 && !players.has(pupil.id);
  return { type: "arrived", pupil: pupil.id, until, ...(isInTime && !isHere(pupil, now) && { dealt: true }) };
}
