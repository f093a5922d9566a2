import { setImmediate } from "node:timers/promises";
import type { FastifyRequest } from "fastify";
import type { WebSocket } from "ws";
import { PING_INTERVAL } from "../../api/live.ts";
import { message } from "../../core/message.ts";
import type { Store } from "../../store/store.ts";
import { FairQueue } from "./fair-queue.ts";
import { Quota } from "./quota.ts";
import { addressOf, sessionOf } from "./requests.ts";

export const MAX_MESSAGE_BYTES = 1024;
const MAX_UNSENT_BYTES = 1_000_000;
const MAX_SOCKETS = 50_000;
const LIMITS = { inAll: MAX_SOCKETS, perAddress: 4000, full: message("too-many-sockets") };
/** A crowd comes in a few at each turn of the event loop, so that moves get their turns in between. */
const ARRIVALS_PER_TURN = 10;
const MAX_MESSAGES_PER_SECOND = 100;

/** Pings go out a few at a time: ten thousand at once would stall every game. */
const PING_TICK_MS = 50;
const PINGS_PER_TICK = (MAX_SOCKETS * PING_TICK_MS) / PING_INTERVAL;

/** The close codes of RFC 6455 that the server uses. */
export const CLOSE = { policy: 1008, restart: 1012, later: 1013 } as const;

/** One open socket, which can neither hoard memory by not reading nor flood the server by writing. */
export class Connection {
  readonly socket: WebSocket;
  /** Whoever was signed in when it opened. */
  readonly player: string | undefined;
  readonly openedAt = performance.now();
  answered = true;
  pingAt = this.openedAt + PING_INTERVAL;
  #second = 0;
  #messages = 0;

  constructor(socket: WebSocket, player: string | undefined) {
    this.socket = socket;
    this.player = player;
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  send(text: string): void {
    if (this.socket.bufferedAmount > MAX_UNSENT_BYTES) this.socket.terminate();
    else if (this.isOpen) this.socket.send(text);
  }

  /** Counts a message, and says whether it is one too many. */
  floods(): boolean {
    const second = Math.floor(performance.now() / 1000);
    this.#messages = second === this.#second ? this.#messages + 1 : 1;
    this.#second = second;
    return this.#messages > MAX_MESSAGES_PER_SECOND;
  }
}

/** Every open socket of this server. */
export class Sockets {
  /** In the order in which they are next to be pinged. */
  readonly #all = new Set<Connection>();
  readonly #quota: Quota;
  readonly #arrivals = new FairQueue(ARRIVALS_PER_TURN);
  readonly #rateLimit: boolean;
  /** It runs only while there are sockets. */
  #pinger: NodeJS.Timeout | undefined;

  constructor(store: Store, rateLimit: boolean) {
    this.#rateLimit = rateLimit;
    this.#quota = new Quota(LIMITS, rateLimit);
    // A socket is signed in once, as it opens. Whenever that may no longer hold, it has to open again.
    store.onNotice((notice) => {
      if (notice.kind !== "player" && notice.kind !== "missed") return;
      for (const connection of this.#all) {
        if (notice.kind !== "player" || connection.player === notice.id) connection.socket.close(CLOSE.restart);
      }
    });
  }

  get size(): number {
    return this.#all.size;
  }

  /** Refuses before the upgrade, while a problem document can still be sent. */
  readonly checkQuota = async (request: FastifyRequest): Promise<void> => {
    const address = addressOf(request);
    await this.#arrivals.run(address, () => setImmediate());
    this.#quota.check(address);
  };

  open(socket: WebSocket, request: FastifyRequest, onMessage?: (text: string) => void): Connection {
    const connection = new Connection(socket, sessionOf(request)?.id);
    const release = this.#quota.take(addressOf(request));
    const heard = (): boolean => {
      if (connection.floods() && this.#rateLimit) socket.terminate();
      return connection.isOpen;
    };
    if (this.#all.size === 0) this.#pinger = setInterval(() => this.#ping(), PING_TICK_MS).unref();
    this.#all.add(connection);

    socket.on("pong", () => {
      connection.answered = heard();
    });
    socket.on("ping", () => {
      if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
      else heard();
    });
    socket.on("message", (data) => {
      if (!heard()) return;
      if (onMessage) onMessage(String(data));
      else socket.close(CLOSE.policy, "This socket only sends.");
    });
    socket.on("close", () => {
      this.#all.delete(connection);
      if (this.#all.size === 0) clearInterval(this.#pinger);
      release();
    });
    return connection;
  }

  closeAll(): void {
    clearInterval(this.#pinger);
    for (const { socket } of this.#all) socket.close(CLOSE.restart);
    setTimeout(() => {
      for (const { socket } of this.#all) socket.terminate();
    }, 1000).unref();
  }

  #ping(): void {
    const now = performance.now();
    let pinged = 0;
    for (const connection of this.#all) {
      if (connection.pingAt > now || pinged++ === PINGS_PER_TICK) return;
      connection.pingAt = now + PING_INTERVAL;
      this.#all.delete(connection);
      this.#all.add(connection);
      if (!connection.answered) connection.socket.terminate();
      connection.answered = false;
      if (connection.isOpen) connection.socket.ping();
      // A page cannot see the protocol's own pings.
      connection.send('{"type":"ping"}');
    }
  }
}
