import type { AgentRun } from "@eea/core";
import type { AgentTask, Message, Repeatable } from "../config/eval-config";
import type { Interception } from "../replay/wrap-fetch";

/** What stays the same through one trial. */
export interface SessionSetup extends Repeatable {
  task: AgentTask;
  variant: string;
  trial: number;
  /** An id that no other attempt at any trial has. */
  session: string;
  /** What the environment's `setup` gave. */
  env: unknown;
  /** With `replay`, where its requests to providers go. */
  interception?: Interception;
  /** Whether the task may have several turns. */
  isConversation: boolean;
  /** Aborts when the experiment is interrupted. */
  signal: AbortSignal;
}

/** One turn of the user. */
export interface Turn {
  input: unknown;
  /** The conversation so far, which ends in this turn. */
  messages: Message[];
  /** Aborts at the trial's timeout, and when the experiment is interrupted. */
  signal: AbortSignal;
}

/** When a turn was sent and when it was answered, in milliseconds since 1970. */
export interface TurnTimes {
  sentAt: number;
  answeredAt: number;
}

/** What is known of a trial apart from its replies. */
export interface Recorded {
  run: AgentRun;
  /** When each event began, where that is known better than by its timestamp. */
  times?: number[];
}

/** An agent in one trial. */
export interface Session {
  /** Gives the agent's reply. It rejects if the agent crashes. */
  send(turn: Turn): Promise<unknown>;
  /** Ends whatever still runs, and gives what was recorded, however the trial went. */
  close(turns: readonly TurnTimes[]): Promise<Recorded>;
}

/** One kind of agent, such as a function or a command. It serves many trials at once. */
export interface Agent {
  /** A rejection is no crash of a trial: it stops the experiment. */
  start(setup: SessionSetup): Promise<Session>;
  /** What it recorded for trials that had ended, such as a call that it didn't wait for. */
  findLateCalls?(): AgentRun[];
  /** Ends what it keeps between trials. */
  close?(): Promise<void>;
}
