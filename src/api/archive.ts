import { z } from "zod";
import { DAY_MS } from "../core/days.ts";
import { plainDigits } from "../core/digits.ts";
import { message } from "../core/message.ts";
import { gameIdOf, parseSides, parseTable } from "./archive-filters.ts";
import { Id, Named, parsed, saying, Time } from "./fields.ts";

/** A day (in UTC) or an exact time. As the end of a span, a day includes the whole of it. */
function moment(wholeDay: number): z.ZodType<number, string> {
  return z
    .string()
    .overwrite((text) => plainDigits(text).trim())
    .pipe(z.union([z.iso.date(), z.iso.datetime({ offset: true })], saying(message("bad-day"))))
    .transform((text) => Date.parse(text) + (text.includes("T") ? 0 : wholeDay));
}

/** Room for the longest name, of emoji. */
const Searched = z
  .string()
  .max(640)
  .regex(/^\P{Cc}*$/u, saying(message("bad-search")));

export const RollFilters = z.strictObject({
  player: Searched.optional().describe("A player's id, name or link"),
  table: parsed(parseTable).optional().describe("A table's id or link, or the last four characters of its id"),
  game: z.string().overwrite(gameIdOf).pipe(Id).optional().describe('A game\'s id or name, or "roller"'),
  die: parsed(parseSides).optional().describe("Such as d11, d% or dF. Of several dice, a roll must have each"),
  from: moment(0).optional(),
  to: moment(DAY_MS).optional(),
  label: Searched.optional().describe("Part of a label"),
});

export const RollQuery = RollFilters.extend({
  cursor: z
    .string()
    .regex(/^\d{1,15}\.\w{1,64}\.\d{1,9}$/, saying(message("bad-cursor")))
    .optional(),
  limit: z.coerce.number().int().min(1).max(200).default(50),
});

export const FaceQuery = RollFilters.pick({ player: true });

export const FaceCounts = z.object({
  player: Named.nullable(),
  dice: z.array(z.object({ sides: z.int(), counts: z.array(z.int()) })),
});

export const ArchivedRoll = z.object({
  /** The path of the roll's own page. */
  page: z.string(),
  number: z.int(),
  at: Time,
  player: Named,
  game: z.string(),
  table: z.string().nullable(),
  round: z.int().nullable(),
  dice: z.string(),
  face: z.int().describe("At the die roller, the total. Of repeats, the first"),
  totals: z.array(z.int()).readonly().optional().describe("Only for repeats: the total of each"),
  link: z.string(),
  auto: z.boolean(),
  voided: z.boolean(),
  label: z.string().nullable(),
  labelHidden: z.boolean(),
});

export const RollList = z.object({
  rolls: z.array(ArchivedRoll),
  next: z.string().nullable().describe("The cursor of the next page. A short or empty page can still have one"),
});

export type RollFilters = z.output<typeof RollFilters>;
export type ArchivedRoll = z.infer<typeof ArchivedRoll>;
export type RollList = z.infer<typeof RollList>;

export type FaceCounts = z.infer<typeof FaceCounts>;
