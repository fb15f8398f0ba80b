import type { HarnessResult, LevelError, LevelResult, QuestionResult } from "@eea/core";
import { FORMAT_VERSIONS } from "@eea/core/internal/errors";
import { mean } from "@eea/core/internal/numeric";
import { brierSkill } from "../../grading/brier-skill";
import { countDiagnoses } from "../../grading/diagnose";
import { leakWarnings } from "../../grading/leak-warning";
import { scoreGate } from "../../grading/score-gate";
import { type Interval, meanInterval, overallInterval } from "../../grading/score-interval";
import { tallyErrors } from "../../grading/tally-errors";
import { levelScore } from "../../tasks/levels/level-score";
import type { TrialOutcome } from "../../tasks/levels/level-suite";
import { totalCost } from "../context/cost";
import type { Unit } from "../context/level-context";
import type { RunFacts } from "../run-plan";
import type { LevelPlan } from "./plan-trials";

/** A level with the outcome of each of its trials. */
export type TestedLevel = Omit<LevelPlan, "jobs"> & { trials: readonly TrialOutcome[] };

type Given = RunFacts &
  Pick<
    HarnessResult,
    "taskSet" | "size" | "contextBudget" | "minScore" | "seed" | "trials" | "warnings"
  >;

export function summarize(
  levels: readonly TestedLevel[],
  { judgeModel, ...given }: Given,
): HarnessResult {
  const outcomes = levels.flatMap(({ trials }) => trials);
  const results = levels.map(summarizeLevel);
  const scored = results.flatMap(({ score, interval }) =>
    score === null ? [] : { score, interval },
  );
  const units = outcomes.flatMap((outcome) => outcome.units);
  // Where a score is not the mean of the units, as with verdicts of yes or no, a guess can pass one.
  const questions = outcomes
    .flatMap((outcome) => (outcome.score === undefined ? outcome.units : []))
    .filter(({ kind }) => kind !== "episode");
  const overallScore = meanPresent(scored.map(({ score }) => score));
  const recall = results
    .filter((_, index) => levels[index]?.testsMemory)
    .map(({ level, interval }) => ({ name: level, interval }));
  return {
    kind: "harness",
    formatVersion: FORMAT_VERSIONS.harnessResult,
    ...given,
    overallScore,
    overallInterval: overallInterval(scored),
    levelScores: Object.fromEntries(results.map(({ level, score }) => [level, score])),
    dimensionScores: {
      accuracy: meanPresent(questions.map((unit) => Number(isCorrect(unit)))),
      calibration: brierSkill(questions),
      retention: results.find(({ level }) => level === "L10")?.score ?? null,
    },
    questionsAnswered: units.length,
    questionsCorrect: units.filter(isCorrect).length,
    questionsFailed: units.filter(({ error }) => error).length,
    ...scoreGate(overallScore, given.minScore),
    judge: judgeModel === undefined ? undefined : summarizeJudge(judgeModel, units),
    levels: results,
    errors: levels.flatMap(listErrors),
    warnings: [...given.warnings, ...leakWarnings(given.memory, recall)],
    questions: levels.flatMap(listQuestions),
  };
}

function summarizeLevel({ id, name, taskSet, testsMemory, trials }: TestedLevel): LevelResult {
  const { source = "generated", reason, figures = [], familyScores } = trials[0] as TrialOutcome;
  const units = trials.flatMap((trial) => trial.units);
  return {
    level: id,
    name,
    source,
    score: meanPresent(trials.map(levelScore)),
    interval: levelInterval(trials),
    reason: units.length === 0 ? reason : undefined,
    note: trials[0]?.note,
    questions: units.length,
    correct: units.filter(isCorrect).length,
    failed: units.filter(({ error }) => error).length,
    figures: figures.map(({ name }) => ({
      name,
      value: meanPresent(trials.map((trial) => trial.figures?.find((f) => f.name === name)?.value)),
    })),
    familyScores: familyScores?.map(({ family }, index) => ({
      family,
      score: meanPresent(trials.map((trial) => trial.familyScores?.[index]?.score)),
    })),
    forgettingCurve: pooledCurve(trials),
    taskSet,
    diagnoses: testsMemory ? countDiagnoses(units) : undefined,
    cost: totalCost(trials.map(({ cost }) => cost)),
  };
}

function pooledCurve(trials: readonly TrialOutcome[]): LevelResult["forgettingCurve"] {
  return trials[0]?.forgettingCurve?.map(({ minAge, maxAge }, index) => {
    const bands = trials.flatMap(({ forgettingCurve }) => forgettingCurve?.[index] ?? []);
    return {
      minAge,
      maxAge,
      questions: bands.reduce((sum, { questions }) => sum + questions, 0),
      correct: bands.reduce((sum, { correct }) => sum + correct, 0),
      retentionRate: meanPresent(bands.map(({ retentionRate }) => retentionRate)),
      interval: intervalOverTrials(bands),
    };
  });
}

/** Trials repeat the same tasks, so they are not taken to narrow the interval that each gives. */
function intervalOverTrials(trials: readonly { interval?: Interval | null }[]): Interval | null {
  const end = (side: 0 | 1): number =>
    meanPresent(trials.map((t) => t.interval?.[side] ?? side)) ?? side;
  return trials.some(({ interval }) => interval) ? [end(0), end(1)] : null;
}

function levelInterval(trials: readonly TrialOutcome[]): LevelResult["interval"] {
  if (trials.some(({ score }) => score !== undefined)) return intervalOverTrials(trials);
  const tasks = new Map<string, number[]>();
  for (const { id, score } of trials.flatMap(({ units }) => units)) {
    tasks.set(id, [...(tasks.get(id) ?? []), score]);
  }
  return meanInterval([...tasks.values()]);
}

function summarizeJudge(model: string, units: readonly Unit[]): HarnessResult["judge"] {
  const asked = units.filter(({ judge }) => judge);
  const judged = asked.flatMap(({ judge, score }) =>
    judge && "score" in judge ? { opinion: judge.score, score } : [],
  );
  return {
    model,
    judged: judged.length,
    errors: asked.length - judged.length,
    mean: meanPresent(judged.map(({ opinion }) => opinion)),
    meanScore: meanPresent(judged.map(({ score }) => score)),
  };
}

function listErrors({ id, trials }: TestedLevel): LevelError[] {
  const results = trials.flatMap(({ units, unscored = [], stepErrors }) => [
    ...units,
    ...unscored,
    ...stepErrors.map((error) => ({ error })),
  ]);
  return tallyErrors(results).map((error) => ({ level: id, ...error }));
}

function listQuestions({ id: level, trials, taskId }: TestedLevel): QuestionResult[] {
  return trials.flatMap((outcome) =>
    outcome.units.map((unit) => {
      const { kind, question, answer, expected = null, score, reasoning } = unit;
      const { confidence, error, judge, diagnosis } = unit;
      const asked = { id: taskId(outcome, unit.id), level, trial: outcome.trial, kind, question };
      return { ...asked, answer, expected, score, reasoning, confidence, error, judge, diagnosis };
    }),
  );
}

function isCorrect({ score }: Unit): boolean {
  return score === 1;
}

/** The mean of the values that are present. */
function meanPresent(values: readonly (number | null | undefined)[]): number | null {
  return mean(values.filter((value) => typeof value === "number"));
}
