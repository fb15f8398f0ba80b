import { AsyncLocalStorage } from "node:async_hooks";
import type { TrialRequest } from "./trial";

export interface RunningTrial {
  request: TrialRequest;
  /** Makes the trial crash with an error that its agent did not throw. Returns false if it is over. */
  crash(error: unknown): boolean;
}

/** The trial whose agent started the code that is running now, even through timers and promises. */
export const currentTrial: AsyncLocalStorage<RunningTrial> = new AsyncLocalStorage();
