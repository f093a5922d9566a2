import type { Skin } from "../../../src/web/board/skin.ts";

const Die = ({ face }) => <b>{face ?? "?"}</b>;

const extras = {
  Rules: ({ game }) => <p>Roll up to {game.tries} times and bank the sum. A 1 loses it.</p>,
  goals: { plump: "Bank 8 or more.", solver: "Get a day's puzzle right." },
  bests: { bank: "Fullest bank" },
};

export const pigSkin: Skin = {
  mood: "paper",
  tagline: "Bank it, or roll again?",
  holdsResult: false,
  winsNeeded: 1,
  Die,
  Art: () => <Die face={4} />,
  Hand: ({ position: { toMove, pot, banked }, seat }) => <p class="total">{toMove === seat ? pot : banked[seat]}</p>,
  buttons: (game) => game.moves,
  briefMove: String,
  preview: () => null,
  question: () => "Roll or bank?",
  tip: () => undefined,
  isBust: () => false,
  tune: () => null,
  badges: { plump: "Plump pig" },
  feats: ({ banked }, seat) => ({ badges: { plump: banked[seat] >= 8 }, bests: { bank: banked[seat] } }),
  loadExtras: async () => extras,
};
