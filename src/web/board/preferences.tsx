import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { Check } from "../ui/form.tsx";
import { recallObject, remember } from "../ui/storage.ts";

const LABELS = {
  coach: { label: "Coach", hint: "Shows your chances after each choice, and why." },
};

export type Preference = keyof typeof LABELS;

/** This device's ways of playing. All are off until they are turned on. */
export const preferences = signal(recallObject<Record<Preference, boolean>>("preferences"));

export function PreferenceSwitch({ name }: { name: Preference }): VNode {
  function set(on: boolean): void {
    preferences.value = { ...preferences.value, [name]: on };
    remember("preferences", preferences.value);
  }
  return <Check {...LABELS[name]} checked={preferences.value[name] === true} onChange={set} />;
}
