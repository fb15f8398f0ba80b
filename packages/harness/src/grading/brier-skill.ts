import { mean } from "@eea/core/internal/numeric";
import type { Unit } from "../running/context/unit";

/**
 * The Brier skill score of the answers that came with a confidence: 1 − Brier / (p(1 − p)), where p
 * is the share that were right. It is 1 for perfect foresight, 0 for always stating p, and below 0
 * for worse. It is `null` unless some were right and some wrong.
 *
 * Results before task set 3 give this as their calibration. Later ones don't, since an agent can
 * earn full marks by being wrong on purpose and saying so.
 */
export function brierSkill(units: readonly Unit[]): number | null {
  const forecasts = units.flatMap(({ confidence, answer, score }) =>
    confidence === undefined || answer === null ? [] : { confidence, right: Number(score === 1) },
  );
  const rate = mean(forecasts.map(({ right }) => right));
  const brier = mean(forecasts.map(({ confidence, right }) => (confidence - right) ** 2));
  return rate && rate < 1 && brier !== null ? 1 - brier / (rate * (1 - rate)) : null;
}
