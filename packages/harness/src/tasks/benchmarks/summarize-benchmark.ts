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
import { meanScore, scoreGate, scoreInterval, tallyErrors } from "../../grading/scores";
import type { Unit } from "../../running/context/unit";
import type { RunFacts } from "../../running/run-facts";
import type { JobOutcome } from "../../running/suite";
import type { Recall } from "./retrieval-suite";

export type BenchmarkFacts = RunFacts &
  Pick<RetrievalReport, "formatVersion" | "benchmark" | "conversations" | "minScore">;

/** A guess gets some words right by chance, and general knowledge answers a few questions. */
const CHANCE = 0.15;

const LOCOMO_AUDIT: Warning = {
  code: "known_wrong_answers",
  message:
    "A public audit (github.com/dial481/locomo-audit) found 99 of LoCoMo's 1,540 expected answers wrong, so small differences mean little.",
};

export function summarizeAnswers(
  outcomes: readonly JobOutcome[],
  facts: BenchmarkFacts & { contextBudget?: number },
): MemoryBenchmarkReport {
  const units = outcomes.flatMap((outcome) => outcome.units);
  const all = [...units, ...outcomes.flatMap(({ unscored = [] }) => unscored)];
  const { judgeModel } = facts;
  const isLocomo = facts.benchmark === "locomo";
  const summarizeUnits = (own: readonly Unit[]): BenchmarkScores => ({
    questions: own.length,
    score: meanScore(own),
    interval: scoreInterval(own),
    judgeScore: isLocomo && judgeModel ? mean(own.flatMap(readJudgeScore)) : undefined,
    diagnoses: countDiagnoses(own),
  });
  const scores = summarizeUnits(units);
  const answerable = summarizeUnits(units.filter(({ expected }) => expected !== null));
  const judgeErrors = all.filter(({ judge }) => judge && "error" in judge).length;
  const judgeWarning = {
    code: "judge_failed",
    message: `The judge failed on ${plural(judgeErrors, "answer")}, which its score leaves out.`,
  };
  return {
    kind: "memory_benchmark",
    ...facts,
    metric: isLocomo ? "locomo_f1" : judgeModel ? "judge" : "token_f1",
    ...scores,
    answerableScore: answerable.score,
    judgeErrors,
    categories: byCategory(units, summarizeUnits),
    errors: tallyErrors(units),
    // A score that leaves questions out says nothing about them.
    ...scoreGate(units.length < all.length ? null : scores.score, facts.minScore),
    warnings: [
      ...facts.warnings,
      ...(isLocomo ? [LOCOMO_AUDIT] : []),
      ...(judgeErrors > 0 ? [judgeWarning] : []),
      ...leakWarnings(
        facts.memory,
        [{ name: "the questions that have an answer", ...answerable }],
        CHANCE,
      ),
    ],
  };
}

/** An agent that failed to reply gets 0 from the judge too. */
function readJudgeScore({ judge }: Unit): number[] {
  if (judge === undefined) return [0];
  return "score" in judge ? [judge.score] : [];
}

export function summarizeRetrieval(
  outcomes: readonly { units: Unit<Recall>[] }[],
  given: BenchmarkFacts & { skipped: number },
): RetrievalReport {
  const { agentName, isolation, judgeModel, ...facts } = given;
  const units = outcomes.flatMap((outcome) => outcome.units);
  const scores = summarizeRecall(units);
  const strangers = units.reduce((sum, { data }) => sum + (data?.strangers ?? 0), 0);
  const message = `The backend returned ${plural(strangers, "item")} under keys that were never put. Recall is counted by key, so they count as misses.`;
  return {
    kind: "retrieval",
    ...facts,
    ...scores,
    categories: byCategory(units, summarizeRecall),
    ...scoreGate(scores.recallAtK[10], facts.minScore),
    warnings: [
      ...(facts.benchmark === "locomo" ? [LOCOMO_AUDIT] : []),
      ...facts.warnings,
      ...(strangers > 0 ? [{ code: "unknown_keys", message }] : []),
    ],
  };
}

function summarizeRecall(units: readonly Unit<Recall>[]): RecallScores {
  const meanAtK = (found: Recall["turns"][]): RecallScores["recallAtK"] => ({
    5: mean(found.map((atK) => atK[5])),
    10: mean(found.map((atK) => atK[10])),
  });
  const allOrNothing = (found: Recall["turns"][]): RecallScores["recallAtK"] =>
    meanAtK(found.map((atK) => ({ 5: Math.floor(atK[5]), 10: Math.floor(atK[10]) })));
  const turns = units.flatMap(({ data }) => data?.turns ?? []);
  const userTurns = units.flatMap(({ data }) => data?.userTurns ?? []);
  const hasUserTurns = units.every(({ data }) => data?.userTurns !== undefined);
  const sessions = units.flatMap(({ data }) => data?.sessions ?? []);
  return {
    questions: units.length,
    recallAtK: meanAtK(turns),
    recallAll: allOrNothing(turns),
    userTurnRecallAll: hasUserTurns
      ? { questions: userTurns.length, ...allOrNothing(userTurns) }
      : undefined,
    sessionRecallAtK: sessions.length > 0 ? meanAtK(sessions) : undefined,
  };
}

function byCategory<Data, Scores>(
  units: readonly Unit<Data>[],
  summarizeUnits: (own: Unit<Data>[]) => Scores,
): (Scores & { category: string })[] {
  const readCategory = ({ metadata }: Unit): string => String(metadata?.category);
  return [...new Set(units.map(readCategory))].sort().map((category) => ({
    category,
    ...summarizeUnits(units.filter((unit) => readCategory(unit) === category)),
  }));
}
