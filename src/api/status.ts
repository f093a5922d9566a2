import { z } from "zod";
import { WebhookState } from "./community.ts";
import { Time } from "./fields.ts";

export const FAILURES = [
  "writes",
  "timekeeper",
  "silent",
  "disk",
  "backup",
  "backup-room",
  "chore",
  "webhook",
  "push",
  "store",
] as const;

const Failure = z.object({
  what: z.enum(FAILURES).describe("silent: a server stopped reporting, and no other runs. Only the command says so"),
  reason: z.string().describe("In English, for whoever runs the server"),
});

const Storage = z.object({
  used: z.int().describe("The database's size, in bytes"),
  free: z.int().nullable().describe("By how much it can grow. Null on PostgreSQL with no --max-storage"),
  nearlyFull: z.boolean().describe("New things are refused"),
});

export const Status = WebhookState.extend({
  version: z.string(),
  servers: z.int().describe("How many are running"),
  backups: z.boolean().describe("A running server makes daily backups"),
  lastBackup: z.object({ name: z.string(), at: Time, bytes: z.int() }).nullable(),
  expiring: z
    .array(z.object({ name: z.string(), at: Time }))
    .describe("The copies that will be deleted with no newer one to replace them, and when"),
  storage: Storage,
  failing: z.array(Failure),
});

export type Failure = z.infer<typeof Failure>;
export type Storage = z.infer<typeof Storage>;
export type Status = z.infer<typeof Status>;
