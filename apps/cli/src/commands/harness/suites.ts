import type { AgentCost, Report } from "@eea/core";
import {
  type AgentChoice,
  GeneralCapabilityEval,
  LongHorizonMemoryEval,
  MetacognitionGrader,
  measureRetrieval,
  type RunOptions,
  runHarness,
  runLongHorizonSelfImprove,
  runMemoryBenchmark,
  TeachingSession,
} from "@eea/harness";
import type { HarnessFlags } from "./flags";

type RunSuite = (
  flags: HarnessFlags & { file: string },
  agent: AgentChoice,
  options: RunOptions,
) => Promise<Report & { cost?: AgentCost }>;

/** The library call of each suite. */
export const SUITES: Readonly<Record<string, RunSuite>> = {
  levels(flags, agent, options) {
    const { news, levels, seed, size, trials, concurrency, minScore, judgeModel: judge } = flags;
    const tasks = { news, levels, seed, size, trials };
    return runHarness({ ...options, ...tasks, agent, judge, concurrency, minScore });
  },
  benchmark: ({ file, concurrency, minScore, judgeModel: judge }, agent, options) =>
    runMemoryBenchmark(file, { ...options, agent, judge, concurrency, minScore }),
  retrieval: ({ file, concurrency, minScore }, agent, { contextBudget, ...options }) =>
    measureRetrieval(file, { ...options, agent, concurrency, minScore }),
  "long-horizon"({ turns: totalTurns, checkpointInterval, categories, seed }, agent, options) {
    const settings = { totalTurns, checkpointInterval, categories, seed };
    return new LongHorizonMemoryEval(settings).run(agent, options);
  },
  teaching: ({ subject, studentLevel, maxTurns, judgeModel: model, seed }, agent, options) =>
    new TeachingSession({ subject, studentLevel, maxTurns, model, seed }).run(agent, options),
  improve: ({ iterations, seed }, agent, options) =>
    runLongHorizonSelfImprove({ ...options, agent, iterations, seed }),
  metacognition: ({ seed }, agent, options) =>
    new MetacognitionGrader({ seed }).run(agent, options),
  capabilities: ({ seed }, agent, options) =>
    new GeneralCapabilityEval({ seed }).run(agent, options),
};
