import type { AgentRun } from "@eea/core";

/** One trial of one task by one variant. A single agent is the variant "". */
export interface TrialId {
  variant: string;
  taskId: string;
  trial: number;
}

/** All that an attempt at a trial needs beside the config. It is plain JSON, so a queue can carry it. */
export interface TrialRequest extends TrialId {
  timeoutMs: number;
}

/** Makes the run of a trial, here or on a worker. It is not graded or masked yet. */
export type RunTrial = (request: TrialRequest, signal: AbortSignal) => Promise<AgentRun>;

export function trialKey({ variant, taskId, trial }: TrialId): string {
  return JSON.stringify([variant, taskId, trial]);
}
