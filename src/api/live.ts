import type { Words } from "../core/message.ts";
import type { TableEvent } from "../table/events.ts";
import type { Away, Person } from "./fields.ts";

/** The server sends at least this often, so a longer silence means that the connection is dead. */
export const PING_INTERVAL = 20_000;

/** In which a page names the player that it is showing. */
export const PLAYER_HEADER = "brink-player";

export interface TableNews {
  readonly type: "events";
  readonly events: readonly TableEvent[];
  /** The watcher has seen more than there is, as after a restore from a backup, so the events start from 1. */
  readonly startOver?: true;
  /** It is finished, and stands as a backup that was restored had it. */
  readonly restored?: true;
  /** Whenever a name or level may have changed. */
  readonly people?: Readonly<Record<string, Person & { readonly suspended?: true }>>;
  /** At a slow table, its players who are on holiday. Absent if none is. */
  readonly away?: Away[];
  /** Milliseconds on the mover's clock: a length, since a device's own clock may be wrong. */
  readonly timeLeft?: number;
}

/** The answer to a socket's move, unless it is accepted: then its event is the answer. */
export interface Refusal {
  readonly type: "refused";
  readonly seq?: number | undefined;
  readonly status: number;
  readonly code: string;
  readonly detail: string;
  readonly why?: Words;
}

/** Something has been said, or hidden. It is read by its own route. */
export interface TalkNews {
  readonly type: "talk";
}

export type Topic = "lobby" | "my-games" | "people";

export interface Changed {
  readonly type: "changed";
  readonly topic: Topic;
}
