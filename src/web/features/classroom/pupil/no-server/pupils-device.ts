// What a pupil's device keeps for classes with no server: the cards that it has been shown, and work as its hand-in.
import { readCard } from "../../../../../classroom/no-server/card.ts";
import { type HandIn, readHandIn, writeHandIn } from "../../../../../classroom/no-server/hand-in.ts";
import { recall, remember } from "../../../../ui/storage.ts";
import { useDraft } from "../../../../ui/use-draft.ts";

const [CARDS_KEPT, WORK_KEPT] = [300, 1000];

function listIn(key: string): string[] {
  const list = recall(key);
  return Array.isArray(list) ? list.filter((each) => typeof each === "string") : [];
}

export interface Holder {
  readonly classCode: string;
  readonly pupil: number;
  readonly serial: number;
}

/** Each is kept as its class's code and its own. */
function holderOf(kept: string): Holder | undefined {
  const [classCode = "", card = ""] = kept.split(" ");
  const read = readCard(classCode, card);
  return read.ok ? { classCode, ...read.value } : undefined;
}

const isSame = (a: Holder | undefined, b: Holder | undefined): boolean =>
  a?.classCode === b?.classCode && a?.pupil === b?.pupil;

export function holders(classCode: string): Holder[] {
  const all = listIn("pupil-cards").flatMap((kept) => holderOf(kept) ?? []);
  return all.filter((each) => each.classCode === classCode).sort((a, b) => a.pupil - b.pupil);
}

function replaceCard(holder: Holder | undefined, ...added: string[]): void {
  const others = listIn("pupil-cards").filter((kept) => !isSame(holderOf(kept), holder));
  remember("pupil-cards", [...others, ...added].slice(-CARDS_KEPT));
}

export function forgetCard(holder: Holder): void {
  replaceCard(holder);
}

/** A pupil's new card takes the place of their old one. */
export function keepCard(classCode: string, card: string): void {
  replaceCard(holderOf(`${classCode} ${card}`), `${classCode} ${card}`);
}

/**
 * A tab stays its own pupil's for one piece of work, and asks again for the next. With no `work`, the pupil has just
 * scanned their card, and is there for whichever is opened first.
 */
export function useTabsHolder(work = ""): [Holder | undefined, (holder: Holder | undefined) => void] {
  const [kept, keep] = useDraft("pupil");
  const [classCode = "", pupil, at = ""] = kept.split(" ");
  const isForWork = work.startsWith(classCode) && [work, ""].includes(at);
  return [
    isForWork ? holders(classCode).find((each) => `${each.pupil}` === pupil) : undefined,
    (holder) => keep(holder ? `${holder.classCode} ${holder.pupil} ${work}` : ""),
  ];
}

/** The latest last. Each is kept after its work's code and its pupil's number, so that one is found without reading all. */
const keptWork = (): string[] => listIn("pupil-work");

export function keptHandIn(code: string, pupil: number): HandIn | undefined {
  return readHandIn(keptWork().find((kept) => kept.startsWith(`${code} ${pupil} `)) ?? "");
}

/** False if it will not outlast the page. */
export function keepHandIn(handIn: HandIn): boolean {
  const start = `${handIn.code} ${handIn.pupil} `;
  const others = keptWork().filter((kept) => !kept.startsWith(start));
  return remember("pupil-work", [...others, start + writeHandIn(handIn)].slice(-WORK_KEPT));
}

/** The work that was last done here, by anyone. */
export function latestWork(count: number): HandIn[] {
  const latest = keptWork().slice(-count).reverse();
  return latest.flatMap((kept) => readHandIn(kept) ?? []);
}
