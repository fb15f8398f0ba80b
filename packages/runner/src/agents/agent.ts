import type { AgentRun } from "@eea/core";
import type { AgentTask } from "../config/eval-config";

/** What stays the same through one trial. */
export interface SessionSetup {
  task: AgentTask;
  trial: number;
}

/** One turn of the user. */
export interface Turn {
  input: unknown;
  /** Aborts at the trial's timeout, and when the experiment is interrupted. */
  signal: AbortSignal;
}

/** An agent in one trial. */
export interface Session {
  /** Gives the agent's reply. It rejects if the agent crashes. */
  send(turn: Turn): Promise<unknown>;
  /** Ends whatever still runs, and gives what was recorded, however the trial went. */
  close(): Promise<AgentRun>;
}

/** One kind of agent, such as a function or a command. It serves many trials at once. */
export interface Agent {
  /** A rejection is no crash of a trial: it stops the experiment. */
  start(setup: SessionSetup): Promise<Session>;
}
