import { setTimeout } from "node:timers/promises";
import { parseName } from "../people/names.ts";
import { MAX_REASON_LENGTH, parseLine } from "../people/text.ts";
import { lockGms } from "../store/gms.ts";
import { findPlayer, findPlayerNamed } from "../store/players.ts";
import { findPurge, startPurge } from "../store/purges.ts";
import type { Db } from "../store/schema.ts";
import { readSetting } from "../store/settings.ts";
import type { Store } from "../store/store.ts";
import { HEARTBEAT_MS } from "../store/uptime.ts";
import { Exit } from "./exit.ts";
import { usable } from "./game-input.ts";
import { withStore } from "./open-store.ts";
import type { StoreOptions } from "./options.ts";

const LOOK_EVERY_MS = 100;

/** A server does the work, since it must tell the players who are there. False if none is running. */
async function waitForServer(db: Db, player: string): Promise<boolean> {
  while (await findPurge(db, player)) {
    if (Math.abs(Date.now() - Number(await readSetting(db, "alive-at"))) > 2 * HEARTBEAT_MS) return false;
    await setTimeout(LOOK_EVERY_MS);
  }
  return true;
}

async function purge(store: Store, name: string, reason: string): Promise<string> {
  const player = await findPlayerNamed(store.db, name);
  if (!player) throw new Exit(2, `No player is called ${name}.`);
  await store.write(async (transaction, notify) => {
    await store.lockPlayers(transaction, [player.id]);
    await lockGms(transaction);
    if ((await findPlayer(transaction, player.id))?.gm)
      throw new Exit(1, `${player.name} is a GM. Remove them as GM first.`);
    await startPurge(transaction, { at: Date.now(), gm_id: null, player_id: player.id, reason });
    notify({ kind: "player", id: player.id });
  });
  return (await waitForServer(store.db, player.id))
    ? `${player.name} is suspended, and their open tables, talk, titles and labels are gone.`
    : `${player.name} is suspended. No server is running: the next to start removes their open tables, talk, titles and labels.`;
}

export async function purgeCommand(typed: string, options: StoreOptions & { readonly reason: string }): Promise<void> {
  const name = usable(parseName(typed));
  const reason = usable(parseLine(options.reason, "reason", MAX_REASON_LENGTH));
  console.log(await withStore(options, (store) => purge(store, name, reason), { mustExist: true }));
}
