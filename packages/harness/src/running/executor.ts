import type { Model } from "@eea/core";
import { invalidOption } from "@eea/core/internal/errors";
import { resolveModel } from "@eea/models";
import type { AgentUnderTest } from "../agents/agent-under-test";
import type { AgentOptions } from "../agents/process/agent-options";
import { AgentSubprocess } from "../agents/process/agent-subprocess";
import { findFaults, type MemoryFault } from "../memory/find-faults";
import { type ContextOptions, LevelContext } from "./context/level-context";
import { checkStarts } from "./context/session";
import type { Findings, HarnessSuite, Job, JobOutcome } from "./suite";

/** An agent that runs on this machine: a command, a module's path, the options of an `AgentSubprocess`, or one. */
type LocalAgent = string | URL | AgentOptions | AgentUnderTest;

/** The command line also passes the executor of a queue, whose members are no part of the API. */
export type AgentChoice = LocalAgent | { execute: unknown };

/** What a run gives each of its jobs. */
export type JobContext = Omit<ContextOptions, "agent" | "judge" | "seed">;

/** Runs jobs on one agent, in this process or on the workers of a queue. */
export interface HarnessExecutor {
  /** What must stay the same for a run to be resumed, by the keys that its journal has. */
  readonly settings: Record<"agent" | "name" | "memory" | "isolation", string> & { judge?: string };
  /** Whether `reader` does the jobs on generated text, since a memory was named and no agent. */
  readonly choosesReader: boolean;
  /** How many jobs it takes at once, unless the run says otherwise. */
  readonly concurrency: number;
  /** Throws if every job would fail. */
  check(context: JobContext): Promise<void>;
  execute<Spec, Found extends Findings>(
    suite: HarnessSuite<Spec, Found>,
    job: Job<Spec>,
    context: JobContext,
  ): Promise<JobOutcome<Found>>;
}

/** How long a model waits for a reply unless it is told otherwise. An agent's timeout only lifts it. */
const MODEL_TIMEOUT_MS = 120_000;

export function isExecutor(choice: AgentChoice | undefined): choice is HarnessExecutor {
  return "execute" in Object(choice);
}

export function createAgent(choice: AgentChoice = {}): AgentUnderTest {
  if (typeof choice === "string" || choice instanceof URL)
    return new AgentSubprocess({ command: choice });
  return "start" in Object(choice)
    ? (choice as AgentUnderTest)
    : new AgentSubprocess(choice as AgentOptions);
}

/** Runs jobs in this process, unless the choice is an executor already. That has its own judge. */
export function createExecutor(choice?: AgentChoice, model?: Model | string): HarnessExecutor {
  if (isExecutor(choice)) return choice;
  const usual = createAgent(choice);
  // The baseline is too poor a reader for its score to depend on the memory.
  const reader = namesOnlyMemory(choice)
    ? createAgent({ ...choice, command: "reader" })
    : undefined;
  const { command, name, memory, isolation } = usual;
  const timeoutMs = Math.max(MODEL_TIMEOUT_MS, usual.timeoutMs);
  const judge = typeof model === "string" ? resolveModel(model, { timeoutMs }) : model;
  let faults: Promise<MemoryFault[] | undefined> | undefined;
  return {
    settings: { agent: command, name, memory: memory.name, isolation, judge: judge?.id },
    choosesReader: reader !== undefined,
    concurrency: 1,
    async check(context) {
      if (context.contextBudget !== undefined && memory.isFolder) {
        throw invalidOption(
          "An agent reads a memory folder by itself, so the option `contextBudget` can't limit that.",
        );
      }
      await checkStarts({ ...context, agent: usual });
      faults ??= findFaults(memory);
      await faults;
    },
    async execute(suite, { seed, spec, suitsReader }, given) {
      const agent = (suitsReader && reader) || usual;
      const context = new LevelContext({ ...given, agent, judge, seed });
      try {
        const found = await suite.run(spec, context);
        const { probes, stepErrors, cost } = context;
        const ran = {
          agentName: agent.name,
          isolation,
          judgeModel: judge?.id,
          memoryFaults: await faults,
        };
        const bundledAgent = (["baseline", "reader"] as const).find((one) => one === agent.command);
        const isChosenReader = agent === reader || undefined;
        return { ...found, ...ran, bundledAgent, isChosenReader, probes, stepErrors, cost };
      } finally {
        await context.close();
      }
    },
  };
}

function namesOnlyMemory(choice: AgentChoice | undefined): choice is AgentOptions {
  const { command, promptCommand, memory } = Object(choice) as AgentOptions;
  return memory !== undefined && command === undefined && promptCommand === undefined;
}
