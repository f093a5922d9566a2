import { z } from "zod";
import type { Result } from "../core/result.ts";
import { SALT } from "../dice/faces.ts";
import { parseName } from "../people/names.ts";
import { MAX_REASON_LENGTH, parseLine } from "../people/text.ts";

/** A string read by one of the product's own parsers. */
export function parsed<Value>(parse: (text: string) => Result<Value>): z.ZodType<Value, string> {
  return z.string().transform((text, context) => {
    const result = parse(text);
    if (result.ok) return result.value;
    context.addIssue({ code: "custom", message: result.error.message });
    return z.NEVER;
  });
}

export const Id = z.string().regex(/^[\w-]{1,64}$/, "Not an id.");
export const ById = z.object({ id: Id });
export const Name = parsed(parseName);
export const Reason = parsed((text) => parseLine(text, "A reason", MAX_REASON_LENGTH));
export const Salt = z.string().regex(SALT, "A salt is 1 to 64 letters, digits, _ or -.");
export const Time = z.iso.datetime();
export const Nothing = z.strictObject({}).nullish();
export const Older = z.object({ cursor: Id.optional().describe("The `next` of an earlier page") });
export const Next = z.string().nullable();
export const Done = z.object({});
export const Numbers = z.array(z.number()).readonly();
export const Rules = z.object({ target: z.number(), rolls: z.number(), multipliers: Numbers, faces: Numbers });
export const WantedRules = Rules.partial()
  .strict()
  .describe("House rules. What is left out is as in the standard game");
export const Named = z.object({ id: z.string(), name: z.string() });
export const Person = Named.extend({ level: z.int() });

export type Named = z.infer<typeof Named>;
export type Person = z.infer<typeof Person>;

export const ProblemDocument = z.object({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  code: z.string(),
  detail: z.string(),
});
