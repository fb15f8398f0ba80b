import type { MemoryBenchmarkReport, RetrievalReport } from "@eea/core";
import {
  describeValue,
  FORMAT_VERSIONS,
  invalidOption,
  parseWith,
} from "@eea/core/internal/errors";
import { digestJson } from "@eea/runtime";
import { inProcessAgent } from "../../agents/in-process-agent";
import {
  type AgentChoice,
  createAgent,
  type HarnessExecutor,
  isExecutor,
} from "../../running/executor";
import { type ScoredRunOptions, scoredRunOptions } from "../../running/run-options";
import type { Findings, HarnessSuite, Job, JobOutcome } from "../../running/suite";
import { toRuns } from "../../running/to-runs";
import { withRun } from "../../running/with-run";
import { answerSuite } from "./answer-suite";
import { type Conversation, invalidBenchmark } from "./conversation";
import { readBenchmark, type Survey, surveyBenchmark } from "./read-benchmark";
import { hasEvidence, retrievalSuite } from "./retrieval-suite";
import { type BenchmarkFacts, summarizeAnswers, summarizeRetrieval } from "./summarize-benchmark";

export type MemoryBenchmarkOptions = ScoredRunOptions;

/** Of the `agent`, only the `memory` is used. It is never started. */
export type RetrievalOptions = Omit<ScoredRunOptions, "judge" | "contextBudget">;

/**
 * Teaches an agent each conversation of a LoCoMo, LongMemEval or custom file, and grades its answers.
 *
 * @example
 * const { score, categories } = await runMemoryBenchmark("locomo10.json", { agent: "node agent.js" });
 */
export async function runMemoryBenchmark(
  path: string,
  options: MemoryBenchmarkOptions = {},
): Promise<MemoryBenchmarkReport> {
  parseWith(scoredRunOptions, options, "runMemoryBenchmark options");
  const survey = await surveyBenchmark(path, options.signal);
  const open = survey.questions.find(({ answer }) => answer === undefined);
  if (open) {
    throw invalidBenchmark(
      `${path}: the question ${describeValue(open.question)} has no "answer". Give one, or null if the sessions don't say.`,
    );
  }
  const { contextBudget, minScore } = options;
  return runSuite(answerSuite, survey, options, (outcomes, facts) =>
    summarizeAnswers(outcomes, { ...facts, contextBudget, minScore }),
  );
}

/**
 * Measures how well a memory backend finds each question's evidence. It needs no agent and no model.
 *
 * @example
 * const { recallAtK } = await measureRetrieval("locomo10.json", { agent: { memory: "cognitive" } });
 */
export async function measureRetrieval(
  path: string,
  options: RetrievalOptions = {},
): Promise<RetrievalReport> {
  const schema = scoredRunOptions.omit({ judge: true, contextBudget: true });
  const { minScore } = parseWith(schema, options, "measureRetrieval options");
  const agent = memoryAlone(options.agent);
  const survey = await surveyBenchmark(path, options.signal);
  const skipped = survey.questions.filter((question) => !hasEvidence(question)).length;
  if (skipped === survey.questions.length) {
    throw invalidBenchmark(`${path}: no question has "evidence", so there is nothing to retrieve.`);
  }
  return runSuite(retrievalSuite, survey, { ...options, agent }, (outcomes, facts) =>
    summarizeRetrieval(outcomes, { ...facts, skipped, minScore }),
  );
}

/** An agent that has the chosen memory and no program. */
function memoryAlone(choice: AgentChoice | undefined): AgentChoice {
  const memory = isExecutor(choice) ? undefined : createAgent(choice).memory;
  const name = memory?.name ?? (choice as HarnessExecutor).settings.memory;
  if (name === "folder")
    throw invalidOption(
      "A memory folder has no search of its own, so retrieval can't be measured on it.",
    );
  return memory ? { ...inProcessAgent(() => ({}), { name }), memory } : (choice as HarnessExecutor);
}

/** A job for each conversation, which is read from the file only when its turn comes. */
function runSuite<Found extends Findings, Report extends object>(
  suite: HarnessSuite<Conversation, Found>,
  { path, benchmark, conversations, digest }: Survey,
  options: ScoredRunOptions,
  summarize: (outcomes: JobOutcome<Found>[], facts: BenchmarkFacts) => Report,
): Promise<Report> {
  const digests: string[] = [];
  async function* jobs(): AsyncGenerator<Job<Conversation>> {
    for await (const spec of readBenchmark(path)) {
      const count = digests.push(digestJson(spec).slice(0, 8));
      yield { name: `conversation-${count}`, seed: "", spec };
    }
  }
  const plan = { suite, settings: { file: digest }, inputs: [path] };
  return withRun(plan, options, async ({ store }, runJobs) => {
    const { outcomes, facts } = await runJobs(jobs(), conversations);
    // A score by a judge is not comparable with one by F1, so the two are never paired.
    const isJudged = suite.name === answerSuite.name && benchmark !== "locomo";
    const scoring = isJudged && facts.judgeModel ? "judged" : suite.name;
    const runs = outcomes.flatMap((outcome, index) =>
      toRuns(outcome, ({ id }) => `${benchmark}/${digests[index]}/${id}+${scoring}`, {
        suite: suite.name,
      }),
    );
    const head = { formatVersion: FORMAT_VERSIONS.report, benchmark, conversations };
    const report = summarize(outcomes, { ...head, ...facts });
    await store?.write(report, runs);
    return report;
  });
}
