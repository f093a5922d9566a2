import { z } from "zod";
import { Name, Rules, Time, WantedRules } from "./fields.ts";

const flag = z.boolean();
const Switches = z.object({ locked: flag, typedNames: flag, hideNames: flag, adding: flag, hidePreviews: flag });
const beat = z.int().min(0);

export const NewClass = z.strictObject({ rules: WantedRules.optional() });
export const ClassKey = z.object({
  id: z.string(),
  token: z.string().describe("For scripts. A browser gets a cookie"),
});
export const ClassCode = z.strictObject({ code: z.string().max(40) });
export const ClassDoor = z.object({ id: z.string() });
export const Joining = z.strictObject({ name: Name.optional() });
export const Choosing = z.strictObject({ multiplier: z.number(), beat });
export const CsvStyle = z.object({ decimal: z.enum(["point", "comma"]).default("point") });

export const Teaching = z.discriminatedUnion("act", [
  z.strictObject({ act: z.literal("roll"), beat, face: z.int().optional().describe("The face of a real die") }),
  z.strictObject({ act: z.enum(["retract", "reveal", "next-round", "replay"]), beat }),
  z.strictObject({ act: z.enum(["remove", "readmit"]), pupil: z.int().min(0) }),
  z.strictObject({ act: z.literal("switch"), switches: Switches.partial().strict() }),
]);

const Shared = z.object({
  seq: z.int(),
  beat,
  rules: Rules,
  switches: Switches,
  phase: z.enum(["ready", "choosing", "shown", "over"]),
  round: z.int(),
  replay: flag,
  faces: z.array(z.int()).readonly(),
  splits: z.array(z.object({ counts: z.array(z.int()).readonly(), missing: z.int() })).readonly(),
  closest: z.number().nullable().describe("The winning total, once the round is over"),
});

const Standing = z.object({
  id: z.int(),
  name: z.string(),
  wins: z.int(),
  points: z.number(),
  total: z.number().nullable().describe("Null for a pupil who is not in this round"),
  chosen: flag,
});

export const TeacherView = Shared.extend({
  id: z.string(),
  code: z.string(),
  expiresAt: Time,
  pupils: z.array(Standing),
  removed: z.array(Standing).describe("Those who can be let back in. A round that they finished still counts them"),
});

export const PupilView = Shared.extend({
  name: z.string(),
  hand: z
    .object({
      turns: z.array(z.object({ face: z.int(), multiplier: z.number(), added: z.number() })).readonly(),
      total: z.number(),
      bust: flag,
    })
    .nullable()
    .describe("Null until the next round, for a latecomer"),
  choice: z.number().nullable(),
  wins: z.int(),
});

export const PupilStatus = z.object({ typedNames: flag, view: PupilView.nullable().describe("Null before joining") });

export type ClassKey = z.infer<typeof ClassKey>;
export type Teaching = z.infer<typeof Teaching>;
export type SharedView = z.infer<typeof Shared>;
export type TeacherView = z.infer<typeof TeacherView>;
export type PupilView = z.infer<typeof PupilView>;
export type PupilStatus = z.infer<typeof PupilStatus>;
