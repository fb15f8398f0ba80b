import { plural } from "@eea/core/internal";
import {
  AgentSubprocess,
  MetacognitionGrader,
  type RunOptions,
  runLongHorizonSelfImprove,
  TeachingSession,
} from "@eea/harness";
import { resolveModel } from "@eea/models";
import { chooseFormat, printReport } from "../../terminal/output";
import { progressBar } from "../../terminal/progress";
import { agentOptions } from "../harness/agent-flags";
import {
  EVALUATOR_FORMATS,
  type EvaluatorFlags,
  type ImproveFlags,
  type TeachingFlags,
} from "./define";

export function runTeaching(flags: TeachingFlags): Promise<void> {
  const { subject, studentLevel, maxTurns, judgeModel, seed } = flags;
  const model = judgeModel === undefined ? undefined : resolveModel(judgeModel);
  const session = new TeachingSession({ subject, studentLevel, maxTurns, model, seed });
  return evaluate(flags, "lesson", (agent, options) => session.run(agent, options));
}

export function runImprove(flags: ImproveFlags): Promise<void> {
  const { iterations, seed } = flags;
  return evaluate(flags, "question", (agent, options) =>
    runLongHorizonSelfImprove({ agent, iterations, seed, ...options }),
  );
}

export function runMetacognition(flags: EvaluatorFlags): Promise<void> {
  const grader = new MetacognitionGrader({ seed: flags.seed });
  return evaluate(flags, "question", (agent, options) => grader.run(agent, options));
}

/** @param unit What the progress line counts. */
async function evaluate(
  flags: EvaluatorFlags,
  unit: string,
  run: (agent: AgentSubprocess, options: RunOptions) => Promise<object>,
): Promise<void> {
  const format = await chooseFormat(flags, [], EVALUATOR_FORMATS);
  const advance = progressBar("Testing:");
  let done = 0;
  const report = await run(new AgentSubprocess(agentOptions(flags)), {
    onUnit: () => advance(null, `${plural(++done, unit)} done`),
  });
  await printReport(report, flags, { format });
}
