import { batch, signal } from "@preact/signals";
import type { Away } from "../../../api/fields.ts";
import type { Refusal, TableNews, TalkNews } from "../../../api/live.ts";
import type { Words } from "../../../core/message.ts";
import { findGame } from "../../../games/registry.ts";
import { type CheckedHistory, checkHistory, NO_HISTORY } from "../../../table/check.ts";
import type { Change } from "../../../table/history.ts";
import type { Table } from "../../../table/table.ts";
import { api } from "../../net/addresses.ts";
import { ApiError, get, post, sayProblem } from "../../net/api.ts";
import { openSocket, type Socket } from "../../net/socket.ts";
import { say, t } from "../../ui/language.tsx";
import { auditTable, NOT_MY_SALT } from "./audit.ts";
import { NOT_MY_CUT } from "./cut-audit.ts";
import { owesCut, reader, sendCut } from "./cutting.ts";
import { addToMemory, memoryOf, type TableMemory } from "./memory.ts";
import { tableNames } from "./names.ts";
import { afterRestore, afterRestoreOfFinished, restoresIn } from "./restores.ts";

const RESEND_MS = 4000;
/** No event tells of a holiday's end, and this device's clock may be wrong. */
const AWAY_RECHECK_MS = 60_000;

/** This browser's copy of a table, kept up to date by its events. */
export class TableConnection {
  readonly id: string;
  readonly history = signal<readonly Change[]>([]);
  readonly people = signal<Readonly<NonNullable<TableNews["people"]>>>({});
  readonly names = tableNames(() => this.people.value);
  readonly away = signal<readonly Away[]>([]);
  readonly connected = signal(true);
  /** By this device's clock. */
  readonly deadline = signal<number | null>(null);
  readonly pending = signal<{ move: string; seq: number } | null>(null);
  readonly refusal = signal<string | null>(null);
  readonly failure = signal<ApiError | undefined>(undefined);
  /** What is wrong with the dice. Once raised, it stays. */
  readonly alarm = signal<Words | null>(null);
  readonly strangeSalt = signal<string | null>(null);
  readonly strangeCut = signal(false);
  /** Time ran out on a cut that this device had sent. */
  readonly cutLost = signal(false);
  /** Rolls that this device saw, and that a restore took away. */
  readonly lostRolls = signal(0);
  /** The table has moved on in a way that this version of the app does not know. */
  readonly outdated = signal(false);
  /** Changes whenever there may be more talk to read. */
  readonly talked = signal(0);
  #checked: CheckedHistory = NO_HISTORY;
  readonly #listening = new AbortController();
  readonly #socket: Socket;
  #polls = 0;
  #settledPoll = 0;
  #resend: number | undefined;
  #recut: number | undefined;
  #recheck: number | undefined;
  #cutAt = 0;
  /** Read before anything is asked: another tab may later be ahead of this one. */
  #witnessed: Pick<TableMemory, "rolls" | "salts" | "restores">;

  constructor(id: string) {
    this.id = id;
    const { rolls, salts, restores } = memoryOf(id);
    this.#witnessed = { rolls, salts, restores };
    this.#socket = openSocket<TableNews | Refusal | TalkNews>(
      () => api("/tables/:id/live", { id, seq: this.table?.seq ?? 0, chain: this.table?.chain.commitment }),
      {
        message: (message) => {
          if (message.type === "events") this.#receive(message, this.#polls);
          else if (message.type === "refused") this.#refused(message);
          else this.talked.value++;
        },
        opened: () => {
          this.connected.value = true;
          this.talked.value++;
          if (document.hidden) tellLooking();
        },
        poll: () => {
          this.talked.value++;
          this.refresh();
        },
      },
    );
    // A table in a tab that is out of sight is not being looked at, so its notices should come.
    const tellLooking = (): boolean => this.#socket.send({ looking: !document.hidden });
    document.addEventListener("visibilitychange", tellLooking, this.#listening);
    this.refresh();
  }

  get table(): Table | undefined {
    return this.history.value.at(-1)?.after;
  }

  /** Catches up without the socket. */
  async refresh(): Promise<void> {
    const [seq, poll] = [this.table?.seq ?? 0, ++this.#polls];
    try {
      const news = await get(api("/tables/:id/events", { id: this.id, seq, chain: this.table?.chain.commitment }));
      // If the socket or a later poll got there first, an answer with no new events may be the older one.
      const isLatest = poll > this.#settledPoll || news.events.length > 0;
      const people = isLatest ? news.people : { ...news.people, ...this.people.value };
      if (seq === (this.table?.seq ?? 0)) this.#receive({ ...news, people }, poll);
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

  /** The player's answer to whether a strange salt came from another device of theirs. */
  vouch(theirs: boolean): void {
    const salt = this.strangeSalt.value;
    if (salt && theirs) addToMemory(this.id, { vouched: [...(memoryOf(this.id).vouched ?? []), salt] });
    else this.alarm.value ??= NOT_MY_SALT;
    this.audit();
  }

  /** The same, of a strange cut. */
  vouchForCuts(theirs: boolean): void {
    if (theirs) addToMemory(this.id, { elsewhere: [...(memoryOf(this.id).elsewhere ?? []), reader()?.player ?? ""] });
    else this.alarm.value ??= NOT_MY_CUT;
    this.audit();
  }

  noteLossesRead(): void {
    addToMemory(this.id, { lostRolls: undefined, lostCutRead: memoryOf(this.id).lostCut });
    this.#showLosses();
  }

  #showLosses(): void {
    const { lostRolls = 0, lostCut, lostCutRead } = memoryOf(this.id);
    this.lostRolls.value = lostRolls;
    this.cutLost.value = lostCut !== lostCutRead;
  }

  #forgetPastTheEnd(history: readonly Change[]): void {
    const noted = memoryOf(this.id);
    addToMemory(this.id, afterRestoreOfFinished(history, noted));
    const { rolls, salts, restores } = { ...this.#witnessed, ...afterRestoreOfFinished(history, this.#witnessed) };
    this.#witnessed = { rolls, salts, restores };
  }

  /** Also for when this device has learnt something new, such as that its salt was taken. */
  audit(): void {
    const { table } = this;
    if (!table || this.outdated.value) return;
    const { history } = this.#checked;
    const noted = memoryOf(this.id);
    const memory = { ...noted, ...this.#witnessed };
    const { alarm, strangeSalt, strangeCut, lostCut } = auditTable(
      this.#checked,
      memory,
      this.names.sentNameOf,
      reader(),
    );
    this.strangeSalt.value = strangeSalt;
    this.strangeCut.value = strangeCut;
    this.alarm.value ??= alarm;
    if (this.alarm.value) return;
    const salts = table.salts.length > 0 ? table.salts.join() : undefined;
    this.#witnessed = { rolls: table.rolls, salts, restores: restoresIn(history) };
    addToMemory(this.id, {
      ...afterRestore(history, noted),
      commitment: table.settings.commitment,
      ...this.#witnessed,
      ...(lostCut && { lostCut }),
    });
    this.#showLosses();
    this.#cut(table);
  }

  /** Until it is stored, the same salt goes again. */
  async #cut(table: Table): Promise<void> {
    if (!owesCut(table) || this.#cutAt === table.seq) return;
    this.#cutAt = table.seq;
    await sendCut(this.#checked.history).catch(() => {});
    if (this.#listening.signal.aborted) return;
    if (this.table !== table) return this.audit();
    clearTimeout(this.#recut);
    this.#recut = window.setTimeout(() => {
      this.#cutAt = 0;
      this.refresh();
    }, RESEND_MS);
  }

  close(): void {
    clearTimeout(this.#resend);
    clearTimeout(this.#recut);
    clearTimeout(this.#recheck);
    this.#socket.close();
    this.#listening.abort();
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
    await post("/tables/:id/moves", { id: this.id }, move).catch(({ status, code, message }: ApiError) => {
      if (status !== 0) this.#refused({ type: "refused", seq: move.seq, status, code, detail: message });
    });
    await this.refresh();
  }

  #refused(refusal: Refusal): void {
    if (refusal.seq !== this.pending.value?.seq) return;
    // Newer events are on their way, and they will show whether the move was made.
    if (refusal.code === "stale-seq") return;
    this.pending.value = null;
    this.refusal.value = sayProblem(refusal);
  }

  #receive({ events, people, away = [], timeLeft, startOver, restored }: TableNews, poll: number): void {
    this.#settledPoll = Math.max(this.#settledPoll, poll);
    this.#checked = checkHistory(this.id, events, findGame, startOver ? NO_HISTORY : this.#checked);
    const { history, fault, outdated } = this.#checked;
    const table = history.at(-1)?.after;
    if (outdated) {
      this.outdated.value = true;
      this.failure.value = new ApiError(409, "update-needed", "");
      // The table has moved on, so the move has been made or never will be.
      this.pending.value = null;
      this.close();
    } else if (fault && !table) {
      this.failure.value = new ApiError(500, "broken", say(fault));
    }
    if (outdated || !table) return;
    clearTimeout(this.#recheck);
    if (away.length > 0 && !this.#listening.signal.aborted)
      this.#recheck = window.setTimeout(() => this.refresh(), AWAY_RECHECK_MS);
    batch(() => {
      this.history.value = history;
      if (people) this.people.value = { ...this.people.value, ...people };
      this.away.value = away;
      this.deadline.value = timeLeft === undefined ? null : Date.now() + timeLeft;
      this.connected.value = true;
      if (events.length > 0) this.refusal.value = null;
      if (startOver) this.pending.value = null;
      if (restored && table.status === "finished") this.#forgetPastTheEnd(history);
      this.#settle(history, table);
      this.audit();
    });
  }

  /** A move that was overtaken by something else, such as a call to the GM, is sent again if it still fits. */
  #settle(history: readonly Change[], table: Table): void {
    const pending = this.pending.value;
    if (!pending || pending.seq === table.seq) return;
    this.pending.value = null;
    const then = history[pending.seq - 1]?.after;
    const moved = history.slice(pending.seq).some(({ event }) => ["rolled", "chose", "decided"].includes(event.type));
    if (moved || table.status !== "playing") return;
    if (then?.position === table.position && !table.paused) this.move(pending.move);
    else this.refusal.value = t("The game changed just as you moved, so your move was not made.");
  }
}
