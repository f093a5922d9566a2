import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { named } from "../../core/message.ts";
import type { Game } from "../../games/game.ts";
import { changeDevice, device, personOf, player } from "../device/device.ts";
import { isSomebody } from "../device/guests.ts";
import { shownPerson } from "../device/shown-name.ts";
import type { Query } from "../nav/addresses.ts";
import { gamePath, LINK_SWITCHES } from "../nav/links.ts";
import { Check } from "../ui/form.tsx";
import { msg, rich, say, t } from "../ui/language.tsx";
import { CopyLink, isOnTheWeb } from "../ui/share.tsx";
import { deviceVoice, readAloud } from "../ui/speech.ts";
import { type Preference, preferences } from "./preferences.ts";
import type { Skin } from "./skin.ts";
import { dropFromAddress, switchesToShare } from "./switch-links.ts";

const LABELS = {
  aloud: { label: msg("Read aloud"), hint: msg("This device says what happens.") },
  coach: { label: msg("Coach"), hint: msg("Shows your chances after each choice, and why.") },
  adding: { label: msg("I do the adding"), hint: msg("Type each new total yourself.") },
  hidePreviews: { label: msg("Hide the previews"), hint: msg("The buttons no longer show the new total.") },
};

function PreferenceSwitch({ name }: { name: Preference }): VNode {
  function set(on: boolean): void {
    changeDevice((draft) => Object.assign(personOf(draft, player.value.id)?.settings ?? {}, { [name]: on }));
    if (name === "adding" || name === "hidePreviews") dropFromAddress(name);
    // An iPad lets a page speak only once it has done so at a tap.
    if (on && name === "aloud") readAloud(t("I will read the game to you."));
  }
  const { label, hint } = LABELS[name];
  return <Check label={say(label)} hint={say(hint)} checked={preferences.value[name] === true} onChange={set} />;
}

/** Whether the device has a voice. Some list theirs only after a moment. */
export function useVoice(): boolean {
  const [voice, setVoice] = useState(deviceVoice);
  useEffect(() => {
    // Before version 16, Safari has its voices at once, and no such event.
    if (globalThis.speechSynthesis) speechSynthesis.onvoiceschanged = () => setVoice(deviceVoice());
  }, []);
  return voice !== undefined;
}

export function AloudSwitch(): VNode {
  return useVoice() ? (
    <PreferenceSwitch name="aloud" />
  ) : (
    <p class="soft small">{t("This device has no voice of its own for reading aloud.")}</p>
  );
}

/** The switches that mean something at this board. */
export function BoardPreferences({ skin, coachable }: { skin: Skin; coachable: boolean }): VNode {
  const names: (Preference | false)[] = [coachable && "coach", ...(skin.sumFor ? LINK_SWITCHES : [])];
  return (
    <>
      {device.value.people.filter(isSomebody).length > 1 && (
        <h3 class="wraps">{rich("Settings of {name}", { name: named(shownPerson(player.value)) })}</h3>
      )}
      {names.map((name) => name && <PreferenceSwitch key={name} name={name} />)}
      <AloudSwitch />
    </>
  );
}

/** The same for a game on this device, with a link that sets up another like it. */
export function LocalSwitches({ game, skin, seating }: { game: Game; skin: Skin; seating: Query }): VNode {
  const path = gamePath("play", game, { ...seating, practice: null, ...(skin.sumFor && switchesToShare()) });
  return (
    <>
      <BoardPreferences skin={skin} coachable />
      {isOnTheWeb() && (
        <div class="row">
          <CopyLink label={t("Copy a link to these settings")} path={path} />
        </div>
      )}
    </>
  );
}
