import type { LevelId } from "@eea/core";
import { wrongValue } from "@eea/core/internal/errors";
import * as z from "zod";
import type { HarnessSuite, JobOutcome } from "../../running/suite";
import { sizeSchema } from "../world/world";
import { autonomy } from "./autonomy/autonomy";
import { codeGeneration } from "./code-generation/code-generation";
import { coordination } from "./coordination/coordination";
import type { Level, LevelFindings, LevelSettings } from "./level";
import { longHorizonMemory } from "./memory/long-horizon-memory";
import { quizLevel } from "./memory/quiz-level";
import { metaEvaluation } from "./meta-evaluation/meta-evaluation";
import { selfImprovement } from "./self-improvement/self-improvement";
import { teaching } from "./teaching/teaching";

/** Every level, from L1 up. */
export const LEVELS: readonly Level[] = [
  quizLevel("L1", "Basic Recall"),
  quizLevel("L2", "Factual QA"),
  quizLevel("L3", "Cross-Reference"),
  quizLevel("L4", "Temporal Reasoning"),
  quizLevel("L5", "Causal Reasoning"),
  teaching,
  codeGeneration,
  selfImprovement,
  coordination,
  longHorizonMemory,
  metaEvaluation,
  autonomy,
];

/** A job of the levels is one trial of one level. Trials are counted from 1. */
type LevelJob = { level: LevelId; trial: number };

export type LevelSpec = LevelJob & LevelSettings;
export type LevelOutcome = JobOutcome<LevelJob & LevelFindings>;

export const levelSuite: HarnessSuite<LevelSpec, LevelJob & LevelFindings> = {
  name: "levels",
  spec: z.object({
    level: z.enum(LEVELS.map(({ id }) => id)),
    trial: z.int().min(1),
    size: sizeSchema,
    articles: z.array(z.looseObject({ title: z.string(), content: z.string() })).optional(),
  }),
  async run({ level: id, trial, ...settings }, context) {
    const level = LEVELS.find((one) => one.id === id) as Level;
    return { ...(await level.run(context, settings)), level: id, trial };
  },
};

/** The levels that a list such as `L1-L5,L10` names, in order and each once. By default, all. */
export function selectLevels(list?: string | readonly string[]): Level[] {
  if (list === undefined) return [...LEVELS];
  const ranges = [list]
    .flat()
    .join()
    .trim()
    .split(/\s*,\s*/)
    .map(parseRange);
  return LEVELS.filter((_, index) => ranges.some(([from, to]) => from <= index && index <= to));
}

function parseRange(text: string): [from: number, to: number] {
  const [, first, last = first] = /^L?(\d+)(?:\s*-\s*L?(\d+))?$/i.exec(text) ?? [];
  const locate = (number?: string): number => LEVELS.findIndex(({ id }) => id === `L${number}`);
  const [from, to] = [locate(first), locate(last)];
  if (from !== -1 && from <= to) return [from, to];
  throw wrongValue(
    "levels: expected levels from L1 to L12 or ranges of them, as in L1-L5,L10",
    text,
  );
}
