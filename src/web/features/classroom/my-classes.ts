import { recall, remember } from "../../ui/storage.ts";

interface KnownClass {
  readonly id: string;
  readonly code: string;
  readonly expiresAt: string;
}

/** The classes that this browser has started and that still exist, newest first. */
export function myClasses(): KnownClass[] {
  const stored = recall("classes");
  return Array.isArray(stored) ? stored.filter((each) => Date.parse(each?.expiresAt) > Date.now()) : [];
}

export function forgetClass(id: string): void {
  remember(
    "classes",
    myClasses().filter((each) => each.id !== id),
  );
}

export function noteClass({ id, code, expiresAt }: KnownClass): void {
  remember("classes", [{ id, code, expiresAt }, ...myClasses().filter((each) => each.id !== id)]);
}
