import type {
  BenchmarkScores,
  MemoryBenchmarkReport,
  RecallScores,
  RetrievalReport,
  Warning,
} from "@eea/core";
import { mean } from "@eea/core/internal/numeric";
import { plural } from "@eea/core/internal/text";
import { countDiagnoses } from "../../grading/diagnose";
import { leakWarnings } from "../../grading/leak-warning";
import { scoreGate } from "../../grading/score-gate";
import { meanInterval } from "../../grading/score-interval";
import { tallyErrors } from "../../grading/tally-errors";
import type { Unit } from "../../running/context/level-context";
import type { JobOutcome } from "../../running/suite";
import type { Recall } from "./retrieval-suite";

export type Common = Pick<
  RetrievalReport,
  "formatVersion" | "benchmark" | "timestamp" | "memory" | "conversations" | "cost" | "minScore"
>;

/** A guess gets some words right by chance, and general knowledge answers a few questions. */
const CHANCE = 0.15;

const LOCOMO_AUDIT: Warning = {
  code: "known_wrong_answers",
  message:
    "A public audit (github.com/dial481/locomo-audit) found 99 of LoCoMo's 1,540 expected answers wrong, so small differences mean little.",
};

export function summarizeAnswers(
  outcomes: readonly JobOutcome[],
  common: Common & { contextBudget?: number },
): MemoryBenchmarkReport {
  const units = outcomes.flatMap((outcome) => outcome.units);
  const all = [...units, ...outcomes.flatMap(({ unscored = [] }) => unscored)];
  const judgeModel = outcomes.find((outcome) => outcome.judgeModel)?.judgeModel;
  const isLocomo = common.benchmark === "locomo";
  const scoresOf = (own: readonly Unit[]): BenchmarkScores => ({
    questions: own.length,
    score: mean(own.map(({ score }) => score)),
    interval: meanInterval(own.map(({ score }) => [score])),
    judgeScore: isLocomo && judgeModel ? mean(own.flatMap(judgeScoreOf)) : undefined,
    diagnoses: countDiagnoses(own),
  });
  const scores = scoresOf(units);
  const answerable = scoresOf(units.filter(({ expected }) => expected !== null));
  const judgeErrors = all.filter(({ judge }) => judge && "error" in judge).length;
  const judgeWarning = {
    code: "judge_failed",
    message: `The judge failed on ${plural(judgeErrors, "answer")}, which its score leaves out.`,
  };
  return {
    kind: "memory_benchmark",
    ...common,
    agentName: [...new Set(outcomes.map(({ agentName }) => agentName))].join(" + "),
    isolation: outcomes.every(({ isolation }) => isolation === "sandbox") ? "sandbox" : "process",
    metric: isLocomo ? "locomo_f1" : judgeModel ? "judge" : "token_f1",
    judgeModel,
    ...scores,
    answerableScore: answerable.score,
    judgeErrors,
    categories: byCategory(units, scoresOf),
    errors: tallyErrors(units),
    // A score that leaves questions out says nothing about them.
    ...scoreGate(units.length < all.length ? null : scores.score, common.minScore),
    warnings: [
      ...(isLocomo ? [LOCOMO_AUDIT] : []),
      ...(judgeErrors > 0 ? [judgeWarning] : []),
      ...leakWarnings(
        common.memory,
        [{ name: "the questions that have an answer", ...answerable }],
        CHANCE,
      ),
    ],
  };
}

/** An agent that failed to reply gets 0 from the judge too. */
function judgeScoreOf({ judge }: Unit): number[] {
  if (judge === undefined) return [0];
  return "score" in judge ? [judge.score] : [];
}

export function summarizeRetrieval(
  units: readonly Unit<Recall>[],
  common: Common & { skipped: number },
): RetrievalReport {
  const scores = recallOf(units);
  const strangers = units.reduce((sum, { data }) => sum + (data?.strangers ?? 0), 0);
  const message = `The backend returned ${plural(strangers, "item")} under keys that were never put. Recall is counted by key, so they count as misses.`;
  return {
    kind: "retrieval",
    ...common,
    ...scores,
    categories: byCategory(units, recallOf),
    ...scoreGate(scores.recallAtK[10], common.minScore),
    warnings: [
      ...(common.benchmark === "locomo" ? [LOCOMO_AUDIT] : []),
      ...(strangers > 0 ? [{ code: "unknown_keys", message }] : []),
    ],
  };
}

function recallOf(units: readonly Unit<Recall>[]): RecallScores {
  const meanOf = (found: Recall["turns"][]): RecallScores["recallAtK"] => ({
    5: mean(found.map((atK) => atK[5])),
    10: mean(found.map((atK) => atK[10])),
  });
  const sessions = units.flatMap(({ data }) => data?.sessions ?? []);
  return {
    questions: units.length,
    recallAtK: meanOf(units.flatMap(({ data }) => data?.turns ?? [])),
    sessionRecallAtK: sessions.length > 0 ? meanOf(sessions) : undefined,
  };
}

function byCategory<Data, Scores>(
  units: readonly Unit<Data>[],
  scoresOf: (own: Unit<Data>[]) => Scores,
): (Scores & { category: string })[] {
  const categoryOf = ({ metadata }: Unit): string => String(metadata?.category);
  return [...new Set(units.map(categoryOf))].sort().map((category) => ({
    category,
    ...scoresOf(units.filter((unit) => categoryOf(unit) === category)),
  }));
}
