import { at } from "../../core/lists.ts";
import { message, sentences, type Words } from "../../core/message.ts";
import { ROLL } from "../game.ts";
import { bustingFaces, type Hand, JACK, MAX_ROLLS, roomLeft, SIDES, topStand } from "./hand.ts";
import type { DarkhoundPosition } from "./position.ts";

function riskOf({ total }: Hand): Words {
  const [room, busts] = [roomLeft(total), bustingFaces(total)];
  return busts === 0 ? message("jack.why.safe", { room }) : message("jack.why.risk", { room, busts, faces: SIDES });
}

function hopeOf({ total, rolls }: Hand): Words {
  const room = roomLeft(total);
  if (rolls.length === MAX_ROLLS - 1)
    return bustingFaces(total) === 0 ? message("jack.why.any-sixth") : message("jack.why.other-sixth");
  return room <= SIDES ? message("jack.why.hits", { face: room, jack: JACK }) : "";
}

function reasons({ hands, toMove }: DarkhoundPosition, best: string, even: boolean): Words[] {
  const hand = at(hands, toMove ?? 0);
  const { total } = hand;
  const top = topStand(hands);
  const rivals = hands.filter(({ status }, seat) => status === "rolling" && seat !== toMove);
  const lead = Math.max(...rivals.map((rival) => rival.total));
  const risk = riskOf(hand);
  if (even) return [risk, message("jack.why.even")];
  const behind = message("jack.why.behind", { top, total });
  const level = rivals.length > 0 ? message("jack.why.tie-at-best", { total }) : message("jack.why.tie", { total });
  const passed = message("jack.why.passed", { lead });
  if (best === ROLL) {
    if (hand.rolls.length === MAX_ROLLS - 1) return [risk, hopeOf(hand)];
    if (total <= top) return [total < top ? behind : level, risk];
    return [
      risk,
      lead >= total ? passed : rivals.length > 0 ? message("jack.why.too-low", { total }) : "",
      hopeOf(hand),
    ];
  }
  const still = message("jack.why.even-so");
  if (total <= top) return [risk, total < top ? behind : level, still];
  if (rivals.length === 0) return [message("jack.why.wins", { total })];
  if (lead >= total) return [risk, passed, still];
  return [risk, message("jack.why.stand", { total, rivals: rivals.length })];
}

/** `even` says that the other move is just as good. */
export function darkhoundReason(position: DarkhoundPosition, best: string, even: boolean): Words {
  return sentences(...reasons(position, best, even));
}
