// What a forum adds around its tables: orders, talk, notices, members, seasons and the site's own settings.
import { z } from "zod";
import { ok } from "../core/result.ts";
import { MAX_LEVEL, MAX_MEMBERS } from "../people/sheet-limits.ts";
import { SITE_KINDS } from "../people/site-kinds.ts";
import { MAX_LABEL_LENGTH, MAX_TALK_LENGTH, MAX_TITLE_LENGTH, parseLine } from "../people/text.ts";
import { LANGUAGE_NAMES } from "../words/languages.ts";
import { DayOrTime, ShownDay, ShownZone } from "./days.ts";
import { Id, IdempotencyKey, Name, Named, Next, Person, parsed, Reason, Time } from "./fields.ts";
import { LinkCode } from "./players.ts";

const flag = z.boolean();

export const Orders = z.strictObject({
  rollBelow: z.int().min(0).max(1_000_000).describe("Roll while the total is below this. 0, with ask, is no orders"),
  then: z.enum(["stand", "ask"]).describe("In Target 100, to stand is to play out a hand that is bust"),
  lasts: z.enum(["round", "game"]),
});

export const NewOrders = Orders.extend({
  round: z.int().min(1).optional().describe("As the player saw it. Orders for a hand that is over do nothing"),
});

export const NewLine = z.strictObject({
  text: parsed((text) => parseLine(text, "message", MAX_TALK_LENGTH)),
  attempt: IdempotencyKey,
});
const Title = parsed((text) => (text.trim() ? parseLine(text, "label", MAX_TITLE_LENGTH) : ok("")));
export const NewTitle = z.strictObject({ text: Title.describe("Empty for none") });
export const Hiding = z.strictObject({ line: Id, reason: Reason });
const Line = z.object({
  id: z.string(),
  kind: z.enum(["line", "title"]),
  player: Named,
  seq: z.int().describe("The table's, when it was said"),
  at: Time,
  text: z.string().nullable().describe("Null if a GM has hidden it"),
});
export const Talk = z.object({
  mayWrite: flag,
  silenced: flag.describe("I could write, had a GM not stopped me"),
  title: Line.nullable().describe("The last title, which is the table's, on whichever page it is"),
  lines: z.array(Line).describe("The latest page, or the one before the cursor. Oldest first"),
  next: Next.describe("The cursor of the page before this one"),
});

const base64 = (length: number): z.ZodString => z.string().regex(new RegExp(`^[\\w+/-]{${length}}={0,2}$`));
export const Subscription = z.object({
  endpoint: z.string().max(2000),
  keys: z.object({ p256dh: base64(87), auth: base64(22) }),
  lang: z.enum(LANGUAGE_NAMES).optional().describe("Of its notices. English if absent"),
});
export const Endpoint = z.strictObject({ endpoint: Subscription.shape.endpoint });

export const PublicKey = z.object({ key: z.string().describe("Ed25519, in hex") });

const Switches = z.object({
  invitationOnly: flag,
  kind: z.enum(SITE_KINDS),
  hideClassroom: flag.describe("Its kind is community"),
  childrenTalk: flag.describe("Target 100 tables have talk"),
  everyTurn: flag.describe("The webhook is told of every turn in a slow game"),
});
export const Site = Switches.extend({
  name: z.string().nullable(),
  contact: z.string().nullable().describe("How to reach its host, for the privacy page"),
  pushKey: z.string().describe("For a subscription"),
});
const Contact = parsed((text) => (text.trim() ? parseLine(text, "message", MAX_LABEL_LENGTH) : ok("")));
export const SiteChange = Switches.extend({ name: z.union([z.literal(""), Name]), contact: Contact })
  .partial()
  .strict();

export const Claim = LinkCode.extend({ kind: Site.shape.kind.optional() });

export const Jacks = z.object({
  jacks: z.array(z.object({ at: Time, player: Person, table: z.string(), roll: z.int() })),
});

export const WebhookState = z.object({
  webhook: z
    .enum(["none", "untried", "working", "failing", "refused"])
    .describe("By its last answer since the server started. refused: it is gone, and is sent nothing more"),
  webhookFault: z
    .object({ status: z.int().nullable().describe("Null if no answer came"), reason: z.string() })
    .optional(),
});

const Ids = z.array(Id).max(MAX_MEMBERS);
const Level = z.int().min(0).max(MAX_LEVEL).nullable();
export const Sheet = z.strictObject({
  sheet: z
    .union([z.string(), z.array(z.strictObject({ row: z.int().min(1), name: Name, level: Level })).max(MAX_MEMBERS)])
    .describe("A sheet's text, or the rows that were read from one"),
  dryRun: flag.default(false),
  confirm: Ids.default([]).describe("Of held rows that are their holders', and deleted ones that get a new account"),
  apart: z.array(Name).max(2000).default([]).describe("Names of rows that no longer mean the member who was renamed"),
});
export const Import = z.object({
  members: z.array(
    z.object({
      row: z.int(),
      name: z.string(),
      listedAs: z.string().optional().describe("The sheet's name for a member who has been renamed"),
      status: z
        .enum(["new", "changed", "unchanged", "own", "held", "deleted", "repeated"])
        .describe("held: someone who was not imported as this row has its name. repeated: another row is theirs"),
      level: z.int(),
      change: z.int(),
      ifConfirmed: z.int().optional().describe("The level of a held or deleted row, were its id in `confirm`"),
      id: z.string().optional(),
      link: z.string().optional().describe("A new member's invitation"),
      namesake: z.string().optional().describe("For a new row: a member whose name has its words in another order"),
    }),
  ),
  passedOver: z.array(z.object({ row: z.int(), text: z.string(), why: z.string() })),
  columns: z.array(z.object({ number: z.int(), heading: z.string(), use: z.string().nullable() })),
});
export const Inviting = z.strictObject({
  members: Ids.optional().describe("By default, all who have not come"),
});
const Invitation = Named.extend({ link: z.string() });
export const Invitations = z.object({
  members: z.array(Invitation),
  leftOut: z.array(Named).describe("Those who are or have been GMs, whose links only the server's operator issues"),
});
export const MemberPage = z.object({
  members: z.array(
    Person.extend({
      gm: flag,
      everGm: flag.describe("Is or has been a GM"),
      suspended: flag,
      silenced: flag,
      awaited: flag.describe("Has not used their invitation"),
      since: Time,
    }),
  ),
  next: Next,
});

export const NewSeason = z.strictObject({ name: Name, startsAt: DayOrTime, endsAt: DayOrTime });
export const Closing = z.strictObject({ reason: Reason });
const Season = z.object({
  id: z.string(),
  name: z.string(),
  startsAt: Time,
  endsAt: Time,
  firstDay: ShownDay,
  lastDay: ShownDay,
  zone: ShownZone,
  closed: flag,
  champions: z.array(Named).describe("Once it has closed"),
});
export const Seasons = z.object({ seasons: z.array(Season).describe("Newest first") });
export const Standing = z.object({
  place: z.int(),
  player: Person,
  games: z.int(),
  wins: z.int(),
  rounds: z.int(),
  jacks: z.int(),
});
export const SeasonTable = Season.extend({ standings: z.array(Standing) });

export type Orders = z.infer<typeof Orders>;
export type Line = z.infer<typeof Line>;
export type Talk = z.infer<typeof Talk>;
export type Site = z.infer<typeof Site>;
export type WebhookState = z.infer<typeof WebhookState>;
export type Import = z.infer<typeof Import>;
export type Invitation = z.infer<typeof Invitation>;
export type MemberPage = z.infer<typeof MemberPage>;
export type Standing = z.infer<typeof Standing>;
export type Season = z.infer<typeof Season>;
export type SeasonTable = z.infer<typeof SeasonTable>;
