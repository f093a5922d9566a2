// Taking hand-ins into a device's class, with a word on each.

import { DAY_MS } from "../../core/days.ts";
import { at, replaced } from "../../core/lists.ts";
import { message, named } from "../../core/message.ts";
import { fail, ok, type Result, unwrap } from "../../core/result.ts";
import { CLASS_LETTERS } from "../work-code.ts";
import { readCard } from "./card.ts";
import { type Found, findHandIns, type HandIn, writeHandIn } from "./hand-in.ts";
import { checkReceived, isFinished } from "./marked.ts";
import {
  homeworkIn,
  isRestored,
  MAX_PIECES,
  numberOf,
  type OwnClass,
  type OwnHomework,
  type Received,
} from "./own-class.ts";

/** A year of a form's answers, or some hundreds of e-mails with their headers. */
export const MAX_PASTE = 2_000_000;
export const MAX_AT_ONCE = 2000;
/** Each has its rolls searched for. */
const MOST_RESTORED = 50;
const WEEK_MS = 7 * DAY_MS;

type Taken = "taken" | "unfinished" | "again" | "better-try" | "second-try";
type Refused = "damaged" | "newer" | "other-class" | "deleted" | "other-work" | "other-card" | "removed";

export interface Receipt {
  readonly line: number;
  readonly outcome: Taken | Refused;
  /** Of its homework. */
  readonly code: string;
  /** Whose it is, if that is known. */
  readonly pupil: number | undefined;
}

/** All that was done, in order, without its times. */
function actsIn({ turns }: HandIn): string {
  return turns.map(({ option, answers }) => `/${option},${answers.map((answer) => `${answer},`).join("")}`).join("");
}

/**
 * Of two hand-ins by one pupil, the one that counts. Work that was carried on replaces its start. Of two separate tries,
 * the one that went further counts, and otherwise the earlier, unless a clock was plainly wrong.
 */
export function betterOf(
  homework: OwnHomework,
  known: Received,
  fresh: Received,
): { kept: Received; isSameTry: boolean } {
  const [a, b] = [known, fresh].map((each) => checkReceived(homework, each)?.handIn);
  if (!a || !b) return { kept: a ? known : fresh, isSameTry: true };
  const [before, after] = [actsIn(a), actsIn(b)];
  const isSameTry = before.startsWith(after) || after.startsWith(before);
  const lead = isSameTry ? after.length - before.length : b.turns.length - a.turns.length;
  const isEarlier = homework.at <= b.lastStepAt && b.lastStepAt < a.lastStepAt;
  return { kept: lead > 0 || (lead === 0 && isEarlier) ? fresh : known, isSameTry };
}

const classOf = ({ code }: Found["heading"]): string => code.slice(0, CLASS_LETTERS);

/** The ids of those with its number. There are two if each copy of a class gave it out. */
function numbered(own: OwnClass, heading: Found["heading"]): number[] {
  return own.pupils.flatMap((pupil, id) => (numberOf(pupil, id) === heading.pupil ? id : []));
}

/** The id of the pupil from whose present card it is. */
function holderOf(own: OwnClass, heading: Found["heading"]): number | undefined {
  return numbered(own, heading).find((id) => {
    const card = readCard(own.code, at(own.pupils, id).card ?? "");
    return classOf(heading) === own.code && card.ok && card.value.serial === heading.serial;
  });
}

/**
 * Homework that was set after the class was last saved, or in another copy. Its code holds all but its title, pupils and
 * dates, so it is added, for those who hand it in. Any copy that has the real one overrules it.
 */
function withLostHomework(own: OwnClass, found: readonly Found[], now: number): OwnClass {
  const began = new Map<string, number>();
  for (const { handIn } of found)
    if (typeof handIn === "object" && own.pupils[holderOf(own, handIn) ?? -1]?.removed === false) {
      const time = handIn.turns[0]?.at ?? handIn.lastStepAt;
      began.set(handIn.code, Math.min(began.get(handIn.code) ?? now, time < own.createdAt ? now : time));
    }
  const known = own.homework.map((each) =>
    isRestored(each) ? { ...each, at: Math.min(each.at, began.get(each.code) ?? each.at) } : each,
  );
  const due = { dueAt: now + WEEK_MS, dueDay: null, zone: null };
  const lost = [...began]
    .filter(([code]) => !own.deleted.includes(code) && !known.some((each) => each.code === code))
    .slice(0, Math.min(MOST_RESTORED, MAX_PIECES - known.length))
    .filter(([code]) => homeworkIn(code).ok)
    .map(([code, at]) => ({ code, at, changedAt: 0, pupils: [], ...due, handIns: {} }));
  return { ...own, homework: [...known, ...lost] };
}

/** Whether the holder of its card has finished its homework. */
function isDone(own: OwnClass, heading: Found["heading"]): boolean {
  const homework = own.homework.find(({ code }) => code === heading.code);
  const received = homework?.handIns[holderOf(own, heading) ?? -1];
  const work = homework && received && checkReceived(homework, received)?.work;
  return work !== undefined && isFinished(unwrap(homeworkIn(heading.code)), work);
}

function takeOne(own: OwnClass, { line, handIn, heading }: Found, now: number): [OwnClass, Receipt] {
  const index = own.homework.findIndex(({ code }) => code === heading.code);
  const [holder, ids] = [holderOf(own, heading), numbered(own, heading)];
  const id = holder ?? (ids.length === 1 ? at(ids, 0) : -1);
  const [homework, listed] = [own.homework[index], own.pupils[id]];
  const isKnown = holder !== undefined || (typeof handIn === "object" && homework && listed && !listed.erased);
  const said = (outcome: Receipt["outcome"], after = own): [OwnClass, Receipt] => [
    after,
    { line, outcome, code: heading.code, pupil: isKnown ? id : undefined },
  ];
  if (typeof handIn === "string") return said(handIn);
  if (classOf(heading) !== own.code) return said("other-class");
  if (own.deleted.includes(heading.code)) return said("deleted");
  const fresh = { text: writeHandIn(handIn), receivedAt: now };
  const known = homework?.handIns[id];
  // A form's column is pasted again each week, and may hold work that came before its card was replaced.
  if (known?.text === fresh.text) return said("again");
  if (holder === undefined) return said("other-card");
  if (listed?.removed) return said("removed");
  if (!homework) return said("other-work");
  if (!checkReceived(homework, fresh)) return said("damaged");
  const { kept, isSameTry } = known ? betterOf(homework, known, fresh) : { kept: fresh, isSameTry: true };
  const handIns = { ...homework.handIns, [id]: kept };
  const after = { ...own, homework: replaced(own.homework, index, { ...homework, handIns }) };
  if (!isSameTry) return said(kept === known ? "second-try" : "better-try", after);
  if (kept === known) return said("again");
  return said(isDone(after, heading) ? "taken" : "unfinished", after);
}

export interface Intake {
  readonly own: OwnClass;
  readonly receipts: readonly Receipt[];
  /** How many pieces of homework had to be added. */
  readonly restored: number;
}

export function takeHandIns(own: OwnClass, text: string, now: number): Result<Intake> {
  const tooMuch = fail("too-large", message("hand-in.too-many", { max: MAX_AT_ONCE, mb: MAX_PASTE / 1e6 }));
  if (text.length > MAX_PASTE) return tooMuch;
  const found = findHandIns(text);
  if (found.length === 0) return fail("none", message("hand-in.none", { start: named("BRINK-H1") }));
  if (found.length > MAX_AT_ONCE) return tooMuch;
  let after = withLostHomework(own, found, now);
  const receipts = found.map((each) => {
    const [next, receipt] = takeOne(after, each, now);
    after = next;
    return receipt;
  });
  // A mail often holds its hand-in twice, and a link's text may be cut short.
  const isHarmless = ({ outcome }: Receipt, place: number): boolean =>
    outcome === "damaged" && isDone(after, at(found, place).heading);
  const told = receipts.map(
    (receipt, place): Receipt => (isHarmless(receipt, place) ? { ...receipt, outcome: "again" } : receipt),
  );
  return ok({ own: after, receipts: told, restored: after.homework.length - own.homework.length });
}
