import type { Kysely } from "kysely";
import type { Status } from "../table/table.ts";
import type { TournamentStatus } from "../tournament/tournament.ts";

/** SQLite has no booleans, so both stores keep 0 or 1. Times are milliseconds since 1970. */
export type Flag = 0 | 1;

export function flag(value: boolean): Flag {
  return value ? 1 : 0;
}

export interface PlayerRow {
  id: string;
  name: string;
  /** Unique, and null once the account is deleted. It is `name_fold`, except where older accounts share that. */
  name_key: string | null;
  name_fold: string | null;
  level: number;
  gm: Flag;
  /** Is or has been a GM, so that only the operator can issue their sign-in link. */
  ever_gm: Flag;
  suspended: Flag;
  silenced: Flag;
  /** What the last sheet that named them said. */
  imported_level: number | null;
  /** Their level when a sheet first gave them one. */
  level_before_import: number | null;
  /** Imported, and has never signed in. */
  awaited: Flag;
  password: string | null;
  created_at: number;
}

export interface SessionRow {
  token_hash: string;
  player_id: string;
  created_at: number;
}

/** A player's part in a table. Those who were replaced are numbered after its seats. */
export interface SeatRow {
  table_id: string;
  seat: number;
  player_id: string;
  game: string;
  status: Status;
  result: string | null;
  /** An empty seat is `kept` for its player, who is `invited` while someone is waiting for their answer. */
  role: "seated" | "kept" | "invited" | "replaced";
  listed: Flag;
  changed_at: number;
}

export interface RollRow {
  /** The table, or at the die roller the player. */
  chain: string;
  number: number;
  at: number;
  player_id: string;
  game: string;
  /** The sides of each kind of die rolled, as ",6," or ",8,4,". */
  dice: string;
  round: number | null;
  /** At the die roller, the total. */
  face: number;
  link: string;
  auto: Flag;
  voided: Flag;
  /** Made at a private table. */
  private: Flag;
  label: string | null;
  /** The folded label. Null when a GM has hidden it. */
  label_key: string | null;
  /** At the die roller: JSON of what was rolled and how. */
  detail: string | null;
}

export interface LedgerRow {
  id: string;
  at: number;
  player_id: string;
  change: number;
  cause: "jack" | "void" | "adjustment" | "imported";
  table_id: string | null;
  roll: number | null;
  reason: string | null;
}

export interface LogRow {
  id: string;
  at: number;
  /** Null for the operator, at the command line. */
  gm_id: string | null;
  act: string;
  table_id: string | null;
  player_id: string | null;
  /** Whom a substitute replaced. */
  replaced_id: string | null;
  /** The round, the change of level or the roll that the act concerns. */
  amount: number | null;
  reason: string;
}

export interface ClassRow {
  id: string;
  code: string;
  /** The hash of the token that opens this class alone. Empty once the teacher has replaced her key. */
  teacher_key: string;
  /** The hash of the key that opens all her classes. A class of the first release has none until she is next seen. */
  owner_key: string | null;
  /** The hashes of its colleagues' keys, with spaces between. A copy, so that the row's lock covers every way in. */
  colleague_keys: string;
  name: string | null;
  /** Those of the lesson in hand. */
  rules: string;
  /** How many pupils it has. */
  size: number;
  /** The bytes of its earlier lessons and homework, with the work done in them. */
  stored: number;
  /** Grows whenever work that a summary could hold is stored, changed or deleted. */
  revision: number;
  /** The marking and the revision that its summaries were last brought up to. */
  marked: string;
  created_at: number;
  expires_at: number;
  /** Null until the teacher has chosen a day. */
  last_day: string | null;
  zone: string | null;
}

export interface ColleagueRow {
  id: string;
  class_id: string;
  name: string;
  code_hash: string;
  /** Of the link. */
  expires_at: number;
  /** Null until the link has been used. */
  key_hash: string | null;
}

export interface InvitationRow {
  id: string;
  name: string;
  code_hash: string;
  /** A GM, or null for the operator. */
  issued_by: string | null;
  expires_at: number;
  /** Null until a teacher has used the link. */
  key_hash: string | null;
}

export interface RecoveryRow {
  id: string;
  code_hash: string;
  /** A GM, or null for the operator. */
  issued_by: string | null;
  issued_at: number;
  /** 0 once the link has been ended. */
  expires_at: number;
  /** The teacher's key as it is now. */
  key_hash: string;
  used_at: number | null;
  /** The key that the link's use ended. */
  lost_key_hash: string | null;
}

export interface TalkRow {
  table_id: string;
  id: string;
  player_id: string;
  /** The table's, when it was said. */
  seq: number;
  at: number;
  kind: "line" | "title";
  /** Null once a GM has hidden it. */
  text: string | null;
}

export interface SeasonRow {
  id: string;
  name: string;
  starts_at: number;
  ends_at: number;
  /** Null where a bare moment was given. */
  first_day: string | null;
  last_day: string | null;
  zone: string | null;
  /** JSON of its table, once it has closed. */
  final: string | null;
}

export interface Schema {
  settings: { key: string; value: string };
  players: PlayerRow;
  sessions: SessionRow;
  /**
   * A link with no player makes its user the first GM. `lent_by` is the GM who issued it, or null for the operator. One that is
   * `requested` is the secret of a request to join that a GM has confirmed.
   */
  sign_in_links: {
    code_hash: string;
    player_id: string | null;
    expires_at: number;
    lent_by: string | null;
    requested?: 1 | null;
  };
  imported_rows: { name_hash: string; player_id: string };
  attempts: { key: string; count: number; expires_at: number };
  idempotency_keys: { key_hash: string; seed: string; expires_at: number };
  tables: {
    id: string;
    game: string;
    status: Status;
    listed: Flag;
    private: Flag;
    secret: string;
    seq: number;
    due_at: number | null;
    /** The solver's work in what is due. */
    work: number;
    maker: string;
    /** The start of the last turn whose player was warned of its deadline. */
    warned: number;
    /** The list of the lobby that shows it. */
    lobby: "open" | "playing" | null;
  };
  seats: SeatRow;
  /** Deleted players who have yet to be taken out of a table. */
  departures: { table_id: string; player_id: string };
  events: { table_id: string; seq: number; data: string };
  rolls: RollRow;
  /** The player "" stands for the whole server. */
  face_counts: { player_id: string; sides: number; face: number; count: number };
  /** Dice that have yet to be added to `face_counts`, as JSON. */
  uncounted: { id: string; thrown: string };
  /** `renewed`: the secret is not the one that the last roll promised, because of a restore. */
  rollers: { player_id: string; secret: string; rolls: number; renewed: Flag };
  ledger: LedgerRow;
  gm_log: LogRow;
  /** A purge that is under way, and how far it has come. `gm_id` is null for the operator. */
  purges: { player_id: string; gm_id: string | null; reason: string; last_table: string; last_roll: number };
  calls: { table_id: string; player_id: string; message: string; at: number; messages: number };
  /** `id` is new at each change. `seen` is the last seq at which they had nothing to do, or 0 if they need a look. */
  orders: {
    table_id: string;
    player_id: string;
    id: string;
    roll_below: number;
    after_that: "stand" | "ask";
    round: number | null;
    seen: number;
  };
  /** A browser's push subscription, which ends with its session. `site` is the address at which it was made. */
  subscriptions: { id: string; player_id: string; token_hash: string; data: string; site: string; at: number };
  /** Who has a table in front of them. */
  looks: { id: string; table_id: string; player_id: string; until: number };
  talk: TalkRow;
  seasons: SeasonRow;
  /** The games that a closed season counted. */
  season_games: { table_id: string; season_id: string };
  /** What each finished, approved game counts for in a season. */
  results: { table_id: string; player_id: string; at: number; wins: number; rounds: number; jacks: number };
  /** `data` is JSON of all of it. `version` grows with each change. */
  tournaments: { id: string; status: TournamentStatus; version: number; data: string };
  holidays: { player_id: string; starts_at: number; ends_at: number; last_day: string | null };
  /** Members who want to hear of a table that needs a player. */
  seekers: { player_id: string };
  /** There is one at most. `places` are those still free. */
  join_links: { code_hash: string; issued_by: string; expires_at: number; places: number };
  /** For an imported member, or else for a new `name`. */
  join_requests: {
    code_hash: string;
    id: string;
    link_hash: string;
    player_id: string | null;
    name: string | null;
    /** Of the name that was typed. It stays if the request comes to be for a member of that name. */
    name_fold: string | null;
    check_code: string;
    at: number;
  };
  teachers: { key_hash: string; expires_at: number };
  teacher_invitations: InvitationRow;
  key_recoveries: RecoveryRow;
  classes: ClassRow;
  class_colleagues: ColleagueRow;
  /** Earlier lessons, whose `due_at` is 0, and homework, for which earlier releases left it null. */
  class_lessons: { class_id: string; id: string; data: string; due_at: number | null };
  /** `done` counts the rounds or boards that the pupil has finished. */
  /** `unanswered` counts sums. Earlier releases left it null. */
  class_work: {
    class_id: string;
    lesson_id: string;
    pupil: number;
    done: number;
    unanswered: number | null;
    late: number;
    /** The class's when it was stored, or `IN_HAND`. */
    revision: number;
    data: string;
  };
  /** A pupil's marks for all their work up to `revision`, by the code whose fingerprint is `marking`. */
  class_summaries: { class_id: string; pupil: number; marking: string; revision: number; data: string };
  class_events: { class_id: string; seq: number; data: string };
  /** The names and labels in an event, as a JSON list. The event has their places in that list. */
  class_names: { class_id: string; seq: number; names: string };
  /** Classes that are gone, and whose rows are still being deleted. */
  deleted_classes: { id: string };
  /**
   * `place` is a machine and its folder. Only a finished daily backup has `bytes`. `erased_at` is the first erasure
   * since the copy was made.
   */
  backups: { name: string; place: string; at: number; bytes: number | null; erased_at: number | null };
  /** What each running server last said of itself. */
  servers: { id: string; at: number; report: string };
  outages: { start: number; end: number };
  outbox: { id: string; receiver: string; message: string; due_at: number; tries: number };
}

/** A connection or a transaction. */
export type Db = Kysely<Schema>;
