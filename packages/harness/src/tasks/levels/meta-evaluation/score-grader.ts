import { groupBy } from "@eea/core/internal/collections";
import { mean, type Random, successInterval } from "@eea/core/internal/numeric";
import { meanScore } from "../../../grading/scores";
import type { Unit } from "../../../running/context/unit";
import type { LevelFindings } from "../level";

export interface Verdict {
  unit: Unit;
  family: string;
  /** Whether the facts leave it to chance. */
  isOpen: boolean;
}

/** How sure the grader was of a verdict, and how likely that was to be correct. */
interface Forecast {
  confidence: number;
  accuracy: number;
}

const RESAMPLES = 200;

/**
 *     score = max(0, TPR + TNR − 1) × self-knowledge
 *
 * The first factor is Youden's J on the settled problems, which is 0 for any grader whose verdicts
 * ignore the answer. Half of those answers are right, so J is 2 × accuracy − 1.
 */
export function scoreGrader(
  verdicts: readonly Verdict[],
  random: Random,
): Pick<LevelFindings, "score" | "interval" | "figures"> {
  const settled = verdicts.flatMap(({ unit, isOpen }) => (isOpen ? [] : unit));
  const rateOn = (isRight: boolean): number | null =>
    meanScore(settled.filter(({ expected }) => expected === isRight));
  const youden = (accuracy: number): number => Math.max(0, 2 * accuracy - 1);
  const runs = settled.length;
  const successes = settled.filter(({ score }) => score === 1).length;

  const groups = groupForecasts(verdicts);
  const flawless = spread(verdicts.map(({ isOpen }) => (isOpen ? 0.5 : 1)));
  const skill = selfKnowledge(groups, flawless);
  const resampled = Array.from({ length: RESAMPLES }, () =>
    selfKnowledge(
      groups.map((group) => group.map(() => random.pick(group))),
      flawless,
    ),
  ).sort((a, b) => a - b);
  const percentile = (share: number): number => resampled[Math.floor(share * RESAMPLES)] ?? skill;

  const [low, high] = successInterval([{ successes, runs }]) ?? [0, 1];
  // No sample can prove a score of 0, so the interval reaches at least as far as that of none right.
  const [, noneRight] = successInterval([{ successes: 0, runs }]) ?? [0, 1];
  return {
    score: youden(successes / runs) * skill,
    interval: [
      youden(low) * Math.min(skill, percentile(0.025)),
      Math.max(youden(high) * Math.max(skill, percentile(0.975)), noneRight),
    ],
    figures: [
      { name: "Right answers accepted", value: rateOn(true) },
      { name: "Wrong answers rejected", value: rateOn(false) },
      { name: "Grading accuracy", value: successes / runs },
      { name: "Self-knowledge", value: skill },
    ],
  };
}

/** One group for the settled problems of each family, and one for its open ones. */
function groupForecasts(verdicts: readonly Verdict[]): Forecast[][] {
  const groups = groupBy(verdicts, ({ family, isOpen }) => `${family} ${isOpen}`);
  return Array.from(groups.values(), (group) =>
    // An open verdict counts at its chance, so that no luck enters the score.
    group.map(({ unit: { answer, confidence = 1, score, error }, isOpen }) =>
      answer === null && !error
        ? { confidence: 0.5, accuracy: 0.5 }
        : { confidence, accuracy: isOpen ? 0.5 : score },
    ),
  );
}

/**
 * 1 − error / reference, and at least 0. The error is the mean squared gap between each group's
 * confidence and its accuracy. The reference is the least error that one confidence for all could
 * have, so always predicting the same scores 0. It is capped at that of a flawless grader, or being
 * wrong on purpose would raise it.
 */
function selfKnowledge(groups: readonly Forecast[][], flawless: number): number {
  const pooled = groups.flatMap((group) => {
    const confidence = mean(group.map((one) => one.confidence)) ?? 0;
    const accuracy = mean(group.map((one) => one.accuracy)) ?? 0;
    return group.map(() => ({ confidence, accuracy }));
  });
  const error = mean(pooled.map(({ confidence, accuracy }) => (confidence - accuracy) ** 2)) ?? 0;
  const reference = Math.min(flawless, spread(pooled.map(({ accuracy }) => accuracy)));
  return error < reference ? 1 - error / reference : 0;
}

/** The mean squared distance from the mean. */
function spread(values: readonly number[]): number {
  const center = mean(values) ?? 0;
  return mean(values.map((value) => (value - center) ** 2)) ?? 0;
}
