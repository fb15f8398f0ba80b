import type { Model } from "@eea/core";
import { checkFormatVersion, parseWith } from "@eea/core/internal/errors";
import * as z from "zod";
import type { AgentOptions } from "./agents/process/agent-options";
import { BUILT_IN_MEMORIES } from "./memory/resolve-memory";
import { createExecutor } from "./running/executor";
import { runOptions } from "./running/run-options";
import type { HarnessSuite, JobOutcome } from "./running/suite";
import { answerSuite } from "./tasks/benchmarks/answer-suite";
import { retrievalSuite } from "./tasks/benchmarks/retrieval-suite";
import { capabilitiesSuite } from "./tasks/evaluators/capabilities/general-capability-eval";
import { longHorizonSuite } from "./tasks/evaluators/long-horizon/long-horizon-memory-eval";
import { metacognitionSuite } from "./tasks/evaluators/metacognition/metacognition-grader";
import { improveSuite } from "./tasks/evaluators/self-improve/run-long-horizon-self-improve";
import { teachingSuite } from "./tasks/evaluators/teaching/teaching-session";
import { levelSuite } from "./tasks/levels/all-levels";

/** Every suite that a worker can run. */
const SUITES: readonly HarnessSuite<unknown>[] = [
  levelSuite,
  answerSuite,
  retrievalSuite,
  capabilitiesSuite,
  improveSuite,
  longHorizonSuite,
  metacognitionSuite,
  teachingSuite,
];

/** A job with all that another machine needs to run it. Its suite checks its `spec`. */
const harnessJob = z.object({
  suite: z.enum(SUITES.map(({ name }) => name)),
  name: z.string().default(""),
  spec: z.unknown().optional(),
  seed: z.string(),
  suitsReader: z.boolean().optional(),
  timeoutMs: z.number().optional(),
  memory: z.enum(BUILT_IN_MEMORIES).optional(),
  contextBudget: runOptions.shape.contextBudget,
});

/** Runs a job from elsewhere on this machine's agent. The job is checked, so it can load no module. */
export async function runHarnessJob(
  job: unknown,
  { agent, judge }: { agent: AgentOptions; judge?: Model },
): Promise<JobOutcome> {
  const subject = "The harness job";
  checkFormatVersion("harnessJob", Object(job).formatVersion, subject);
  const { timeoutMs, memory, contextBudget, ...checked } = parseWith(
    harnessJob,
    job,
    subject,
    "invalid_job",
  );
  const suite = SUITES.find(({ name }) => name === checked.suite) as HarnessSuite<unknown>;
  const spec = parseWith(suite.spec, checked.spec, subject, "invalid_job");
  const executor = createExecutor({ ...agent, memory, timeoutMs }, judge);
  await executor.check({ contextBudget });
  return executor.execute(suite, { ...checked, spec }, { contextBudget });
}
