import { mean } from "@eea/core/internal/numeric";
import type { Unit } from "../running/context/level-context";

/**
 * The Brier skill score of the answers that came with a confidence: 1 − Brier / (p(1 − p)), where p
 * is the share that were right. It is 1 for perfect foresight, 0 for always stating p, and below 0
 * for worse. Plain Brier would give full marks for being always wrong and saying so.
 *
 * Answers that are less confident than every right one are left out, as abstentions are: nothing
 * tells them from answers that were wrong on purpose, which would otherwise earn full marks.
 *
 * `null` unless some of the rest were right and some wrong, since there is then nothing to tell apart.
 */
export function brierSkill(units: readonly Unit[]): number | null {
  const stated = units.flatMap(({ confidence, answer, score }) =>
    confidence === undefined || answer === null ? [] : { confidence, right: Number(score === 1) },
  );
  const floor = stated.reduce(
    (least, { confidence, right }) => (right ? Math.min(least, confidence) : least),
    1,
  );
  const forecasts = stated.filter(({ confidence }) => confidence >= floor);
  const rate = mean(forecasts.map(({ right }) => right));
  const brier = mean(forecasts.map(({ confidence, right }) => (confidence - right) ** 2));
  return rate && rate < 1 && brier !== null ? 1 - brier / (rate * (1 - rate)) : null;
}
