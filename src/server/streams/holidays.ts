import type { Away } from "../../api/fields.ts";
import { type Holiday, holidayAt } from "../../people/holidays.ts";
import { isoTime } from "../../records/make.ts";
import { readHolidays } from "../../store/availability.ts";
import type { Db } from "../../store/schema.ts";
import { Queue } from "../base/queue.ts";

/** Members' holidays, in memory so that a move reads none. Whatever acts on a deadline loads its player's first. */
export class Holidays {
  readonly #db: Db;
  readonly #now: () => number;
  /** So that an older read never overwrites a newer. */
  readonly #reads = new Queue();
  #all = new Map<string, readonly Holiday[]>();

  constructor(db: Db, now: () => number) {
    this.#db = db;
    this.#now = now;
  }

  /** One player's, or everyone's. */
  load(player?: string): Promise<void> {
    return this.#reads.run(async () => {
      const read = await readHolidays(this.#db, player);
      const own = player && read.get(player);
      if (!player) this.#all = read;
      else if (own) this.#all.set(player, own);
      else this.#all.delete(player);
    });
  }

  of(player: string): readonly Holiday[] {
    return this.#all.get(player) ?? [];
  }

  /** Those of these players who are away now. */
  awayAmong(players: readonly string[]): Away[] {
    return players.flatMap((player) => {
      const holiday = holidayAt(this.of(player), this.#now());
      return holiday ? { player, until: isoTime(holiday.end), lastDay: holiday.lastDay } : [];
    });
  }
}
