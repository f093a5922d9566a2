import { foldText } from "../../people/text.ts";
import { recall, remember } from "../ui/storage.ts";

function levels(): Map<string, number> {
  const stored = recall("levels");
  return new Map(Array.isArray(stored) ? stored.filter((entry) => Number.isInteger(entry?.[1])) : []);
}

/** The levels that a name earned on this device in earlier games. */
export function bankedLevel(name: string): number {
  return levels().get(foldText(name)) ?? 0;
}

export function bankLevels(name: string, earned: number): void {
  if (earned > 0) remember("levels", [...levels().set(foldText(name), bankedLevel(name) + earned)]);
}
