/**
 * Reads the trials in a journal of release 0.1.0, which recorded no outcome for a trial and rebuilt
 * it by generating the tasks again. The sizes and formulas here describe that release, so they never
 * change.
 */
import type { LevelId } from "@eea/core";
import { successInterval } from "@eea/core/internal/numeric";
import { forgettingCurve } from "../../grading/retention";
import { meanScore } from "../../grading/scores";
import type { StepResult, Unit } from "../../running/context/level-context";
import type { LevelOutcome } from "./all-levels";
import type { LevelFindings } from "./level";
import { meanByFamily } from "./memory/ask-units";

const QUIZ_UNITS = 48;
const OTHER_UNITS: Partial<Record<LevelId, number>> = { L6: 12, L8: 24, L10: 60, L11: 240 };
const TURNS = 1000;

/** The trial, if all its units are in the journal. Its probes' questions are not, so the probes are left out. */
export function recoverOutcome(
  level: LevelId,
  steps: ReadonlyMap<string, unknown>,
): Partial<LevelOutcome> | undefined {
  const units = [...steps].flatMap(([key, value]) =>
    key.startsWith("unit ") ? (value as Unit) : [],
  );
  if (units.length < (OTHER_UNITS[level] ?? QUIZ_UNITS)) return undefined;
  const rest = { probes: [], stepErrors: [] };
  if (level === "L6") return { ...rest, units };
  if (level === "L8") return { ...rest, ...withControls(units) };
  if (level !== "L11") return { ...rest, ...fromQuiz(units, level) };
  const prediction = steps.get("step prediction") as StepResult<number | null> | undefined;
  if (!prediction) return undefined;
  const stepErrors = prediction.error ? [prediction.error] : [];
  return { ...rest, stepErrors, ...fromVerdicts(units, prediction.value ?? null) };
}

function fromQuiz(asked: readonly Unit[], level: LevelId): LevelFindings {
  const number = ({ id }: Unit): number => Number(id.split("-").at(-1));
  const units = asked.toSorted((a, b) => number(a) - number(b));
  const results = units.map(({ score, metadata }, topic) => ({
    topic,
    family: String(metadata?.family),
    age: Number(metadata?.age),
    score,
  }));
  return {
    units,
    familyScores: meanByFamily(results),
    forgettingCurve: level === "L10" ? forgettingCurve(results, TURNS / 4, TURNS) : undefined,
  };
}

function withControls(all: readonly Unit[]): LevelFindings {
  const unscored = all.filter(({ id }) => id.endsWith("-no-feedback"));
  const figures = [{ name: "Without feedback", value: meanScore(unscored) }];
  return { units: all.filter((unit) => !unscored.includes(unit)), unscored, figures };
}

/** The score was Youden's J × (1 − |predicted accuracy − accuracy|), and the interval its range. */
function fromVerdicts(units: Unit[], predicted: number | null): LevelFindings {
  const scoreAt = (accuracy: number): number =>
    predicted === null ? 0 : Math.max(0, 2 * accuracy - 1) * (1 - Math.abs(predicted - accuracy));
  const runs = units.length;
  const successes = units.filter(({ score }) => score === 1).length;
  const [low, high] = successInterval([{ successes, runs }]) ?? [0, 1];
  const peaks = predicted === null ? [] : [predicted, (3 + 2 * predicted) / 4];
  const scores = [low, high, ...peaks.filter((peak) => low < peak && peak < high)].map(scoreAt);
  const [, noneRight] = successInterval([{ successes: 0, runs }]) ?? [0, 1];
  const best = Math.max(...scores, noneRight, predicted === null ? 2 * high - 1 : 0);
  return {
    units,
    score: scoreAt(successes / runs),
    interval: [Math.min(...scores), best],
    figures: [
      { name: "Right answers accepted", value: meanScore(units.filter((unit) => unit.expected)) },
      { name: "Wrong answers rejected", value: meanScore(units.filter((unit) => !unit.expected)) },
      { name: "Grading accuracy", value: successes / runs },
      { name: "Predicted accuracy", value: predicted },
    ],
  };
}
