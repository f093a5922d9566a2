// The opening questions, which let an older child skip the stages that they know.
import { at, range } from "../core/lists.ts";
import { FIRST_GAP } from "./passing.ts";
import {
  currentStage,
  isBehind,
  type Now,
  type PickOne,
  type Progress,
  record,
  stageIn,
  type Turns,
  touch,
} from "./progress.ts";
import { chancesInAnswer, skillsIn } from "./questions.ts";
import { chancesAt, questionIn } from "./round.ts";
import { type Chance, isChoiceSkill, type Skill } from "./skills.ts";
import { STAGE_IDS, type StageId, solverFor, stageOf } from "./stages.ts";

/** Stages that open together, and the skill of each question on them. */
interface Gate {
  readonly opens: readonly StageId[];
  readonly asks: readonly Skill[];
}

/** Small answers and choices can be guessed, so their stages take more questions. */
const GATES: readonly Gate[] = [
  {
    opens: ["rods", "edge", "ones", "tens"],
    asks: ["ten-times", "ten-times", "ones", "tens", "stay-under", "use-room"],
  },
  { opens: ["swap", "bridge"], asks: ["carry", "carry"] },
  { opens: ["fill", "room", "ahead"], asks: range(7).map((index) => (index % 2 ? "use-room" : "leave-room")) },
  { opens: ["coins"], asks: ["coins", "coins"] },
  { opens: ["hundreds"], asks: ["hundreds", "hundreds"] },
  { opens: ["tenths"], asks: ["tenths", "tenths"] },
];

/** One slip is made good by so many more of its kind. A second ends the questions. */
const MAKE_GOOD = 3;

/** A stage that was passed with no more misses than this was too easy. */
const FEW_MISSES = 2;

/** In these, two sums stand for the stage, so each has a carry in it. */
const HARD: readonly Skill[] = ["coins", "hundreds", "tenths"];

/** Plays rounds well until the skill comes up, at a turn that is picked by chance. */
function findProbe({ opens }: Gate, focus: Skill, pick: PickOne): Turns {
  const stages = opens.map(stageOf).filter(({ skills }) => skills.includes(focus));
  const { id: of, rules } = at(stages, pick(range(stages.length)));
  const needed: Skill[] = HARD.includes(focus) ? [focus, "carry"] : [focus];
  for (;;) {
    const faces = range(1 + pick(range(rules.rolls))).map(() => pick(rules.faces));
    const { turns, bust } = solverFor(rules).play(faces);
    const made = turns.map(({ multiplier }) => multiplier);
    if (bust) continue;
    const probe = { of, focus, faces, made: isChoiceSkill(focus) ? made.slice(0, -1) : made };
    const question = questionIn(probe);
    const skills: Skill[] = question
      ? skillsIn(question)
      : chancesAt(probe, at(made, made.length - 1)).map(({ skill }) => skill);
    if (needed.every((skill) => skills.includes(skill))) return probe;
  }
}

function gateAhead(progress: Progress): Gate | undefined {
  const stage = currentStage(progress);
  return GATES.find(({ opens }) => stage && opens.includes(stage.id));
}

/** In an order that gives no choice away. */
function probesAt(gate: Gate | undefined, pick: PickOne): Turns[] {
  const probes: Turns[] = [];
  if (!gate) return probes;
  for (const skill of gate.asks)
    probes.splice(
      isChoiceSkill(skill) ? pick(range(probes.length + 1)) : probes.length,
      0,
      findProbe(gate, skill, pick),
    );
  return probes;
}

/** Once, and again after each stage that was too easy. Trying until the luck comes must open nothing. */
export function mayOpen(progress: Progress): boolean {
  const [stage, { opening, stages }] = [currentStage(progress), progress];
  if (!stage || !opening || probeIn(progress)) return stage !== null;
  const before = stages[STAGE_IDS[STAGE_IDS.indexOf(stage.id) - 1] ?? stage.id];
  return opening.stoppedAt !== stage.id && before?.passed !== undefined && before.missed <= FEW_MISSES;
}

/** The question on show. One that was left for a stage which has since been passed is dropped. */
export function probeIn(progress: Progress): Turns | undefined {
  const probe = progress.opening?.probes[0];
  return probe && gateAhead(progress)?.opens.includes(probe.of) ? probe : undefined;
}

export function beginOpening(progress: Progress, now: Now, pick: PickOne): void {
  if (!mayOpen(progress) || probeIn(progress)) return;
  const probes = probesAt(gateAhead(progress), pick);
  progress.opening = touch({ at: progress.opening?.at ?? 0, probes, slipped: false, asked: 0 }, now);
}

/** A multiplier for a choice, or whether a sum was right. Null is "I don't know". */
export type Reply = number | boolean | null;

function chancesIn(probe: Turns, reply: Reply): Chance[] {
  const question = questionIn(probe);
  if (question) return chancesInAnswer(question, reply === true);
  return typeof reply === "number" ? chancesAt(probe, reply) : [{ skill: probe.focus, right: false }];
}

export function answerOpening(progress: Progress, reply: Reply, now: Now, pick: PickOne): void {
  const [probe, gate] = [probeIn(progress), gateAhead(progress)];
  if (!progress.opening || !probe || !gate) return;
  const opening = touch(progress.opening, now);
  const chances = chancesIn(probe, reply);
  record(progress, chances, now);
  opening.probes.shift();
  opening.asked++;
  if (chances.some(({ right }) => !right)) {
    if (opening.slipped) {
      Object.assign(opening, { probes: [], stoppedAt: currentStage(progress)?.id });
      return;
    }
    opening.slipped = true;
    opening.probes.push(...range(MAKE_GOOD).map(() => findProbe(gate, probe.focus, pick)));
  }
  if (opening.probes.length > 0) return;
  for (const id of gate.opens.filter((each) => !isBehind(progress, stageOf(each))))
    Object.assign(stageIn(progress, id, now), { skipped: true, review: { due: now.day + FIRST_GAP, gap: FIRST_GAP } });
  Object.assign(opening, { probes: probesAt(gateAhead(progress), pick), slipped: false });
}
