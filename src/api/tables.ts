import { z } from "zod";
import { strictObject } from "zod/mini";
import { anyRules, EVERY_RULE } from "../games/rule-schemas.ts";
import { STRENGTHS } from "../people/bots.ts";
import { CLOCKS } from "../table/clock.ts";
import { CUT_FOR } from "../table/cuts.ts";
import type { TableEvent } from "../table/events.ts";
import { STATUSES } from "../table/table.ts";
import { Away, Id, IdempotencyKey, Named, Numbers, Person, Salt, Time, wantedRules } from "./fields.ts";

export const Cut = z
  .enum(CUT_FOR)
  .describe("In Darkhound Jack: whose decisions another player's device follows with a cut");

export const NewTable = z.strictObject({
  game: z.string().max(64),
  rules: wantedRules(EVERY_RULE).optional(),
  unlisted: z.boolean().default(false).describe("Out of the lobby. If it earns no levels, only its link leads to it"),
  friendly: z.boolean().default(false).describe("Needs no GM and earns no levels"),
  clock: z.literal(CLOCKS).nullable().default(null).describe("Seconds a turn"),
  bots: z
    .array(z.enum(STRENGTHS).nullable())
    .max(9)
    .default([])
    .describe("By seat, with null for a person. Makes the table friendly"),
  invite: z.array(Id).max(9).default([]).describe("Players for whom seats are kept, after the caller's own"),
  cut: Cut.optional(),
  attempt: IdempotencyKey,
});

export const Rematch = z
  .strictObject({ cut: Cut.optional().describe("For the rematch of a table that had none") })
  .nullish();

export const NewBot = z.strictObject({ strength: z.enum(STRENGTHS) });

export const KeptSeat = z.strictObject({
  player: Id.optional().describe("Whom it is kept for. By default, the caller"),
});
export const Sitting = z.strictObject({ salt: Salt });

export const Move = z.strictObject({
  move: z.string().max(20),
  seq: z.int().min(0).describe("The seq of the table as the player saw it"),
});

export const NewCut = z.strictObject({ salt: Salt, seq: Move.shape.seq });

export const TableView = z.object({
  id: z.string(),
  game: z.string(),
  rules: z.optional(anyRules(strictObject)),
  status: z.enum(STATUSES),
  seq: z.int(),
  commitment: z.string(),
  title: z.string().optional().describe("In lists, for a listed table that has one"),
  invitation: z.boolean().describe("Its seats are kept by invitation, and not for a rematch"),
  seats: z.array(z.object({ id: z.string(), name: z.string() })).describe("Those seated so far, in seat order"),
  kept: z.array(Named).describe("Those for whom an empty seat is kept"),
  missed: Numbers.describe("By seat: the turns in a row that the clock has played"),
  moves: z.string(),
  toMove: z.int().nullable(),
  cut: Cut.optional(),
  toCut: z.int().nullable().describe("The seat that owes a cut. Nobody can move until it is made"),
  legal: z.array(z.string()).readonly(),
  winners: Numbers,
  round: z.int(),
  wins: Numbers,
  paused: z.boolean(),
  voids: z.int(),
  unlisted: z.boolean(),
  friendly: z.boolean(),
  clock: z.int().nullable(),
  deadline: Time.nullable(),
  away: z.array(Away).describe("At a slow table, its players who are on holiday"),
  tournament: z.string().optional(),
  rematch: z.string().nullable(),
  closed: z.object({ act: z.string(), reason: z.string() }).nullable().describe("If a GM declined or cancelled it"),
  updatedAt: Time,
});

export const TableList = z.object({
  tables: z.array(TableView),
  offers: z.array(TableView).describe("Rematches and invitations at which someone is waiting for me"),
  closed: z
    .array(TableView)
    .describe("Those that a GM declined or cancelled in the last 30 days, or where one replaced me"),
  finished: z.array(TableView).describe("Slow games that finished in the last 30 days"),
});

export const Lobby = z.object({ open: z.array(TableView), playing: z.array(TableView) });

export const Since = z.object({
  seq: z.coerce.number().int().min(0).max(1e9).default(0),
  chain: z.string().max(64).optional().describe("The last commitment seen. After a restore, the answer starts over"),
  types: z.literal("all").optional().describe("Has no effect: events of every type are sent"),
});

/** Only the server makes events, and later releases add types, so the description gives just what all of them have. */
const AnyEvent = z
  .custom<TableEvent>()
  .meta({ ...z.toJSONSchema(z.looseObject({ type: z.string(), seq: z.int(), at: z.int() })) });

export const TableNews = z.object({
  type: z.literal("events"),
  events: z.array(AnyEvent).readonly(),
  startOver: z.literal(true).optional(),
  restored: z.literal(true).optional(),
  people: z.record(z.string(), Person.extend({ suspended: z.literal(true).optional() })).optional(),
  away: z.array(Away).optional(),
  timeLeft: z.number().optional(),
});

export type NewTable = z.input<typeof NewTable>;
export type TableView = z.infer<typeof TableView>;
export type TableList = z.infer<typeof TableList>;
export type Lobby = z.infer<typeof Lobby>;
