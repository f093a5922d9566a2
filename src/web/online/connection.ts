import { batch, signal } from "@preact/signals";
import type { Person } from "../../api/fields.ts";
import type { Refusal, TableNews } from "../../api/live.ts";
import { findGame } from "../../games/registry.ts";
import { evolve } from "../../table/evolve.ts";
import { type Change, historyOf } from "../../table/history.ts";
import type { Table } from "../../table/table.ts";
import { ApiError, get, post } from "../net/api.ts";
import { openSocket, type Socket } from "../net/socket.ts";
import { auditTable } from "./audit.ts";
import { memoryOf, note } from "./memory.ts";

const RESEND_MS = 4000;

/** This browser's copy of a table, kept up to date by its events. */
export class TableConnection {
  readonly id: string;
  readonly history = signal<readonly Change[]>([]);
  readonly people = signal<Readonly<Record<string, Person>>>({});
  readonly connected = signal(true);
  /** By this device's clock. */
  readonly deadline = signal<number | null>(null);
  readonly pending = signal<{ move: string; seq: number } | null>(null);
  readonly refusal = signal<string | null>(null);
  readonly failure = signal<ApiError | undefined>(undefined);
  /** What is wrong with the dice. Once raised, it stays. */
  readonly alarm = signal<string | null>(null);
  readonly #socket: Socket;
  #resend: number | undefined;
  /** Read before anything is asked: another tab may later be ahead of this one. */
  #witnessed: { rolls: number; salts: string | undefined };

  constructor(id: string) {
    this.id = id;
    const { rolls = 0, salts } = memoryOf(id);
    this.#witnessed = { rolls, salts };
    this.#socket = openSocket<TableNews | Refusal>(() => `/tables/${id}/live?seq=${this.table?.seq ?? 0}`, {
      message: (message) => (message.type === "events" ? this.#receive(message) : this.#refused(message)),
      opened: () => {
        this.connected.value = true;
      },
      poll: () => this.refresh(),
    });
    this.refresh();
  }

  get table(): Table | undefined {
    return this.history.value.at(-1)?.after;
  }

  nameOf(player: string | undefined): string {
    return this.people.value[player ?? ""]?.name ?? "…";
  }

  /** Catches up without the socket. */
  async refresh(): Promise<void> {
    const seq = this.table?.seq ?? 0;
    try {
      const news = await get<TableNews>(`/tables/${this.id}/events?seq=${seq}`);
      // If the socket got there first, this answer may be the older one.
      if (seq === (this.table?.seq ?? 0)) this.#receive(news);
      this.connected.value = true;
    } catch (error) {
      this.connected.value = this.#socket.isOpen();
      this.failure.value = error as ApiError;
      if (this.failure.value.status === 404) this.close();
    }
  }

  move(move: string): void {
    if (this.pending.value || !this.table) return;
    this.refusal.value = null;
    this.pending.value = { move, seq: this.table.seq };
    this.#send(this.#socket.send(this.pending.value));
  }

  close(): void {
    clearTimeout(this.#resend);
    this.#socket.close();
  }

  /** A move names its seq, so sending it again can never move twice. */
  async #send(bySocket: boolean): Promise<void> {
    const move = this.pending.value;
    if (!move) return;
    clearTimeout(this.#resend);
    this.#resend = window.setTimeout(() => {
      if (bySocket && this.pending.value) this.#socket.reconnect();
      this.#send(false);
    }, RESEND_MS);
    if (bySocket) return;
    await post(`/tables/${this.id}/moves`, move).catch(({ status, code, message }: ApiError) => {
      if (status !== 0) this.#refused({ type: "refused", seq: move.seq, status, code, detail: message });
    });
    await this.refresh();
  }

  #refused({ seq, code, detail }: Refusal): void {
    if (seq !== this.pending.value?.seq) return;
    // Newer events are on their way, and they will show whether the move was made.
    if (code === "stale-seq") return;
    this.pending.value = null;
    this.refusal.value = detail;
  }

  #receive(news: TableNews): void {
    const { events, people, timeLeft } = news;
    let history: readonly Change[];
    try {
      history = this.#extended(news);
    } catch {
      this.alarm.value = "The server sent a move that the rules do not allow.";
      this.failure.value = new ApiError(500, "broken", this.alarm.value);
      return;
    }
    const table = history.at(-1)?.after;
    if (!table) return;
    batch(() => {
      this.history.value = history;
      if (people) this.people.value = { ...this.people.value, ...people };
      this.deadline.value = timeLeft === undefined ? null : Date.now() + timeLeft;
      this.connected.value = true;
      if (events.length > 0) this.refusal.value = null;
      this.#settle(history, table);
      this.#audit(history, table);
    });
  }

  /** A move that was overtaken by something else, such as a call to the GM, is sent again if it still fits. */
  #settle(history: readonly Change[], table: Table): void {
    const pending = this.pending.value;
    if (!pending || pending.seq === table.seq) return;
    this.pending.value = null;
    const then = history[pending.seq - 1]?.after;
    const moved = history.slice(pending.seq).some(({ event }) => event.type === "rolled" || event.type === "chose");
    if (moved || table.status !== "playing") return;
    if (then?.position === table.position && !table.paused) this.move(pending.move);
    else this.refusal.value = "The game changed just as you moved, so your move was not made.";
  }

  #extended({ events, startOver }: TableNews): readonly Change[] {
    const known = this.history.value;
    if (known.length === 0 || startOver) return historyOf(this.id, events, findGame);
    const history = [...known];
    for (const event of events) {
      const before = history.at(-1)?.after;
      if (before && event.seq > before.seq) history.push({ before, event, after: evolve(before, event) });
    }
    return history;
  }

  #audit(history: readonly Change[], table: Table): void {
    const memory = memoryOf(this.id);
    this.alarm.value ??= auditTable(history, { ...memory, ...this.#witnessed });
    if (this.alarm.value) return;
    this.#witnessed = { rolls: table.rolls, salts: table.salts.length > 0 ? table.salts.join() : undefined };
    note(this.id, { commitment: table.settings.commitment, ...this.#witnessed });
  }
}
