import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { message } from "../../../core/message.ts";
import { FairQueue } from "../../base/fair-queue.ts";
import { Quota } from "../../base/quota.ts";

/** 32 MiB a hash. The cost is stored with each one, so it can be raised later. */
export const COST = [2 ** 15, 8, 3];
/** Node has four threads for hashes and for reading files, and the app's files must keep loading. */
const AT_ONCE = 2;
const LIMITS = { inAll: 256, perAddress: 64, full: message("too-many-sign-ins") };

/** Password hashes, which are slow on purpose. `address` is whose turn each one takes, and `onTurn` may refuse it then. */
export class Passwords {
  readonly #quota: Quota;
  readonly #queue = new FairQueue(AT_ONCE);

  constructor(rateLimit: boolean) {
    this.#quota = new Quota(LIMITS, rateLimit);
  }

  async hash(address: string, password: string, onTurn?: () => void): Promise<string> {
    const salt = randomBytes(16).toString("hex");
    return [
      "scrypt",
      COST.join(),
      salt,
      (await this.#derive(address, password, salt, COST, onTurn)).toString("hex"),
    ].join("$");
  }

  async matches(address: string, password: string, stored: string, onTurn?: () => void): Promise<boolean> {
    const [, cost = "", salt = "", key = ""] = stored.split("$");
    return timingSafeEqual(
      await this.#derive(address, password, salt, cost.split(",").map(Number), onTurn),
      Buffer.from(key, "hex"),
    );
  }

  #derive(
    address: string,
    password: string,
    salt: string,
    [N, r, p]: readonly number[],
    onTurn?: () => void,
  ): Promise<Buffer> {
    const derive = (): Promise<Buffer> =>
      new Promise((resolve, reject) => {
        onTurn?.();
        // Keyboards differ in how they compose accents.
        scrypt(password.normalize("NFKC"), salt, 32, { N, r, p, maxmem: 2 ** 28 }, (error, key) =>
          error ? reject(error) : resolve(key),
        );
      });
    this.#quota.check(address);
    const release = this.#quota.take(address);
    return this.#queue.run(address, derive).finally(release);
  }
}
