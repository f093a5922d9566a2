// Marks work soon after it is stored, so that a report finds nearly all of it done.
import { StoreUnavailable } from "../../store/errors.ts";
import { classesToMark, countWorkUpTo, readSummaries, saveSummaries } from "../../store/summaries.ts";
import type { Summary } from "../../term/report.ts";
import { Pace } from "../base/pace.ts";
import type { Services } from "../services.ts";
import { type InTurn, MARKING, markOn } from "../streams/class-marks.ts";

const CLASSES_AT_A_TIME = 100;

async function summarise({ store, log, now }: Services, id: string, inTurn: InTurn): Promise<void> {
  const { revision, saved, unmarked, counts } = await store.snapshot(async (db) => {
    const found = await readSummaries(db, id, MARKING);
    return { ...found, counts: await countWorkUpTo(db, id, found.revision) };
  });
  const settled = unmarked.filter(({ inHand }) => !inHand);
  const behind = new Set(settled.flatMap(({ pupils }) => pupils));
  const summaries = new Map<number, Summary>();
  const theirs = new Map([...saved].filter(([pupil]) => behind.has(pupil)));
  try {
    const marks = await markOn(store.db, id, [], { saved: theirs, unmarked: settled }, inTurn);
    for (const pupil of behind) summaries.set(pupil, marks.of(pupil).summary);
  } catch (error) {
    if (error instanceof StoreUnavailable) throw error;
    // It is left until it next changes, so that a damaged class holds up no other.
    log.error({ err: error, class: id }, "a class's work cannot be marked");
  }
  await inTurn(() =>
    store.apart.write((transaction) => saveSummaries(transaction, id, MARKING, { revision, counts, summaries }, now())),
  );
}

export async function summariseClasses(services: Services, stopping: AbortSignal): Promise<void> {
  const pace = new Pace();
  // Once the server is stopping no piece is run, and so nothing is saved.
  const inTurn: InTurn = async (piece) => {
    if (stopping.aborted) return;
    await pace.rest();
    await pace.run(piece);
  };
  for (const id of await classesToMark(services.store.db, MARKING, services.now(), CLASSES_AT_A_TIME))
    if (!stopping.aborted) await summarise(services, id, inTurn);
}
