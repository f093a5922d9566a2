// Taking hand-ins into a device's class, with a word on each.
import { replaced } from "../../core/lists.ts";
import { message, named } from "../../core/message.ts";
import { fail, ok, type Result, unwrap } from "../../core/result.ts";
import { CLASS_LETTERS } from "../work-code.ts";
import { readCard } from "./card.ts";
import { type Found, findHandIns, type HandIn, writeHandIn } from "./hand-in.ts";
import { checkReceived, isFinished } from "./marked.ts";
import { homeworkIn, type OwnClass, type OwnHomework, type Received } from "./own-class.ts";

/** A year of a form's answers, or some hundreds of e-mails with their headers. */
export const MAX_PASTE = 2_000_000;
export const MAX_AT_ONCE = 2000;

type Taken = "taken" | "unfinished" | "again" | "second-try";
type Refused = "damaged" | "newer" | "other-class" | "other-work" | "other-card" | "removed";

export interface Receipt {
  readonly line: number;
  readonly outcome: Taken | Refused;
  readonly classCode: string;
  /** Whose it is, if that is known. */
  readonly pupil: number | undefined;
}

/** All that was done, in order, without its times. */
function actsIn({ turns }: HandIn): string {
  return turns.map(({ option, answers }) => `/${option},${answers.map((answer) => `${answer},`).join("")}`).join("");
}

/**
 * Of two hand-ins by one pupil, the one that counts, whichever came first. Work that was carried on replaces its start.
 * Of two separate tries, a finished one counts, and otherwise the earlier.
 */
export function betterOf(
  homework: OwnHomework,
  known: Received,
  fresh: Received,
): { kept: Received; isSameTry: boolean } {
  const [a, b] = [checkReceived(homework, known), checkReceived(homework, fresh)];
  if (!a || !b) return { kept: a ? known : fresh, isSameTry: true };
  if (actsIn(a.handIn).startsWith(actsIn(b.handIn))) return { kept: known, isSameTry: true };
  if (actsIn(b.handIn).startsWith(actsIn(a.handIn))) return { kept: fresh, isSameTry: true };
  const record = unwrap(homeworkIn(homework.code));
  const lead = Number(isFinished(record, b.work)) - Number(isFinished(record, a.work));
  return { kept: (lead || a.handIn.lastStepAt - b.handIn.lastStepAt) > 0 ? fresh : known, isSameTry: false };
}

function takeOne(own: OwnClass, { line, handIn, heading }: Found, now: number): [OwnClass, Receipt] {
  const classCode = heading.code.slice(0, CLASS_LETTERS);
  const listed = classCode === own.code ? own.pupils[heading.pupil] : undefined;
  const card = readCard(own.code, listed?.card ?? "");
  const hasCard = card.ok && card.value.serial === heading.serial;
  const index = own.homework.findIndex(({ code }) => code === heading.code);
  const homework = own.homework[index];
  const pupil =
    listed && !listed.erased && (hasCard || (typeof handIn !== "string" && homework)) ? heading.pupil : undefined;
  const said = (outcome: Receipt["outcome"], after = own): [OwnClass, Receipt] => [
    after,
    { line, outcome, classCode, pupil },
  ];
  if (typeof handIn === "string") return said(handIn);
  if (classCode !== own.code) return said("other-class");
  if (!homework) return said("other-work");
  const fresh = { text: writeHandIn(handIn), receivedAt: now };
  const known = homework.handIns[heading.pupil];
  // A form's column is pasted again each week, and may hold work that came before its card was replaced.
  if (known?.text === fresh.text) return said("again");
  if (!hasCard) return said("other-card");
  if (listed?.removed) return said("removed");
  const checked = checkReceived(homework, fresh);
  if (!checked) return said("damaged");
  const { kept, isSameTry } = known ? betterOf(homework, known, fresh) : { kept: fresh, isSameTry: true };
  const handIns = { ...homework.handIns, [heading.pupil]: kept };
  const after = { ...own, homework: replaced(own.homework, index, { ...homework, handIns }) };
  if (!isSameTry) return said("second-try", after);
  if (kept === known) return said("again");
  return said(isFinished(unwrap(homeworkIn(homework.code)), checked.work) ? "taken" : "unfinished", after);
}

export function takeHandIns(own: OwnClass, text: string, now: number): Result<{ own: OwnClass; receipts: Receipt[] }> {
  const tooMuch = fail("too-large", message("hand-in.too-many", { max: MAX_AT_ONCE, mb: MAX_PASTE / 1e6 }));
  if (text.length > MAX_PASTE) return tooMuch;
  const found = findHandIns(text);
  if (found.length === 0) return fail("none", message("hand-in.none", { start: named("BRINK-H1") }));
  if (found.length > MAX_AT_ONCE) return tooMuch;
  let after = own;
  const receipts = found.map((each) => {
    const [next, receipt] = takeOne(after, each, now);
    after = next;
    return receipt;
  });
  return ok({ own: after, receipts });
}
