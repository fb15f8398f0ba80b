import { setMaxListeners } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import type { HarnessResult, LevelId, Model, Warning } from "@eea/core";
import { InputError, isObject, parseWith } from "@eea/core/internal";
import pLimit from "p-limit";
import * as z from "zod";
import type { AgentUnderTest } from "../context/agent-under-test";
import type { Journal } from "../context/live-context";
import { checkStarts } from "../context/with-context";
import { BUILT_IN_MEMORIES } from "../memory/resolve-memory";
import { collectNews } from "../news/collect-news";
import type { NewsArticle } from "../news/news-article";
import { type AgentOptions, AgentSubprocess } from "../process/agent-subprocess";
import { contentId } from "../protocol/content-id";
import { type HarnessJob, type JobOutcome, levelOf, runTrial } from "./job";
import { onDisk } from "./on-disk";
import { OutputFolder } from "./output-folder";
import { selectLevels } from "./select-levels";
import { summarize } from "./summarize";
import { taskIds, toRuns } from "./to-runs";

export interface HarnessOptions {
  /** A command, the options of an `AgentSubprocess`, or one. The default is the baseline. */
  agent?: string | AgentOptions | AgentUnderTest;
  /** Files or URLs of articles, from which L1 to L4 are then built. */
  news?: string | readonly string[];
  /** As in `"L1-L5,L10"` or `["L1", "L10"]`. The default is all twelve. */
  levels?: string | readonly string[];
  /** The default is 1. */
  seed?: number;
  /** How many times the same tasks are set. The default is 1. */
  trials?: number;
  /** Takes `result.json`, `runs.jsonl`, the journal and the logs. Without it, nothing is written. */
  outputDir?: string;
  /** Goes on with the run in `outputDir`, if there is one. */
  resume?: boolean;
  /** How many levels or trials run at once. The default is 1. */
  concurrency?: number;
  /** Gives a second opinion on answers in prose. It never changes a score. */
  judge?: Model;
  signal?: AbortSignal;
  onProgress?(progress: HarnessProgress): void;
}

export interface HarnessProgress {
  /** The level that last moved. */
  level: LevelId;
  /** The questions and episodes finished so far. */
  questions: number;
  /** Finished trials of levels, out of `total`. */
  done: number;
  total: number;
}

/** Runs a job somewhere else. It should stop when the signal aborts. */
export type JobExecutor = (job: HarnessJob, signal: AbortSignal) => Promise<JobOutcome>;

/** What a resumed run takes from the journal, since the clock and a live feed move on. */
interface Beginning {
  timestamp: string;
  articles?: NewsArticle[];
  warnings: Warning[];
}

const list = z.union([z.string(), z.array(z.string())]);
const harnessOptions = z.strictObject({
  agent: z.unknown().optional(),
  news: list.default([]).transform((sources) => [sources].flat()),
  levels: list.optional(),
  seed: z.int().default(1),
  trials: z.int().min(1).max(1000).default(1),
  outputDir: z.string().min(1).optional(),
  resume: z.boolean().default(false),
  concurrency: z.int().min(1).default(1),
  judge: z
    .custom<Model>((judge) => isObject(judge) && "generate" in judge, "expected a Model")
    .optional(),
  signal: z.instanceof(AbortSignal).optional(),
  onProgress: z.function().optional(),
});

/**
 * Tests an agent on the levels: collect, quiz, learn, test, grade and report. Learning and testing
 * happen in different processes, so only the memory backend carries knowledge across.
 */
export function runHarness(options: HarnessOptions = {}): Promise<HarnessResult> {
  return runHarnessWith(options);
}

/** `runHarness`, with every job given to the executor if there is one. No agent then starts here. */
export async function runHarnessWith(
  options: HarnessOptions,
  executor?: JobExecutor,
): Promise<HarnessResult> {
  const settings = parseWith(harnessOptions, options, "runHarness options");
  const { news, seed, trials, outputDir, resume, judge, signal } = settings;
  const agent = agentOf(options.agent);
  const memory = agent.memory.name;
  const levels = selectLevels(settings.levels);
  if (resume && !outputDir) throw invalid("To resume a run, name its folder with --output-dir.");
  if (executor && !BUILT_IN_MEMORIES.includes(memory)) {
    throw invalid(`On a queue, the memory must be one of ${BUILT_IN_MEMORIES.join(", ")}.`);
  }

  const identity = {
    agent: agent.command,
    name: agent.name,
    memory,
    isolation: agent.isolation,
    judge: judge?.id,
    levels: levels.map(({ id }) => id).join(),
    news: news.map(fingerprint),
    seed,
    trials,
  };
  const folder = outputDir ? new OutputFolder(outputDir, identity, resume) : undefined;
  const journal: Journal = folder?.journal ?? new Map();
  const hidden = [...news.map((source) => resolve(source)), ...(folder ? [folder.path] : [])];

  const begun = journal.get("beginning") as Beginning | undefined;
  const beginning = begun ?? (await begin(news, signal));
  const { timestamp, articles, warnings } = beginning;
  if (!executor) await checkStarts({ agent, hidden, signal });
  if (!begun) journal.set("beginning", beginning);

  const { timeoutMs } = agent;
  const jobs = levels.flatMap(({ id: level }) =>
    Array.from({ length: trials }, (_, index): HarnessJob => {
      return { formatVersion: 1, seed, level, trial: index + 1, articles, timeoutMs, memory };
    }),
  );
  const progress = { questions: 0, done: 0, total: jobs.length };
  const outcomes = await mapJobs(jobs, settings, async (job, signal) => {
    const { level, trial } = job;
    const name = `${level}-trial-${trial}`;
    const advance = (questions: number, done = 0): void => {
      progress.questions += questions;
      progress.done += done;
      options.onProgress?.({ level, ...progress });
    };
    advance(0);
    let outcome = journal.get(name) as JobOutcome | undefined;
    if (!outcome && executor) {
      outcome = await executor(job, signal);
      journal.set(name, outcome);
    }
    if (outcome) advance(outcome.units.length);
    outcome ??= await runTrial(levelOf(level), trial, {
      agent,
      seed,
      articles,
      judge,
      hidden,
      signal,
      journal: within(journal, name),
      log: folder?.log(name),
      onUnit: () => advance(1),
    });
    advance(0, 1);
    return outcome;
  });

  const names = new Set(outcomes.map(({ agentName }) => agentName));
  const agentName = [...names].join(" + ");
  const taskIdOf = taskIds({ seed, articles });
  const given = { agentName, timestamp, seed, trials, memory, warnings };
  const result = summarize(levels, outcomes, given, taskIdOf);
  folder?.write(
    result,
    outcomes.flatMap((outcome) => toRuns(outcome, taskIdOf)),
  );
  return result;
}

function agentOf(agent: HarnessOptions["agent"] = {}): AgentUnderTest {
  if (typeof agent === "string") return new AgentSubprocess({ command: agent });
  return "start" in Object(agent)
    ? (agent as AgentUnderTest)
    : new AgentSubprocess(agent as AgentOptions);
}

async function begin(news: string[], signal?: AbortSignal): Promise<Beginning> {
  const timestamp = new Date().toISOString();
  return {
    timestamp,
    ...(news.length > 0 ? await collectNews(news, { signal }) : { warnings: [] }),
  };
}

/** A file is known by its content. A URL, whose content moves on, is known by its address. */
function fingerprint(source: string): string {
  const isFile = existsSync(source) && statSync(source).isFile();
  return contentId(isFile ? onDisk(source, () => readFileSync(source, "latin1")) : source);
}

function within(journal: Journal, name: string): Journal {
  return {
    get: (key) => journal.get(`${name}/${key}`),
    set: (key, value) => journal.set(`${name}/${key}`, value),
  };
}

/** Runs the jobs a few at a time. The first failure stops the others, and is thrown once they end. */
async function mapJobs(
  jobs: readonly HarnessJob[],
  { concurrency, signal }: { concurrency: number; signal?: AbortSignal },
  run: JobExecutor,
): Promise<JobOutcome[]> {
  const failure = new AbortController();
  const stop = signal ? AbortSignal.any([signal, failure.signal]) : failure.signal;
  setMaxListeners(0, stop);
  const limit = pLimit(concurrency);
  const outcomes = await Promise.all(
    jobs.map((job) =>
      limit(async () =>
        stop.aborted ? undefined : run(job, stop).catch((error) => failure.abort(error)),
      ),
    ),
  );
  stop.throwIfAborted();
  return outcomes as JobOutcome[];
}

function invalid(message: string): InputError {
  return new InputError("invalid_option", message);
}
