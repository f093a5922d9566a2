import { Chain, faceOf } from "../../src/dice/chain.ts";
import { darkhoundJack } from "../../src/games/darkhound-jack/referee.ts";
import { chainLength } from "../../src/table/table.ts";

/**
 * A last salt that makes a Darkhound Jack table open with a DarkhoundJack for seat 0 on its fourth roll.
 * Only someone who can read the secret from the database can do this.
 */
export function saltForJack(secret, earlierSalts) {
  const chain = new Chain(secret, chainLength(darkhoundJack));
  for (let tries = 0; ; tries++) {
    const face = (roll) => faceOf(chain.link(roll), [...earlierSalts, `s${tries}`], darkhoundJack.faces);
    if (face(1) + face(4) === 21) return `s${tries}`;
  }
}
