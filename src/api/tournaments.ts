import { z } from "zod";
import { CLOCKS } from "../table/clock.ts";
import { EXITS, MAX_ROUNDS, TOURNAMENT_STATUSES } from "../tournament/tournament.ts";
import { Standing } from "./community.ts";
import { Away, IdempotencyKey, Name, Named, Next, Time } from "./fields.ts";
import { Cut } from "./tables.ts";

export const NewTournament = z.strictObject({
  name: Name,
  rounds: z.int().min(1).max(MAX_ROUNDS).describe("With the final. More than three entrants play at least two"),
  clock: z.literal(CLOCKS).describe("Seconds a turn"),
  cut: Cut.optional(),
  attempt: IdempotencyKey,
});

const Ids = z.array(z.string()).readonly();

const TournamentHead = z.object({
  id: z.string(),
  name: z.string(),
  status: z.enum(TOURNAMENT_STATUSES),
  clock: z.int(),
  cut: Cut.optional(),
  roundCount: z.int().describe("As planned, with the final"),
  round: z.int().describe("How many have been seated"),
  inFinal: z.boolean(),
  entrants: z.int(),
  champions: z.array(Named),
});

export const TournamentList = z.object({
  running: z.array(TournamentHead.extend({ out: Ids.describe("Entrants who are seated no more") })),
  ended: z.array(TournamentHead).describe("Newest first"),
  next: Next,
});

export const TournamentView = TournamentHead.extend({
  rounds: z.array(
    z.object({
      final: z.boolean(),
      tables: z.array(
        z.object({
          id: z.string(),
          players: Ids,
          status: z.enum(["open", "playing", "finished", "cancelled"]),
          winners: Ids,
          absent: Ids.describe("Who never came to play"),
          left: Ids.describe("Who has resigned or forfeited"),
          away: z.array(Away).describe("Who is on holiday, while it is in play"),
          paused: z.boolean(),
          awaited: Ids.describe("Who has yet to take their seat"),
          deadline: Time.nullable().describe("For taking a seat"),
        }),
      ),
      byes: Ids,
      away: Ids.describe("Who sits it out on holiday"),
    }),
  ),
  standings: z.array(Standing.extend({ points: z.int(), byes: z.int(), out: z.enum(EXITS).nullable() })),
  away: z.array(Away).describe("Until a slow one ends: those still in it who are on holiday"),
  reason: z.string().optional().describe("If a GM cancelled it"),
});

export type TournamentHead = z.infer<typeof TournamentHead>;
export type TournamentView = z.infer<typeof TournamentView>;
