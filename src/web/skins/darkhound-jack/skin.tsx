import type { VNode } from "preact";
import { at, range, sum } from "../../../core/lists.ts";
import { bustingFaces, JACK } from "../../../games/darkhound-jack/hand.ts";
import { WINS_NEEDED } from "../../../games/darkhound-jack/match.ts";
import type { DarkhoundPosition } from "../../../games/darkhound-jack/position.ts";
import type { Game } from "../../../games/game.ts";
import type { Skin } from "../../board/skin.ts";
import { msg, t } from "../../ui/language.tsx";
import { ElevenDie } from "./eleven-die.tsx";
import { HandView } from "./hand-view.tsx";
import { Hound } from "./hound.tsx";

function busts({ hands }: DarkhoundPosition): number {
  return hands.filter(({ status }) => status === "bust").length;
}

function JackMoment(): VNode {
  return (
    <div class="jack-moment" aria-hidden="true">
      {range(22).map((spark) => (
        <i key={spark} style={{ rotate: `${spark * 137.5}deg`, animationDelay: `${(spark % 6) * 90}ms` }} />
      ))}
      <Hound />
      <strong>{t("DarkhoundJack!")}</strong>
    </div>
  );
}

export const darkhoundSkin: Skin<Game<DarkhoundPosition>> = {
  mood: "ember",
  tagline: msg("Three players, an eleven-sided die, and 21 to hit. Stand, or push your luck?"),
  holdsResult: false,
  winsNeeded: WINS_NEEDED,
  Die: ElevenDie,
  Hand: ({ position, seat, ended }) => (
    <HandView hand={at(((ended && position.results.at(-1)) || position).hands, seat)} />
  ),
  Art: () => (
    <div class="art">
      <Hound />
      <ElevenDie face={11} />
    </div>
  ),
  buttons: (game) => game.moves,
  briefMove: (move) => t("{move, select, roll {roll} other {stand}}", { move }),
  preview: () => null,
  question: (_, { hands, toMove }) => msg("You have {total}. Roll or stand?", { total: at(hands, toMove ?? 0).total }),
  tip(_, { hands, toMove }) {
    const { total } = at(hands, toMove ?? 0);
    if (total === 0) return msg("Get close to {jack}. Don't go over!", { jack: JACK });
    return bustingFaces(total) === 0
      ? msg("No roll can take you over {jack} yet.", { jack: JACK })
      : msg("Stand to keep {total}, or roll and risk going over.", { total });
  },
  isBust: ({ hands }, seat) => ["bust", "out"].includes(at(hands, seat).status),
  tune(before, after) {
    if (sum(after.jacks) > sum(before.jacks)) return "howl";
    return busts(after) > busts(before) ? "bust" : null;
  },
  flourish: ({ results }) => results.at(-1)?.ending === "jack" && <JackMoment />,
  feats: ({ jacks }, seat) => ({ bests: { jacks: at(jacks, seat) } }),
  loadExtras: async () => (await import("./extras.ts")).darkhoundExtras,
};
