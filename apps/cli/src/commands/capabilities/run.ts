import { GeneralCapabilityEval } from "@eea/harness";
import { evaluate } from "../harness/evaluate";
import type { EvaluatorFlags } from "../harness/evaluator-flags";

export function runCapabilities(flags: EvaluatorFlags): Promise<void> {
  const evaluator = new GeneralCapabilityEval({ seed: flags.seed });
  return evaluate(flags, "task", (agent, options) => evaluator.run(agent, options));
}
