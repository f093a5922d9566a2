// The path's stages, in order. Their ids are stored.
import { at } from "../core/lists.ts";
import { type HouseRules, STANDARD_RULES } from "../games/target-100/house-rules.ts";
import { SoloSolver } from "../games/target-100/solo.ts";
import type { Skill } from "./skills.ts";

export const STAGE_IDS = [
  "rods",
  "edge",
  "ones",
  "tens",
  "swap",
  "bridge",
  "fill",
  "room",
  "ahead",
  "coins",
  "hundreds",
  "tenths",
] as const;

export type StageId = (typeof STAGE_IDS)[number];

export interface Stage {
  readonly id: StageId;
  readonly rules: HouseRules;
  /** The smaller step, for a child who is stuck. */
  readonly easier: HouseRules;
  /** What must be shown to pass it, its new idea first. */
  readonly skills: readonly [Skill, ...Skill[]];
  /** What follows a choice: "What is 4 × 10?", the new total, or nothing. */
  readonly asks: "worth" | "sum" | null;
  /** Its questions and choices come with blocks even when no help is needed. */
  readonly pictures: boolean;
}

function rules(target: number, rolls: number, faces: number[], multipliers = [1, 10]): HouseRules {
  return { target, rolls, multipliers, faces };
}

const DIE = [...STANDARD_RULES.faces];

const DEFINITIONS: Readonly<Record<StageId, Omit<Stage, "id">>> = {
  rods: {
    rules: rules(60, 3, [1, 2, 3, 4, 5]),
    easier: rules(40, 2, [1, 2, 3]),
    skills: ["ten-times"],
    asks: "worth",
    pictures: true,
  },
  edge: {
    rules: rules(70, 4, DIE),
    easier: rules(50, 3, DIE),
    skills: ["stay-under", "use-room"],
    asks: null,
    pictures: true,
  },
  ones: {
    rules: rules(50, 4, [1, 2, 3, 4]),
    easier: rules(20, 3, [1, 2, 3]),
    skills: ["ones"],
    asks: "sum",
    pictures: true,
  },
  tens: {
    rules: rules(100, 5, [1, 2, 3, 4]),
    easier: rules(60, 4, [1, 2, 3]),
    skills: ["tens", "ones"],
    asks: "sum",
    pictures: false,
  },
  swap: {
    rules: rules(80, 5, [3, 4, 5, 6]),
    easier: rules(60, 4, [3, 4, 5, 6]),
    skills: ["carry"],
    asks: "sum",
    pictures: true,
  },
  bridge: {
    rules: rules(100, 6, [2, 3, 4, 5, 6, 7, 8, 9]),
    easier: rules(60, 4, [1, 2, 7, 8, 9]),
    skills: ["carry", "ones"],
    asks: "sum",
    pictures: false,
  },
  fill: {
    rules: rules(100, 4, DIE),
    easier: rules(60, 3, DIE),
    skills: ["use-room", "stay-under"],
    asks: null,
    pictures: false,
  },
  room: {
    rules: STANDARD_RULES,
    easier: rules(50, 3, DIE),
    skills: ["leave-room", "use-room"],
    asks: null,
    pictures: false,
  },
  ahead: {
    rules: rules(99, 7, DIE),
    easier: rules(69, 4, DIE),
    skills: ["leave-room", "use-room", "carry"],
    asks: "sum",
    pictures: false,
  },
  coins: {
    rules: rules(100, 6, DIE, [1, 5, 10]),
    easier: rules(50, 4, DIE, [1, 5]),
    skills: ["coins", "leave-room", "use-room"],
    asks: "sum",
    pictures: false,
  },
  hundreds: {
    rules: rules(1000, 6, DIE, [10, 100]),
    easier: rules(400, 4, DIE, [10, 100]),
    skills: ["hundreds", "carry", "leave-room"],
    asks: "sum",
    pictures: false,
  },
  tenths: {
    rules: rules(9.9, 6, DIE, [0.1, 1]),
    easier: rules(4, 4, DIE, [0.1, 1]),
    skills: ["tenths", "carry", "leave-room"],
    asks: "sum",
    pictures: false,
  },
};

export const STAGES: readonly Stage[] = STAGE_IDS.map((id) => ({ id, ...DEFINITIONS[id] }));

export function findStage(id: string | null | undefined): Stage | undefined {
  return STAGES.find((stage) => stage.id === id);
}

export function stageOf(id: StageId): Stage {
  return at(STAGES, STAGE_IDS.indexOf(id));
}

/** The first stage whose new idea is the skill. Every skill has one. */
export function stageFor(skill: Skill): Stage {
  return at(
    STAGES.filter(({ skills }) => skills[0] === skill),
    0,
  );
}

const solvers = new WeakMap<HouseRules, SoloSolver>();

/** A stage's rules are solved once. */
export function solverFor(rules: HouseRules): SoloSolver {
  const solver = solvers.get(rules) ?? new SoloSolver(rules);
  solvers.set(rules, solver);
  return solver;
}

function upTo(stage: Stage): Stage[] {
  return STAGES.slice(0, STAGES.indexOf(stage) + 1);
}

export function isTaught(stage: Stage, skill: Skill): boolean {
  return upTo(stage).some(({ skills }) => skills.includes(skill));
}

/** The stage, up to this one, whose new idea is the skill, or else the first that has it. */
export function ideaFor(stage: Stage, skill: Skill): StageId {
  const stages = upTo(stage).filter(({ skills }) => skills.includes(skill));
  return (stages.findLast(({ skills }) => skills[0] === skill) ?? stages[0] ?? stage).id;
}
