import type { AgentCost, MemoryCategory, Report, StudentLevel, TaskSize } from "@eea/core";
import {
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
import type { AgentChoice } from "@eea/harness/internal";
import type { OutputFlags } from "../../options/output";
import type { AgentFlags } from "./agent-flags";

/** The flags of all the `eea harness` commands. Each command has some of them. */
export interface HarnessFlags extends AgentFlags, OutputFlags {
  seed?: number;
  contextBudget?: number;
  outputDir?: string;
  resume?: boolean;
  queue?: string;
  judgeModel?: string;
  concurrency?: number;
  minScore?: number;
  dryRun?: boolean;
  news?: string[];
  levels?: string[];
  size?: TaskSize;
  trials?: number;
  retrievalOnly?: boolean;
  turns?: number;
  checkpointInterval?: number;
  categories?: MemoryCategory[];
  subject?: string;
  studentLevel?: StudentLevel;
  maxTurns?: number;
  iterations?: number;
}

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
