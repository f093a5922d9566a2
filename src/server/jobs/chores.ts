import type { Waiting } from "../../store/agenda.ts";
import { closeExpiredClasses, purgeClasses } from "../../store/class-deletion.ts";
import { forgetOldCounters } from "../../store/counters.ts";
import { countNotedFaces } from "../../store/faces.ts";
import { forgetOldSeeds } from "../../store/idempotency.ts";
import { forgetOldJoining } from "../../store/joining.ts";
import type { Db } from "../../store/schema.ts";
import { closeEndedSeasons, endedSeasons } from "../../store/seasons.ts";
import { forgetExpiredLinks } from "../../store/sessions.ts";
import type { Notify } from "../../store/store.ts";
import { forgetExpiredTeachers } from "../../store/teachers.ts";
import type { Services } from "../services.ts";
import { unseatDeletedPlayers } from "../streams/departures.ts";
import { advancePurges } from "../streams/purges.ts";
import { Chore } from "./chore.ts";
import { summariseClasses } from "./summaries.ts";

const OFTEN_MS = 1000;
const SELDOM_MS = 5000;
/** For deleting what is out of use already, where nobody has been told how soon it goes. */
const RARELY_MS = 60_000;

type Work = (transaction: Db, notify: Notify) => Promise<void>;

/** Every piece of upkeep but the backups. `certain` gives a time that has surely come, for what cannot be undone. */
export function choresOf(services: Services, certain: () => number): Chore[] {
  const { agenda, now } = services;
  const store = services.store.apart;

  /** One transaction, on one server at a time. */
  function alone(name: string, work: Work): Promise<void> {
    return store.write(async (transaction, notify) => {
      if ((await store.tryLocks(transaction, [], [name])).size === 0) await work(transaction, notify);
    });
  }

  function inTurn(name: string, everyMs: number, work: Work): Chore {
    return new Chore(services, name, everyMs, () => alone(name, work));
  }

  function whenWaiting(kind: keyof Waiting, name: string, work: (stopping: AbortSignal) => Promise<unknown>): Chore {
    return new Chore(services, name, OFTEN_MS, work, () => agenda.mayHave(kind));
  }

  return [
    whenWaiting("departure", "Unseating deleted players", () => unseatDeletedPlayers(services, {})),
    new Chore(services, "Running tournaments", OFTEN_MS, () => services.tournaments.runAll()),
    whenWaiting("purge", "Removing spam", () => advancePurges(services)),
    whenWaiting("uncounted", "Counting faces", () => countNotedFaces(store)),
    inTurn("Forgetting old counters", SELDOM_MS, (transaction) => forgetOldCounters(transaction, now())),
    inTurn("Forgetting old idempotency keys", SELDOM_MS, (transaction) => forgetOldSeeds(transaction, now())),
    inTurn("Forgetting expired links", RARELY_MS, (transaction) => forgetExpiredLinks(transaction, certain())),
    inTurn("Forgetting old requests to join", RARELY_MS, (transaction) => forgetOldJoining(transaction, certain())),
    inTurn("Forgetting expired teachers", RARELY_MS, (transaction, notify) =>
      forgetExpiredTeachers(transaction, certain(), notify),
    ),
    new Chore(services, "Closing seasons", SELDOM_MS, async () => {
      if ((await endedSeasons(store.db, certain())).length > 0)
        await alone("Closing seasons", (transaction) => closeEndedSeasons(transaction, certain()));
    }),
    inTurn("Closing expired classes", SELDOM_MS, (transaction, notify) =>
      closeExpiredClasses(transaction, certain(), notify),
    ),
    new Chore(services, "Marking classes' work", SELDOM_MS, (stopping) => summariseClasses(services, stopping)),
    whenWaiting("deletedClass", "Deleting classes", (stopping) => purgeClasses(store, stopping)),
    new Chore(
      services,
      "Scrubbing erased names",
      OFTEN_MS,
      (stopping) => services.store.scrubNames(stopping),
      // SQLite's files can hold names when no class is being deleted.
      () => !store.isShared || agenda.mayHave("deletedClass"),
    ),
  ];
}
