import type { FastifyRequest } from "fastify";
import type { Refusal, TableNews } from "../../api/live.ts";
import { RELEASE_OF } from "../../table/events.ts";
import { type Problem, updateNeeded } from "../base/problems.ts";
import { isFromPage } from "../base/requests.ts";
import type { Connection } from "../base/sockets.ts";

export type NewsRequest = FastifyRequest<{ Querystring: { types?: "all" | undefined } }>;

/** A tab left open since the first release takes any event that it does not know for cheating. */
export function isOldPage(request: NewsRequest): boolean {
  return isFromPage(request) && request.query.types === undefined;
}

/** The same news in that release's events, or null if they cannot tell it. */
export function forOldPage(news: TableNews): TableNews | null {
  // Standing up from an empty seat changes all that such a page needs of a freed one.
  const events = news.events.map((event) => (event.type === "freed" ? { ...event, type: "unseated" as const } : event));
  return events.some(({ type }) => RELEASE_OF[type] > 1) ? null : { ...news, events };
}

/** A socket at a table. */
export class Watcher {
  readonly connection: Connection;
  readonly #old: boolean;
  /** It has been asked to reload, and is told nothing else. */
  leftBehind = false;

  /** It has said that it can take what the first release never sent. */
  readonly takesAll: boolean;

  constructor(connection: Connection, request: NewsRequest) {
    this.connection = connection;
    this.#old = isOldPage(request);
    this.takesAll = request.query.types === "all";
  }

  tell(news: TableNews, text?: string): void {
    const told = this.#old ? forOldPage(news) : news;
    this.leftBehind ||= told === null;
    if (this.leftBehind) this.refuse(updateNeeded());
    else this.connection.send((told === news && text) || JSON.stringify(told));
  }

  refuse({ status, code, message, why }: Problem, seq?: number): void {
    this.connection.send(
      JSON.stringify({ type: "refused", seq, status, code, detail: message, why } satisfies Refusal),
    );
  }
}
