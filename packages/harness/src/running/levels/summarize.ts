import type { HarnessResult, LevelError, LevelResult, QuestionResult, Warning } from "@eea/core";
import { groupBy } from "@eea/core/internal/collections";
import { FORMAT_VERSIONS } from "@eea/core/internal/errors";
import { mean } from "@eea/core/internal/numeric";
import { countDiagnoses } from "../../grading/diagnose";
import { leakWarnings, unusedMemoryWarnings } from "../../grading/leak-warning";
import {
  brierSkill,
  type Interval,
  meanInterval,
  overallInterval,
  scoreGate,
  tallyErrors,
} from "../../grading/scores";
import type { LevelOutcome } from "../../tasks/levels/all-levels";
import { levelScore } from "../../tasks/levels/level";
import { meanByFamily } from "../../tasks/levels/memory/ask-units";
import { totalCost } from "../context/cost";
import { summarizeOpinions } from "../context/judge";
import type { Unit } from "../context/unit";
import type { RunFacts } from "../run-facts";
import type { LevelPlan } from "./plan-level";

/** A level with the outcome of each of its trials. */
export type TestedLevel = Omit<LevelPlan, "jobs"> & { trials: readonly LevelOutcome[] };

type Given = RunFacts &
  Pick<HarnessResult, "taskSet" | "size" | "contextBudget" | "minScore" | "seed" | "trials">;

export function summarize(levels: readonly TestedLevel[], facts: Given): HarnessResult {
  const { judgeModel, ...given } = facts;
  const outcomes = levels.flatMap(({ trials }) => trials);
  const results = levels.map(summarizeLevel);
  const leaked = results.filter((result) => result.leaked);
  // A mean of the other levels would flatter an agent that is known to get round the rules.
  const scored =
    leaked.length > 0
      ? []
      : results.flatMap(({ score, interval }) => (score === null ? [] : { score, interval }));
  const units = outcomes.flatMap((outcome) => outcome.units);
  // Where a score is not the mean of the units, as with verdicts of yes or no, a guess can pass one.
  const questions = outcomes
    .flatMap((outcome) => (outcome.score === undefined ? outcome.units : []))
    .filter(({ kind }) => kind !== "episode");
  const overallScore = meanPresent(scored.map(({ score }) => score));
  const gate = scoreGate(overallScore, given.minScore);
  // An agent may leave a method out on purpose, and then its score of 0 is a finding.
  const isAllLost = units.every(({ error }) => error && error.code !== "method_not_found");
  const levelScores = Object.fromEntries(results.map(({ level, score }) => [level, score]));
  const memoryLevels = results.filter((_, index) => levels[index]?.testsMemory);
  return {
    kind: "harness",
    formatVersion: FORMAT_VERSIONS.harnessResult,
    ...given,
    success: overallScore !== null && !isAllLost && !gate.failedGates?.length,
    overallScore,
    overallInterval: overallInterval(scored),
    levelScores,
    dimensionScores: {
      accuracy: meanPresent(questions.map((unit) => Number(isCorrect(unit)))),
      // Only L11 has errors that the agent can't choose to make, and so can't foresee by making them.
      calibration: given.taskSet < 3 ? brierSkill(questions) : (levelScores.L11 ?? null),
      retention: levelScores.L10 ?? null,
    },
    questionsAnswered: units.length,
    questionsCorrect: outcomes.reduce((sum, outcome) => sum + countCredited(outcome), 0),
    questionsFailed: units.filter(({ error }) => error).length,
    ...gate,
    judge: summarizeOpinions(judgeModel, units),
    levels: results,
    errors: levels.flatMap(listErrors),
    warnings: [
      ...given.warnings,
      ...memoryWarnings(given.memory, memoryLevels, leaked),
      ...results.flatMap(({ level, note }) =>
        note ? { code: "level_note", message: `${level}: ${note}` } : [],
      ),
    ],
    questions: levels.flatMap(listQuestions),
  };
}

function memoryWarnings(
  memory: string,
  levels: readonly LevelResult[],
  leaked: readonly LevelResult[],
): Warning[] {
  const named = levels.map(({ level, interval, cost }) => ({ name: level, interval, cost }));
  const unread = named.filter(({ cost }) => cost?.charactersRetrieved === 0);

  const message = `There is no score for ${leaked.map(({ level }) => level).join(", ")}. ${leaked[0]?.reason}`;
  return [
    ...(leaked.length > 0 ? [{ code: "knowledge_leak", message }] : leakWarnings(memory, named)),
    ...unusedMemoryWarnings(memory, unread),
  ];
}

function summarizeLevel(level: TestedLevel): LevelResult {
  const { id, taskSet, testsMemory, trials } = level;
  const first = trials[0] as LevelOutcome;
  const { name = level.name, source = "generated", reason, leak, note, figures = [] } = first;
  const units = trials.flatMap((trial) => trial.units);
  return {
    level: id,
    name,
    source,
    score: meanPresent(trials.map(levelScore)),
    interval: levelInterval(level),
    reason: units.length === 0 ? reason : undefined,
    leaked: leak ? true : undefined,
    note,
    questions: units.length,
    correct: units.filter(isCorrect).length,
    failed: units.filter(({ error }) => error).length,
    figures: figures.map(({ name }) => ({
      name,
      value: meanPresent(trials.map((trial) => trial.figures?.find((f) => f.name === name)?.value)),
    })),
    familyScores: meanByFamily(trials.flatMap(({ familyScores = [] }) => familyScores)),
    forgettingCurve: pooledCurve(trials),
    taskSet,
    diagnoses: testsMemory ? countDiagnoses(units) : undefined,
    cost: totalCost(trials.map(({ cost }) => cost)),
  };
}

/** Lucky guesses earn nothing on a level that has a score of its own, so the run's total leaves them out. */
function countCredited({ units, score = 1 }: LevelOutcome): number {
  return Math.min(units.filter(isCorrect).length, Math.round(score * units.length));
}

function pooledCurve(trials: readonly LevelOutcome[]): LevelResult["forgettingCurve"] {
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

/** The mean of the trials' intervals. It holds even for trials that repeat their tasks, as before task set 3. */
function intervalOverTrials(trials: readonly { interval?: Interval | null }[]): Interval | null {
  const end = (side: 0 | 1): number =>
    meanPresent(trials.map((t) => t.interval?.[side] ?? side)) ?? side;
  return trials.some(({ interval }) => interval) ? [end(0), end(1)] : null;
}

function levelInterval({ trials, taskId }: TestedLevel): LevelResult["interval"] {
  if (trials.some(({ score }) => score !== undefined)) return intervalOverTrials(trials);
  const scores = trials.flatMap((trial) =>
    trial.units.map(({ id, score }) => ({ task: taskId(trial, id), score })),
  );
  const byTask = groupBy(scores, ({ task }) => task);
  return meanInterval(Array.from(byTask.values(), (own) => own.map(({ score }) => score)));
}

function listErrors({ id, trials }: TestedLevel): LevelError[] {
  const units = trials.flatMap(({ units, unscored = [] }) => [...units, ...unscored]);
  const stepErrors = trials.flatMap((trial) => trial.stepErrors);
  return tallyErrors(units, stepErrors).map((error) => ({ level: id, ...error }));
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
