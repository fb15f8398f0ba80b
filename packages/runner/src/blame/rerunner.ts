import { randomUUID } from "node:crypto";
import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import type { AgentRun } from "@eea/core";
import { InputError, isOutageError, OperationError } from "@eea/core/internal/errors";
import { readStoredGrades } from "@eea/core/internal/grading";
import { addPrices } from "@eea/core/internal/prices";
import { findOutage } from "@eea/core/internal/record";
import { JsonLinesFile, onDisk } from "@eea/runtime";
import { runLine } from "@eea/traces/internal";
import type { Suite, SuiteTask } from "../config/load-suite";
import { completeRun } from "../experiment/complete-run";
import { FOLDER_FILES } from "../experiment/folder-files";
import { gradeRun } from "../experiment/grade-run";
import { readStamp, readTrialId } from "../experiment/stamp";
import { type Outage, TrialQueue } from "../experiment/trial-queue";
import { findLiveShare } from "../replay/add-exchanges";
import { findFirstDifference, MASKED_REPLY } from "../replay/first-difference";
import { maskRecording } from "../replay/mask-replies";
import { isStep, type Recording } from "../replay/recording";
import { listReplies, takeRecording } from "../replay/replayer";
import type { Trials } from "../trials/trial";
import { describeReply } from "./describe-reply";
import type { FailedRun } from "./find-run";

export interface Rerun {
  /** How many of the failed run's replies it kept. */
  kept: number;
  passed: boolean;
  /** The first reply that was drawn afresh. */
  reply: string | undefined;
}

/** Runs a failed trial again from some step on, and grades and stores each such run. */
export class Rerunner {
  readonly reruns: Rerun[] = [];
  /** It is hidden, so that nothing that reads the experiment's folder takes reruns for trials. */
  readonly folder: string;
  /** What was paid. `null` if no rerun has a cost. */
  cost: number | null = null;
  usd: number | null = 0;
  readonly #id = randomUUID();
  readonly #failed: FailedRun;
  readonly #suite: Suite;
  readonly #task: SuiteTask;
  readonly #trials: Trials;
  readonly #file: JsonLinesFile;
  readonly #queue: TrialQueue;
  /** By the number of each rerun that was asked for, the replies that it keeps. */
  readonly #asked: number[] = [];

  constructor(failed: FailedRun, suite: Suite, trials: Trials, signal: AbortSignal) {
    const { run } = failed;
    const task = suite.tasks.find(({ taskId }) => taskId === run.taskId);
    if (task === undefined)
      throw new InputError("no_run", `The dataset no longer has the task ${run.taskId}.`);
    [this.#failed, this.#suite, this.#task, this.#trials] = [failed, suite, task, trials];
    this.folder = join(failed.folder, ".blame", this.#id.slice(0, 8));
    onDisk(this.folder, () => mkdirSync(this.folder, { recursive: true }));
    this.#file = new JsonLinesFile(resolve(this.folder, FOLDER_FILES.runs));
    this.#queue = new TrialQueue({
      concurrency: suite.config.concurrency ?? trials.concurrency,
      retries: suite.config.retries ?? 3,
      signal,
      isDone: () => false,
      mayStart: () => true,
      attempt: ({ trial: number }, signal) => this.#attempt(number, signal),
    });
  }

  /** Makes a rerun for each number of replies to keep, and gives them. */
  async run(kept: readonly number[]): Promise<Rerun[]> {
    const before = this.reruns.length;
    await this.#queue.finish(
      kept.map((count) => ({ variant: "", taskId: "", trial: this.#asked.push(count) - 1 })),
    );
    return this.reruns.slice(before);
  }

  async #attempt(number: number, signal: AbortSignal): Promise<Outage | undefined> {
    const { run: failed, recording: whole } = this.#failed;
    const { secrets } = this.#suite;
    const kept = this.#asked[number] as number;
    const start = keepSteps(whole, kept);
    const { now, seed, timeoutMs } = whole;
    // With every reply kept, any further request shows a change, and is not worth paying for.
    const replay = { replies: listReplies(start, secrets, timeoutMs), isOffline: start === whole };
    const id = readTrialId(failed);
    const { run: made, recording } = takeRecording(
      await this.#trials.run({ ...id, timeoutMs, now, seed, replay }, signal),
    );
    signal.throwIfAborted();

    const place = { task: this.#task, variant: id.variant, experiment: this.#id, number };
    const complete = await completeRun(
      { ...made, metadata: { ...made.metadata, kept_replies: kept } },
      place,
      { suite: this.#suite },
    );
    const share = recording ? await findLiveShare(recording) : 1;
    if (complete.cost !== undefined) this.cost = (this.cost ?? 0) + complete.cost * share;
    const { usd } = readStamp(complete) ?? {};
    this.usd = addPrices([this.usd, share === 0 ? 0 : usd && usd * share]);
    const run = await gradeRun(complete, this.#suite, {
      signal,
      replayed: readStamp(failed)?.judge_replies,
    });
    const masked = recording && maskRecording(recording, secrets);
    if (masked && (run.success !== undefined || start === whole))
      checkMatches(start, masked, start === whole);
    const refused = masked?.exchanges.find(
      ({ isLive, status = 0 }) => isLive && [401, 402, 403, 404].includes(status),
    );
    if (refused && !run.success)
      throw new OperationError(
        "rerun_failed",
        `The provider refused a rerun. ${describeReply(refused)}`,
      );
    if (run.success === undefined) return toOutage(run);

    this.#file.append(runLine(run));
    const next = masked?.exchanges.find((it) => it.isLive && isStep(it));
    this.reruns.push({ kept, passed: run.success, reply: next && describeReply(next) });
    return undefined;
  }
}

/** A recording that ends after so many replies. */
function keepSteps(recording: Recording, kept: number): Recording {
  const steps = recording.exchanges.filter(isStep);
  if (kept === steps.length) return recording;
  const end = recording.exchanges.findIndex((it) => it === steps[kept - 1]) + 1;
  return { ...recording, exchanges: recording.exchanges.slice(0, end) };
}

/** Reruns that don't begin as the run did say nothing about it. */
function checkMatches(start: Recording, rerun: Recording, isWhole: boolean): void {
  const replayed = rerun.exchanges.filter((it) => isStep(it) && !it.isLive).length;
  const hasAll = replayed === start.exchanges.filter(isStep).length;
  const difference = (!hasAll || isWhole) && findFirstDifference(start, rerun);
  if (!difference) return;
  const { where, old, new: now } = difference;
  if (where === MASKED_REPLY) {
    const message = `The reply of step ${replayed + 1} holds a secret, which is stored masked, so it can't be kept. If that is a test's secret, put it in a variable or in the config's redact.`;
    throw new InputError("recording_differs", message);
  }
  const texts =
    old === now ? "" : ` It was ${JSON.stringify(old)}, and is now ${JSON.stringify(now)}.`;
  throw new InputError(
    "recording_differs",
    `The agent no longer makes the recorded requests, so its code has changed or it is not repeatable. Step ${replayed + 1} differs in ${where}.${texts}`,
  );
}

function toOutage(run: AgentRun): Outage {
  const reason =
    findOutage(run) ??
    readStoredGrades(run).find(({ status }) => status === "error")?.reason ??
    "No metric decides its success, and it has none of its own.";
  return {
    // Trying a run again that only could not be graded would choose reruns by their outcome.
    retryAfterMs:
      run.metadata?.not_replayed || !(findOutage(run) || readStoredGrades(run).some(isOutageError))
        ? Number.POSITIVE_INFINITY
        : Number(run.metadata?.retry_after_ms ?? 0),
    giveUp() {
      throw new OperationError("rerun_failed", `A rerun got no result. ${reason}`);
    },
  };
}
