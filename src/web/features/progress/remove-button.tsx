import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { named } from "../../../core/message.ts";
import { changeDevice, type Person } from "../../device/device.ts";
import { removeAndLeaveToGuest } from "../../device/people.ts";
import { shownPerson } from "../../device/shown-name.ts";
import { HAS_SERVER } from "../../nav/edition.ts";
import { cookie, keyOf, known } from "../../net/known.ts";
import { Button } from "../../ui/button.tsx";
import { Confirm } from "../../ui/confirm.tsx";
import { rich, t } from "../../ui/language.tsx";
import { forget } from "../../ui/storage.ts";

const loadSignOut = (): Promise<typeof import("./sign-out.ts")> => import("./sign-out.ts");

/** `person` has this tab. */
export function RemoveButton({ person }: { person: Person }): VNode {
  const [asking, setAsking] = useState(false);
  const [name, me] = [named(shownPerson(person)), known.value];

  function remove(): void {
    // With no connection their cookie stays, but nobody on this device is sent with it.
    const theirs = cookie.value;
    if (HAS_SERVER && me)
      loadSignOut()
        .then(({ signOut }) => signOut(theirs))
        .catch(() => {});
    for (const key of ["me", "tables"]) forget(keyOf(key, theirs));
    changeDevice((draft) => removeAndLeaveToGuest(draft, person.id));
  }

  return (
    <>
      <Button
        look="slim danger wraps"
        label={<span>{rich("Remove {name}", { name })}</span>}
        onClick={() => setAsking(true)}
      />
      {asking && (
        <Confirm
          question={t("Remove {name}?", { name })}
          no={t("Keep them")}
          yes={t("Remove")}
          onNo={() => setAsking(false)}
          onYes={remove}
        >
          {t(
            "Their badges, levels, progress in learning and own games are erased. Only a saved copy can bring them back.",
          )}{" "}
          {me && rich("They are signed out online as {player}.", { player: named(me.name) })}{" "}
          {me && !me.hasPassword && t("That account has no password, so only a GM's link could open it again.")}
        </Confirm>
      )}
    </>
  );
}
