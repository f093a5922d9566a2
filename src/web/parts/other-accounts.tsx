import type { VNode } from "preact";
import { choosePlayer, device, player } from "../device/device.ts";
import { accountOf } from "../net/known.ts";
import { t } from "../ui/language.tsx";
import { WhoPlays } from "./who-plays.tsx";

/** The device's other people who are signed in online, or those of them `among` these players. */
export function OtherAccounts({ among }: { among?: readonly (string | undefined)[] }): VNode | null {
  const others = device.value.people.filter(({ id }) => {
    const account = id !== player.value.id && accountOf(id);
    return account && (among?.includes(account.id) ?? true);
  });
  return others.length === 0 ? null : (
    <div class="row">
      <span class="soft">{t("Switch to")}</span>
      <WhoPlays people={others} onChoose={choosePlayer} />
    </div>
  );
}
