// The classes that live in this browser. Each is kept just as it would be saved to a file.
import { signal } from "@preact/signals";
import { makeCode } from "../../../../../classroom/codes.ts";
import { type ClassFile, fileOf, readClassFile } from "../../../../../classroom/no-server/class-file.ts";
import { mergeClasses } from "../../../../../classroom/no-server/merge.ts";
import type { Moment, OwnClass } from "../../../../../classroom/no-server/own-class.ts";
import { CLASS_LETTERS } from "../../../../../classroom/work-code.ts";
import { ok, type Result } from "../../../../../core/result.ts";
import type { HouseRules } from "../../../../../games/target-100/house-rules.ts";
import { parseName } from "../../../../../people/names.ts";
import { accepted } from "../../../../ui/accepted.ts";
import { dateField } from "../../../../ui/date-field.ts";
import { download } from "../../../../ui/download.ts";
import { t } from "../../../../ui/language.tsx";
import { randomWord } from "../../../../ui/random.ts";
import { forget, recall, recallText, remember, storedKeys, tabStorage } from "../../../../ui/storage.ts";

/** Counts changes, in this tab and in others. Whatever reads a class here is drawn again at each. */
export const changes = signal(0);

/** The classes that the browser would not keep, which last only as long as this page. */
const unkept = new Set<string>();

const read = new Map<string, { text: string; file: Result<ClassFile> }>();

export function followOtherTabs(): () => void {
  const hear = ({ key }: StorageEvent): void =>
    void ((key ?? "brink:class").startsWith("brink:class") && changes.value++);
  addEventListener("storage", hear);
  return () => removeEventListener("storage", hear);
}

export function notHere(): Error {
  return Object.assign(new Error(t("It is not on this device.")), { status: 404 });
}

/** One that cannot be read stays as it is, since a newer version may have stored it. */
export function storedFile(code: string): Result<ClassFile> | undefined {
  changes.value;
  const text = recallText(`class:${code}`);
  if (text === null) return undefined;
  if (read.get(code)?.text !== text) read.set(code, { text, file: readClassFile(text) });
  return read.get(code)?.file;
}

function fileFor(code: string): ClassFile {
  const file = storedFile(code);
  if (!file) throw notHere();
  return accepted(file);
}

export function ownClass(code: string): OwnClass {
  return fileFor(code).class;
}

export function classCodes(): string[] {
  changes.value;
  return [...new Set([...storedKeys().flatMap((key) => /^class:(.*)/.exec(key)?.[1] ?? []), ...unkept])];
}

function keep(own: OwnClass): void {
  const file = accepted(fileOf(own));
  read.set(own.code, { text: JSON.stringify(file), file: ok(file) });
  unkept[remember(`class:${own.code}`, file) ? "delete" : "add"](own.code);
  changes.value++;
}

/** It starts from what is stored now, so that no tab undoes another's change. */
export function changeClass(code: string, change: (own: OwnClass, moment: Moment) => Result<OwnClass>): void {
  keep(accepted(change(ownClass(code), { now: Date.now(), nextWord: randomWord })));
}

function askToKeep(): void {
  navigator.storage?.persist?.().catch(String);
}

export function startOwnClass(name: string, rules: HouseRules): string {
  const [now, taken] = [Date.now(), classCodes()];
  let code: string;
  do code = makeCode(CLASS_LETTERS, randomWord);
  while (taken.includes(code));
  keep({
    code,
    createdAt: now,
    changedAt: now,
    name: accepted(parseName(name)),
    rules,
    pupils: [],
    homework: [],
    deleted: [],
  });
  askToKeep();
  return code;
}

export function deleteOwnClass(code: string): void {
  for (const key of ["class", "class-saved"]) forget(`${key}:${code}`);
  // What was being typed or pasted at its desk may hold names.
  const tab = tabStorage();
  for (const key of Object.keys(tab ?? {}))
    if (key.startsWith("brink:draft:") && key.includes(`:${code}`)) tab?.removeItem(key);
  unkept.delete(code);
  read.delete(code);
  changes.value++;
}

function noteSaved({ class: { code }, checksum }: ClassFile): void {
  remember(`class-saved:${code}`, checksum);
  changes.value++;
}

/** `saved` is for a class that is the same as the file that was last saved or opened here. */
export function safetyOf(code: string): "saved" | "unsaved" | "unkept" {
  const file = storedFile(code);
  if (file?.ok && recall(`class-saved:${code}`) === file.value.checksum) return "saved";
  return unkept.has(code) ? "unkept" : "unsaved";
}

export function saveClassFile(code: string): void {
  const file = fileFor(code);
  download(`brink-class-${code}-${dateField(new Date())}.json`, file);
  noteSaved(file);
}

/** A class that is here already is joined with the file's. */
export function openClassFile(file: ClassFile): string {
  const here = storedFile(file.class.code);
  if (here && !here.ok && here.error.code === "newer") accepted(here);
  const wasSaved = safetyOf(file.class.code) === "saved";
  keep(here?.ok ? accepted(mergeClasses(here.value.class, file.class)) : file.class);
  // An older file changes nothing, so it does not undo a later save.
  if (!wasSaved || safetyOf(file.class.code) !== "saved") noteSaved(file);
  askToKeep();
  return file.class.code;
}
