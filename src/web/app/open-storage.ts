import { refreshDevice } from "../device/device.ts";
import { inApp } from "../nav/addresses.ts";
import { HAS_SERVER } from "../nav/edition.ts";
import { seeking } from "../net/known.ts";
import { askToPersist } from "../parts/save-offer.tsx";
import { recall, recallText, remember, storedKeys, VERSION } from "../ui/storage.ts";

const PATIENCE_MS = 10_000;

/** A browser that has erased its storage may still have its cookies, and the server then says whose they are. */
async function findAccounts(): Promise<void> {
  const { accounts } = await (await fetch(inApp("/api/me/browser"))).json();
  if (accounts.length > 0) (await import("../net/recover.ts")).recover(accounts);
  remember("sought", true);
}

/** False if what an earlier version stored cannot be brought up to date just now. Nothing may be written then. */
export async function openStorage(): Promise<boolean> {
  if (!(Number(recall("version")) >= VERSION)) {
    if (storedKeys().length === 0) remember("version", VERSION);
    else {
      const upgrade = await import("./upgrade.ts").catch(() => null);
      if (!upgrade) return false;
      upgrade.upgradeStorage();
    }
  }
  refreshDevice();
  askToPersist();
  if (HAS_SERVER && recallText("sought") === null) {
    seeking.value = true;
    const done = (): void => {
      seeking.value = false;
    };
    findAccounts().then(done, done);
    setTimeout(done, PATIENCE_MS);
  }
  return true;
}
