import type { AgentRun } from "@eea/core";
import type { ReplaySource } from "../replay/tape";

/** One trial of one task by one variant. A single agent is the variant "". */
export interface TrialId {
  variant: string;
  taskId: string;
  trial: number;
}

/** All that an attempt at a trial needs beside the config. It is plain JSON, so a queue can carry it. */
export interface TrialRequest extends TrialId {
  timeoutMs: number;
  /** Those of the recorded trial. By default they are new. */
  now?: string;
  seed?: number;
  /** With this, the trial's requests to providers are recorded, and the run carries the recording. */
  replay?: ReplaySource;
}

/** Makes the run of a trial, here or on a worker. It is not graded or masked yet. */
type RunTrial = (request: TrialRequest, signal: AbortSignal) => Promise<AgentRun>;

/** Where an experiment's trials run. */
export interface Trials {
  run: RunTrial;
  /** How many run at once, unless the user says otherwise. */
  concurrency: number;
  /** Runs with the events that came after their trials had ended. Each names its variant as its agent. */
  findLateCalls?(): AgentRun[];
}

export function trialKey({ variant, taskId, trial }: TrialId): string {
  return JSON.stringify([variant, taskId, trial]);
}
