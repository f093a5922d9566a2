import { z } from "zod";
import { Id, Reason } from "./fields.ts";
import { TableView } from "./tables.ts";

const seat = z.int().min(0).max(99);

export const NewIntervention = z.discriminatedUnion("act", [
  z.strictObject({ act: z.enum(["decline", "pause", "resume", "cancel"]), reason: Reason }),
  z.strictObject({ act: z.literal("void"), round: z.int().min(1).max(999), reason: Reason }),
  z.strictObject({ act: z.literal("forfeit"), seat, reason: Reason }),
  z.strictObject({ act: z.literal("substitute"), seat, player: Id, reason: Reason }),
]);

export const Desk = z.object({ queue: z.array(TableView) });

export type Desk = z.infer<typeof Desk>;
