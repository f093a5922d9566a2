import type { VNode } from "preact";
import type { Words } from "../../../core/message.ts";
import type { RivalId } from "../../../learning/rivals.ts";
import { firstNameOfBot, type Strength } from "../../../people/bots.ts";
import { BotFace, type Shapes } from "../../board/bot-face.tsx";
import { disc } from "../../parts/emblem.tsx";
import { msg } from "../../ui/language.tsx";

interface Look {
  readonly name: Words;
  /** Whose way of talking it has, and whose face unless it has a body. */
  readonly bot: Strength;
  readonly body?: Shapes;
}

/** Dot is a ladybird, Moss a frog, Bramble a rabbit and Fern a fox. */
export const RIVAL_LOOKS: Readonly<Record<RivalId, Look>> = {
  pip: { name: firstNameOfBot("beginner"), bot: "beginner" },
  dot: {
    name: msg("Dot"),
    bot: "beginner",
    body: [
      [`M10 3l6 8h8l6-8 1 1-5 9H14L9 4z${disc(9, 3, 2.5)}${disc(31, 3, 2.5)}`, "#59607a"],
      [disc(20, 24, 16), "#ff7a70"],
      [disc(20, 13, 3) + disc(7.5, 27, 2.2) + disc(32.5, 27, 2.2), "#16204a"],
    ],
  },
  moss: {
    name: msg("Moss"),
    bot: "beginner",
    body: [
      [`${disc(12, 19, 9)}${disc(28, 19, 9)}M1 29a19 11 0 1 0 38 0 19 11 0 1 0-38 0`, "#4fc48a"],
      [disc(13, 20.5, 5.5) + disc(27, 20.5, 5.5), "#fff"],
    ],
  },
  bramble: {
    name: msg("Bramble"),
    bot: "beginner",
    body: [
      [`M9 18C3-4 19-4 18 16zM31 18C37-4 21-4 22 16z`, "#b9b2c9"],
      ["M11.5 14C8 1 16 1 15.5 13zM28.5 14C32 1 24 1 24.5 13z", "#ff9db3"],
      ["M4 26a16 14 0 1 0 32 0 16 14 0 1 0-32 0", "#d6d0e3"],
      ["M17.5 24.5h5L20 27.5z", "#e8608a"],
    ],
  },
  fern: {
    name: msg("Fern"),
    bot: "sensible",
    body: [
      ["M3 1l12 9h10l12-9 2 23q-6 15-19 16Q7 39 1 24z", "#f5883a"],
      ["M1 24q12-1 19 3 7-4 19-3-6 15-19 16Q7 39 1 24", "#fff1d6"],
      [disc(20, 26.5, 2), "#16204a"],
    ],
  },
  sage: { name: firstNameOfBot("sensible"), bot: "sensible" },
};

export function RivalFace({ rival }: { rival: RivalId }): VNode {
  return <BotFace strength={RIVAL_LOOKS[rival].bot} body={RIVAL_LOOKS[rival].body} />;
}
