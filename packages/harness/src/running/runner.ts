import { randomUUID } from "node:crypto";
import { resolve } from "node:path";
import type { AgentRun, Model } from "@eea/core";
import { mapConcurrently } from "@eea/core/internal/concurrency";
import { describeValue, FORMAT_VERSIONS, InputError } from "@eea/core/internal/errors";
import type { JsonObject } from "@eea/core/internal/json";
import type { AgentUnderTest } from "../agents/agent-under-test";
import { BUILT_IN_MEMORIES } from "../memory/resolve-memory";
import { checkStarts } from "./context/check-starts";
import { OutputFolder } from "./output-folder";
import { isRemote } from "./remote-agent";
import type { RunOptions } from "./run-options";
import { type Findings, type Job, type JobOutcome, runJob, type Suite } from "./suite";

export interface RunnerOptions<Start> extends RunOptions {
  agent: AgentUnderTest;
  judge?: Model;
  concurrency?: number;
  /** What chooses the tasks. It must match for a run to be resumed. */
  settings: JsonObject;
  /** Files that hold the answers, which a sandboxed agent must not see. */
  inputs?: readonly string[];
  /** Gets what a resumed run must take from the journal, such as the articles of a live feed. */
  start(signal: AbortSignal): Start | Promise<Start>;
}

export type Beginning<Start> = Start & { runId: string; timestamp: string };

export interface RunProgress {
  /** The questions and episodes finished so far. */
  questions: number;
  /** The jobs finished so far. */
  done: number;
}

/** Locks the output folder, makes sure that the agent can start, and provides a runner. */
export async function withRunner<Start, Result>(
  options: RunnerOptions<Start>,
  body: (runner: Runner<Start>) => Promise<Result>,
): Promise<Result> {
  checkOptions(options);
  const { agent, judge, contextBudget, outputDir, resume = false, inputs = [] } = options;
  const settings = {
    agent: agent.command,
    name: agent.name,
    memory: agent.memory.name,
    isolation: agent.isolation,
    // A remote agent's command identifies its judge too.
    judge: isRemote(agent) ? undefined : judge?.id,
    context_budget: contextBudget,
    ...options.settings,
  };
  const folder = outputDir ? await OutputFolder.open(outputDir, settings, resume) : undefined;
  try {
    const signal = AbortSignal.any(
      [options.signal, folder?.lockLost].filter((one) => one !== undefined),
    );
    const hidden = [...inputs.map((path) => resolve(path)), ...(folder ? [folder.path] : [])];
    const begun = folder?.journal.get("beginning") as Beginning<Start> | undefined;
    const beginning = begun ?? {
      runId: randomUUID(),
      timestamp: new Date().toISOString(),
      ...(await options.start(signal)),
    };
    if (!isRemote(agent)) await checkStarts({ agent, hidden, signal, contextBudget });
    if (!begun) folder?.journal.set("beginning", beginning);
    return await body(new Runner({ ...options, signal, inputs: hidden }, beginning, folder));
  } finally {
    await folder?.close();
  }
}

/** Runs the jobs of any suite, here or remotely, and keeps each outcome in the journal. */
export class Runner<Start> {
  readonly beginning: Beginning<Start>;
  readonly folder: OutputFolder | undefined;
  readonly #options: RunnerOptions<Start>;

  constructor(options: RunnerOptions<Start>, beginning: Beginning<Start>, folder?: OutputFolder) {
    this.#options = options;
    this.beginning = beginning;
    this.folder = folder;
  }

  /** Returns the outcomes in the order of the jobs. The first failure stops them all. */
  run<Spec, Found extends Findings>(
    suite: Suite<Spec, Found>,
    jobs: Iterable<Job<Spec>> | AsyncIterable<Job<Spec>>,
    onProgress?: (progress: RunProgress, spec: Spec) => void,
  ): Promise<JobOutcome<Found>[]> {
    const {
      agent,
      judge,
      contextBudget,
      inputs: hidden,
      onUnit,
      signal,
      concurrency = 1,
    } = this.#options;
    const { folder } = this;
    const { runId } = this.beginning;
    const progress = { questions: 0, done: 0 };

    return mapConcurrently(jobs, { concurrency, signal }, async (job, signal) => {
      const report = (): void => onProgress?.({ ...progress }, job.spec);
      const count: RunOptions["onUnit"] = (unit) => {
        progress.questions++;
        onUnit?.(unit);
        report();
      };
      report();
      let outcome = folder?.journal.get(job.name) as JobOutcome<Found> | undefined;
      const isNew = outcome === undefined;
      if (isRemote(agent)) {
        const { timeoutMs, memory } = agent;
        const formatVersion = FORMAT_VERSIONS.harnessJob;
        const sent = {
          ...job,
          formatVersion,
          suite: suite.name,
          timeoutMs,
          memory: memory.name,
          contextBudget,
        };
        outcome ??= (await agent.execute(sent, signal, runId)) as JobOutcome<Found>;
      }
      for (const unit of outcome?.units ?? []) count(unit);
      outcome ??= await runJob(suite, job, {
        agent,
        judge,
        contextBudget,
        hidden,
        signal,
        identity: `${runId}/${job.name}`,
        journal: folder?.journalOf(job.name),
        log: folder?.log(job.name),
        onUnit: count,
      });
      if (isNew) folder?.finishJob(job.name, outcome);
      progress.done++;
      report();
      return outcome;
    });
  }

  write<Report extends object>(report: Report, runs: readonly AgentRun[]): Report {
    this.folder?.write(report, runs);
    return report;
  }
}

function checkOptions({ agent, resume, outputDir, contextBudget }: RunnerOptions<unknown>): void {
  const refuse = (message: string): never => {
    throw new InputError("invalid_option", message);
  };
  if (typeof agent?.start !== "function") {
    refuse(
      `expected an agent, as in new AgentSubprocess({ command }), found ${describeValue(agent)}`,
    );
  }
  if (resume && !outputDir) refuse("To resume a run, name its folder with --output-dir.");
  if (isRemote(agent) && !BUILT_IN_MEMORIES.includes(agent.memory.name)) {
    refuse(`On a queue, the memory must be one of ${BUILT_IN_MEMORIES.join(", ")}.`);
  }
  if (contextBudget !== undefined && agent.memory.isFolder) {
    refuse("--context-budget can't limit --memory folder, since the agent reads its own files.");
  }
}
