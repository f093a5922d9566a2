// Which puzzle an address names.

import { dayInText } from "../../../core/calendar.ts";
import { dateOf } from "../../../core/days.ts";
import { fail, ok, type Result } from "../../../core/result.ts";
import { findStage, type Stage } from "../../../learning/stages.ts";
import { PATH_GAME } from "../../device/path.ts";
import { to, withQuery } from "../../nav/addresses.ts";
import { msg } from "../../ui/language.tsx";
import { DAYS_ON_OFFER } from "./answers.ts";

export const PRACTICE_SEEDS = 1_000_000_000;

export interface Which {
  /** With none, it is the one that everyone shares. */
  readonly stage?: Stage | undefined;
  /** With none, it is today's. */
  readonly earlier?: number | undefined;
  readonly practice?: number | undefined;
}

export function puzzleAddress(game: string, { stage, earlier, practice }: Which): string {
  const day = earlier === undefined ? null : dayInText(earlier);
  return withQuery(to("puzzle", { game }), { stage: stage?.id, day, practice });
}

export function readPuzzleAddress(game: string, query: URLSearchParams, today: number): Result<Which> {
  const stage = game === PATH_GAME ? findStage(query.get("stage")) : undefined;
  if (query.has("stage") && !stage) return fail("no-stage", msg("This link is for a stage that is not on the path."));
  if (query.has("practice"))
    return ok({ stage, practice: Math.abs(Math.trunc(Number(query.get("practice")))) % PRACTICE_SEEDS || 1 });
  const text = query.get("day");
  if (text === null) return ok({ stage });
  const day = Date.parse(text) / +dateOf(1);
  // Written back, since some browsers read the 30th of February as a day in March.
  if (!Number.isInteger(day) || dayInText(day) !== text)
    return fail("no-day", msg("The day in this link is not a real date."));
  if (day > today) return fail("future", msg("That day has not come yet."));
  if (day <= today - DAYS_ON_OFFER) return fail("past", msg("That day was too long ago. Puzzles stay for four weeks."));
  return ok({ stage, earlier: day < today ? day : undefined });
}
