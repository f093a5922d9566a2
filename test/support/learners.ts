// Simulated children on the path. They take the same acts as its pages do.
import { seededWords } from "../../src/analysis/seeded.ts";
import { ROLL } from "../../src/games/game.ts";
import { moveFor, plus, pointsOf } from "../../src/games/target-100/house-rules.ts";
import {
  answerInMatch,
  beginMatch,
  gameAt,
  goOnInMatch,
  OWN_SEAT,
  questionAt,
  readMatch,
  stepInMatch,
} from "../../src/learning/match.ts";
import { answerOpening, beginOpening, mayOpen, probeIn } from "../../src/learning/opening.ts";
import { answerInRound, beginRound, chooseInRound, goOnInRound, rollInRound } from "../../src/learning/practice.ts";
import { currentStage, isBehind, isPassed, newProgress } from "../../src/learning/progress.ts";
import { skillsIn } from "../../src/learning/questions.ts";
import { rivalMove } from "../../src/learning/rivals.ts";
import { lastTurn, questionIn, rulesOf } from "../../src/learning/round.ts";
import { pitfalls } from "../../src/learning/skills.ts";
import { STAGES, solverFor, stageOf } from "../../src/learning/stages.ts";

/** In seconds. These are guesses: nobody has timed a child. */
const TAKES = { idea: 30, turn: 8, sum: 12, miss: 20, result: 10, rivalsTurn: 3 };
/** In place of a level of help, for a question on an idea that has not been shown yet. */
const UNTAUGHT = -1;
const SITTING = 600;
const DAYS_BETWEEN_SITTINGS = 2;

function chanceFrom(seed) {
  const word = seededWords(seed);
  const random = () => word() / 2 ** 32;
  return { random, pick: (list) => list[Math.floor(random() * list.length)] };
}

function optionsAt(rules, turn) {
  const missed = pitfalls(rules, solverFor(rules), turn);
  const values = solverFor(rules).options(turn.turn, turn.total, turn.face);
  const poor = rules.multipliers.flatMap((by, option) => (missed[option] ? { by, skill: missed[option] } : []));
  return { best: rules.multipliers[values.indexOf(Math.max(...values))], poor };
}

/** Gets each chance right as often as `knows(skill, stage, help)` says, and `practises` after it. */
function child({ random, pick }, knows, practises = () => {}) {
  const shows = (skills, stage, help) => {
    const right = random() < Math.min(...skills.map((skill) => knows(skill, stage, help)));
    for (const skill of skills) practises(skill, stage);
    return right;
  };
  return {
    answer: (question, stage, help) => shows(skillsIn(question), stage, help),
    choose(rules, turn, stage, help) {
      const { best, poor } = optionsAt(rules, turn);
      const trap = pick(poor);
      return !trap || shows([trap.skill], stage, help) ? best : trap.by;
    },
  };
}

/**
 * A skill is new at each stage that is about it, and at any other that it first comes up in. The log-odds of a right
 * answer then rise by `gain` at each chance. Help adds one, and they are one lower before the idea has been shown.
 */
function learner(chance, start, gain) {
  const tries = new Map();
  const keyOf = (skill, stage) =>
    `${skill} ${STAGES.slice(0, STAGES.indexOf(stage) + 1).findLast(({ skills }) => skills[0] === skill)?.id}`;
  const odds = (skill, stage, help) =>
    (start / (1 - start)) * Math.exp(gain * (tries.get(keyOf(skill, stage)) ?? 0) + Math.sign(help));
  return child(
    chance,
    (...at) => Math.min(0.96, 1 - 1 / (1 + odds(...at))),
    (...at) => tries.set(keyOf(...at), (tries.get(keyOf(...at)) ?? 0) + 1),
  );
}

const able = (chance, right = 1) => child(chance, () => right);

/** A shrewd guess: an answer that some face of the die would give. */
const guess = ({ pick }) => ({
  answer: ({ rules, face }) => pick(rules.faces) === face,
  choose: (rules) => pick(rules.multipliers),
});

export const LEARNERS = {
  guesses: guess,
  "adds well, guesses choices": (chance) => ({ ...able(chance), choose: guess(chance).choose }),
  "never multiplies": (chance) => ({ ...able(chance), choose: (rules) => rules.multipliers[0] }),
  "always asks to be shown": (chance) => ({ ...able(chance), answer: () => false }),
  "multiplies whenever it fits": (chance) => ({
    ...able(chance),
    choose: ({ multipliers, target }, { total, face }) =>
      multipliers.findLast((by) => plus(total, pointsOf(face, by)) <= target) ?? multipliers[0],
  }),
  "multiplies a die of 3 or less": (chance) => ({
    ...able(chance),
    choose: ({ multipliers }, { face }) => (face <= 3 ? multipliers.at(-1) : multipliers[0]),
  }),
  "never carries": (chance) => child(chance, (skill) => Number(skill !== "carry")),
  "knows it all": (chance) => able(chance),
  careless: (chance) => able(chance, 0.96),
  ahead: (chance) => learner(chance, 0.75, 0.1),
  typical: (chance) => learner(chance, 0.65, 0.1),
  slow: (chance) => learner(chance, 0.55, 0.05),
};

export class Simulation {
  progress = newProgress();
  seconds = 0;
  rounds = 0;

  constructor(kind, seed) {
    this.chance = chanceFrom(seed);
    this.child = LEARNERS[kind](this.chance);
  }

  get sittings() {
    return Math.max(1, Math.ceil(this.seconds / SITTING));
  }

  get now() {
    return { time: this.seconds * 1000, day: this.sittings * DAYS_BETWEEN_SITTINGS };
  }

  get passed() {
    return STAGES.filter((stage) => isPassed(this.progress, stage)).length;
  }

  /** Passed or skipped. */
  get behind() {
    return STAGES.filter((stage) => isBehind(this.progress, stage)).length;
  }

  #answer(question, stage, help) {
    const right = this.child.answer(question, stage, help);
    this.seconds += TAKES.sum + (right ? 0 : TAKES.miss);
    return right;
  }

  opening() {
    const { progress, chance } = this;
    beginOpening(progress, this.now, chance.pick);
    for (let probe = probeIn(progress); probe; probe = probeIn(progress)) {
      const [question, stage] = [questionIn(probe), stageOf(probe.of)];
      this.seconds += TAKES.sum;
      const reply = question
        ? this.child.answer(question, stage, UNTAUGHT)
        : this.child.choose(stage.rules, lastTurn(probe), stage, UNTAUGHT);
      answerOpening(progress, reply, this.now, chance.pick);
    }
  }

  round(stage) {
    const { progress } = this;
    if (!progress.stages[stage.id]) this.seconds += TAKES.idea;
    beginRound(progress, stage, this.now);
    const { round } = progress.stages[stage.id];
    const of = stageOf(round.of);
    while (!round.outcome) {
      rollInRound(progress, stage, this.now, this.chance.pick);
      const by = this.child.choose(rulesOf(round), lastTurn(round), of, round.help);
      chooseInRound(progress, stage, by, this.now);
      this.seconds += TAKES.turn;
      if (!round.owed) continue;
      answerInRound(progress, stage, this.#answer(questionIn(round), of, round.help), this.now);
      goOnInRound(progress, stage, this.now);
    }
    this.seconds += TAKES.result + (round.help === 1 ? TAKES.idea : 0);
    this.rounds++;
    return round;
  }

  match(stage) {
    const { progress, chance } = this;
    const game = gameAt(stage);
    beginMatch(progress, stage, this.now);
    const { match } = progress.stages[stage.id];
    while (!match.outcome) {
      const { steps, position } = readMatch(stage, match);
      const { face, hands, toMove } = position;
      if (match.owed) {
        answerInMatch(progress, stage, this.#answer(questionAt(stage, steps), stage, 0), this.now);
        goOnInMatch(progress, stage, this.now);
        continue;
      }
      const { total, turns } = hands[OWN_SEAT];
      const move =
        toMove !== OWN_SEAT || face === null
          ? rivalMove(match.rival, game, position, chance.random)
          : moveFor(this.child.choose(stage.rules, { turn: turns.length, total, face }, stage, 0));
      if (move === ROLL) this.seconds += toMove === OWN_SEAT ? TAKES.turn : TAKES.rivalsTurn;
      const step = move === ROLL ? { kind: "roll", face: chance.pick(game.faces) } : { kind: "choice", move };
      stepInMatch(progress, stage, step, this.now);
    }
    return match;
  }

  /** Goes on until the top, or until time is up. `games` are played against a rival after each stage is passed. */
  walk({ sittings, skips = false, games = 0 }) {
    for (let stage = STAGES[0]; stage && this.seconds < sittings * SITTING; stage = currentStage(this.progress)) {
      if (skips && mayOpen(this.progress)) this.opening();
      else if (this.round(stage).outcome === "passed") for (let game = 0; game < games; game++) this.match(stage);
    }
    return this;
  }
}

/** The first rival's share of games of standard Target 100, with the seats swapped at each game. */
export function shareOfRival(first, second, games, seed) {
  const { random, pick } = chanceFrom(seed);
  const game = gameAt(stageOf("room"));
  let share = 0;
  for (let played = 0; played < games; played++) {
    let position = game.start;
    while (position.toMove !== null) {
      const move = rivalMove(position.toMove === played % 2 ? first : second, game, position, random);
      position = move === ROLL ? game.roll(position, pick(game.faces)) : game.choose(position, move);
    }
    if (position.winners.includes(played % 2)) share += 1 / position.winners.length;
  }
  return share / games;
}
