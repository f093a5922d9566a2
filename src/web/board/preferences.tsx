import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Game } from "../../games/game.ts";
import { skinOf } from "../skins/skins.ts";
import { Check } from "../ui/form.tsx";
import { recallObject, remember } from "../ui/storage.ts";

const LABELS = {
  coach: { label: "Coach", hint: "Shows your chances after each choice, and why." },
  adding: { label: "I do the adding", hint: "Type each new total yourself." },
  hidePreviews: { label: "Hide the previews", hint: "The buttons no longer show the new total." },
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

/** The switches that mean something at this board. */
export function BoardPreferences({ game, coachable }: { game: Game; coachable: boolean }): VNode {
  const names: (Preference | false)[] = [
    coachable && "coach",
    ...(skinOf(game).sumFor ? (["adding", "hidePreviews"] as const) : []),
  ];
  return <>{names.map((name) => name && <PreferenceSwitch key={name} name={name} />)}</>;
}
