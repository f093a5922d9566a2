// What a note for home says of a pupil: only what the report shows, in a family's words.
import type { Reported } from "../../../../api/term.ts";
import { sentences, type Words } from "../../../../core/message.ts";
import { opposites, SKILLS, type Skill } from "../../../../learning/skills.ts";
import { msg } from "../../../ui/language.tsx";

const STRENGTHS_TOLD = 3;

const PLAINLY: Readonly<Record<Skill, Words>> = {
  "ten-times": msg("Knowing that 4 tens are 40."),
  ones: msg("Adding a small number, as in 32 + 5."),
  tens: msg("Adding tens, as in 32 + 40."),
  carry: msg("Adding past the next ten, as in 38 + 5."),
  coins: msg("Adding coins worth 1, 5 and 10."),
  hundreds: msg("Adding bigger numbers, as in 320 + 400."),
  tenths: msg("Adding numbers that are not whole, as in {total} + {points}.", { total: 3.2, points: 0.5 }),
  "stay-under": msg("Noticing when a number is too big to fit."),
  "leave-room": msg("Thinking ahead, and leaving room for the rolls to come."),
  "use-room": msg("Taking the bigger number when there is room for it."),
};

const PILES = msg(
  "Take a die and some dried beans or pasta. Roll twice: make that many piles of ten for the first roll, and put out that many single pieces for the second. Ask your child how many there are. Roll again, add that many piles or single pieces, and ask what has changed.",
);
const HOW_FAR = msg(
  "Play the game together, with a die and paper. Before each choice, ask your child: how far is it to 100, and how many rolls are still to come? Afterwards, look for one choice that you would change.",
);
const PLAY = msg(
  "Play the game together, with a die and paper. Take turns, and let your child keep the score for both of you. Ask how they chose each time.",
);

const AT_HOME: Readonly<Record<Skill, Words>> = {
  "ten-times": PILES,
  ones: msg(
    "Take a die, and start at 20. Take turns to roll, add the roll and say the new total aloud. Counting on with fingers is fine. The first to reach 60 wins.",
  ),
  tens: PILES,
  carry: msg(
    "Take a die and some dried beans or pasta. Take turns to roll, and take that many pieces. Whenever you have ten loose ones, put them in a cup. Say your total each time: 3 cups and 4 pieces are 34. The first to reach 50 wins.",
  ),
  coins: msg(
    "Take a die and some coins, or scraps of paper marked 1, 5 and 10. Roll, take that many of one kind, and count up together what you have. How close to 100 can you get in six rolls?",
  ),
  hundreds: msg(
    "Play the game with a die and paper, but aim for 1000: a 4 is now worth 40 or 400. Ask your child to say each new total before writing it down.",
  ),
  tenths: msg(
    "Take a die and a ruler. Each roll moves you along by that many centimetres, or that many millimetres. Ask your child to write where you are in centimetres, such as {example}. How close to 10 can you get in six rolls?",
    { example: 3.2 },
  ),
  "stay-under": HOW_FAR,
  "leave-room": HOW_FAR,
  "use-room": HOW_FAR,
};

export interface NoteWords {
  readonly strengths: readonly Words[];
  readonly next: Words;
  readonly atHome: Words;
}

export function noteWords({ skills, needs, lessons }: Pick<Reported, "skills" | "needs" | "lessons">): NoteWords {
  const share = (skill: Skill): number => skills[skill].right / skills[skill].chances;
  // A child who always takes the most has not learnt when to.
  const isOneSided = (skill: Skill): boolean => opposites(skill).some((other) => skills[other].state === "needs-help");
  const bestFirst = (state: "secure" | "learning"): Skill[] =>
    SKILLS.filter((skill) => skills[skill].state === state && !isOneSided(skill)).sort((a, b) => share(b) - share(a));
  const tell = (skill: Skill): Words => {
    const { right, chances } = skills[skill];
    return sentences(PLAINLY[skill], msg("Lately: {right} right out of {chances}.", { right, chances }));
  };
  const [secure, learning] = [bestFirst("secure"), bestFirst("learning")];
  const next = needs[0]?.skill ?? learning.at(-1);
  // A skill that is still being learnt is right two times in three, at least.
  const strengths =
    secure.length > 0 ? secure.slice(0, STRENGTHS_TOLD) : learning.filter((each) => each !== next).slice(0, 1);
  const noStrength =
    lessons > 0
      ? msg("Your child has been taking part. We need to see more games before we can say what goes best.")
      : msg("We have not seen your child play yet.");
  const noNeed =
    secure.length > 0
      ? msg("Nothing stands out in the games that we have seen so far.")
      : msg("It is too early to say.");
  return {
    strengths: strengths.length > 0 ? strengths.map(tell) : [noStrength],
    next: next ? tell(next) : noNeed,
    atHome: next ? AT_HOME[next] : PLAY,
  };
}
