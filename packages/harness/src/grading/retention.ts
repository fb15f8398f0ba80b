import type { LongHorizonReport, Retention } from "@eea/core";
import { successInterval } from "@eea/core/internal/numeric";

/** One graded question. Questions on one `topic` are not independent. */
interface Outcome {
  topic: number;
  age: number;
  score: number;
}

export function measureRetention(outcomes: readonly Outcome[]): Retention {
  const topics = new Map<number, { successes: number; runs: number }>();
  for (const { topic, score } of outcomes) {
    const { successes = 0, runs = 0 } = topics.get(topic) ?? {};
    topics.set(topic, { successes: successes + score, runs: runs + 1 });
  }
  const questions = outcomes.length;
  const correct = outcomes.filter(({ score }) => score === 1).length;
  return {
    questions,
    correct,
    retentionRate: questions > 0 ? correct / questions : null,
    interval: successInterval([...topics.values()]),
  };
}

/**
 * Retention by age, in bands that double: with a first band of 100 turns, ages 0 to 99, 100 to 199,
 * 200 to 399, and so on. Old ages can be asked at few checkpoints, and need the wider bands.
 */
export function forgettingCurve(
  outcomes: readonly Outcome[],
  firstBand: number,
  totalTurns: number,
): LongHorizonReport["forgettingCurve"] {
  const curve = [];
  for (let from = 0; from < totalTurns; from = Math.max(firstBand, 2 * from)) {
    const maxAge = Math.min(totalTurns, Math.max(firstBand, 2 * from)) - 1;
    const band = outcomes.filter(({ age }) => age >= from && age <= maxAge);
    curve.push({ minAge: from, maxAge, ...measureRetention(band) });
  }
  return curve;
}
