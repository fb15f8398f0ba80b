/** The child's side of `supervisor.ts`. */
import { createHook } from "node:async_hooks";
import { writeSync } from "node:fs";
import { Socket } from "node:net";
import { resolve } from "node:path";
import type { AgentRun } from "@eea/core";
import type { ExperimentOptions } from "@eea/runner";
import {
  currentTrial,
  runLocally,
  type TrialRequest,
  type TrialRunner,
  trialKey,
} from "@eea/runner/internal";
import { breakLock } from "@eea/runtime";
import { BEAT_MS, HANDOVER, type Handover, LIFELINE, STATUS, type Status } from "./supervisor";

export interface Supervision {
  /** What makes this process go on with the experiment of one that was killed. */
  options: ExperimentOptions;
  runner: TrialRunner;
  /** Whether an earlier process was killed because a trial blocked it. */
  wasBlocked: boolean;
  noteFolder(folder: string): void;
}

/** Starts telling the supervisor that this process is alive, and which trial is running. */
export function reportToSupervisor(): Supervision | undefined {
  const given = process.env[HANDOVER];
  if (given === undefined) return undefined;
  // An agent that runs `eea` itself must not take it for this process.
  delete process.env[HANDOVER];
  const { folder, blocked } = JSON.parse(given) as Handover;
  if (folder) breakLock(folder);
  const startedIn = process.cwd();

  const status: Status = { beat: 0 };
  const write = (): void => void writeSync(STATUS, `${JSON.stringify(status)}\n`, 0);
  const noteTrial = (): void => {
    const running = currentTrial.getStore()?.request;
    if (running === status.running) return;
    status.running = running;
    // Several trials may each block for a while, with no timer in between.
    status.beat++;
    write();
  };
  write();
  // A trial's code always runs in a callback of its own, which this sees before it begins.
  createHook({ before: noteTrial }).enable();
  setInterval(() => {
    status.beat++;
    write();
  }, BEAT_MS).unref();
  const die = (): void => void process.kill(process.pid, "SIGKILL");
  new Socket({ fd: LIFELINE, readable: true, writable: false })
    .on("close", die)
    .on("error", die)
    .resume()
    .unref();

  const keys = new Set(blocked.map(trialKey));
  return {
    options: folder ? { outputDir: folder, resume: true } : {},
    wasBlocked: blocked.length > 0,
    runner: (experiment, work) =>
      runLocally(experiment, (trials) =>
        work({
          ...trials,
          run: async (request, signal) =>
            keys.has(trialKey(request)) ? toTimeout(request) : trials.run(request, signal),
        }),
      ),
    noteFolder(path) {
      status.folder ??= process.cwd() === startedIn ? path : resolve(startedIn, path);
    },
  };
}

function toTimeout({ taskId, trial, timeoutMs: latencyMs }: TrialRequest): AgentRun {
  const error = `No result after ${latencyMs} ms. The agent blocked its process, so its calls are not known.`;
  return {
    taskId,
    trial,
    events: [],
    success: false,
    outcome: "timeout",
    latencyMs,
    metadata: { error, blocked: true },
  };
}
