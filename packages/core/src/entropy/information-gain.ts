import { invalidField, readWeights } from "../run/fields";
import type { AgentRun, Weights } from "../run/types";
import { entropyTerm } from "./shannon-entropy";

/**
 * How much uncertainty was removed, in bits: H(before) − H(after). Each argument weighs the
 * hypotheses, in any scale. The gain is negative if the agent grew less sure. It says nothing of
 * being right: certainty in a wrong answer gains as much.
 *
 * @example
 * informationGain([1, 1, 1, 1], [1, 1, 0, 0]); // 1: four candidates became two
 */
export function informationGain(before: Weights, after: Weights): number {
  return entropyOfWeights(required(before, "before")) - entropyOfWeights(required(after, "after"));
}

/** The gain of a run, or `undefined` unless it has both `before` and `after`. */
export function measureGain({ before, after }: AgentRun): number | undefined {
  return before && after ? entropyOfWeights(before) - entropyOfWeights(after) : undefined;
}

function entropyOfWeights(weights: Weights): number {
  const byHypothesis = weights as Readonly<Record<string, number>>;
  let total = 0;
  let bits = 0;
  for (const key in byHypothesis) total += byHypothesis[key] as number;
  for (const key in byHypothesis) bits += entropyTerm((byHypothesis[key] as number) / total);
  return bits;
}

function required(value: unknown, field: string): Weights {
  const weights = readWeights(value, field);
  if (weights === undefined) throw invalidField(field, "at least one weight", value);
  return weights;
}
