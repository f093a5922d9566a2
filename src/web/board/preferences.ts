import { computed } from "@preact/signals";
import { player } from "../device/device.ts";
import { linkedSwitches } from "../nav/links.ts";

export type Preference = "aloud" | "coach" | "adding" | "hidePreviews";

/** The ways of playing of whoever has this tab, but for any that a link sets. All are off until they are turned on. */
export const preferences = computed(
  (): Partial<Record<Preference, boolean>> => ({
    ...player.value.settings,
    ...Object.fromEntries(Object.entries(linkedSwitches()).map(([name, on]) => [name, on === "1"])),
  }),
);
