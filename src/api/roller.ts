import { z } from "zod";
import { LINK } from "../dice/chain.ts";
import { parseExpression } from "../dice/expression.ts";
import { ok } from "../games/result.ts";
import { MAX_LABEL_LENGTH, parseLine } from "../people/text.ts";
import { RollerRecord } from "../records/format.ts";
import { ArchivedRoll } from "./archive.ts";
import { Id, parsed, Salt } from "./fields.ts";

export const NewRoll = z.strictObject({
  dice: parsed(parseExpression).describe("Such as 3d6+2"),
  salt: Salt,
  label: parsed<string | undefined>((text) =>
    text.trim() ? parseLine(text, "A label", MAX_LABEL_LENGTH) : ok(undefined),
  ).optional(),
  commitment: z.string().regex(LINK).optional().describe("Name it, and a repeated request cannot roll twice"),
});

export const Standing = z.object({ commitment: z.string(), number: z.int() });

export const ByRoll = z.object({ id: Id, number: z.coerce.number().int().min(1).max(1e9) });

export const RollAndNeighbours = z.object({
  record: RollerRecord,
  previousNext: z.string().nullable().describe("The commitment that the roll before published for this one"),
  neighbours: z.array(ArchivedRoll),
});

export type Standing = z.infer<typeof Standing>;
export type RollAndNeighbours = z.infer<typeof RollAndNeighbours>;
