import type { AgentRun, Gate, Model, Rule, TrialContext, Usage } from "@eea/core";
import type { EventRecorder } from "@eea/recorder";
import type { MetricSpec } from "@eea/traces";

/** A task as the agent gets it, without the expected values. */
export interface AgentTask {
  id: string;
  // biome-ignore lint/suspicious/noExplicitAny: the dataset decides, and `unknown` would make every config cast
  input: any;
  metadata: Record<string, unknown>;
}

// An alias, unlike an interface, fits the frameworks' message types that have an index signature.
export type Message = {
  role: "user" | "assistant";
  content: string;
};

/** Use these in place of the clock and of random numbers, and a replayed trial makes the same requests. */
export interface Repeatable {
  /** When the trial began, or the recorded trial that it replays. */
  now: Date;
  /** A whole number below 2³¹. Each trial has its own, and keeps it when it is replayed. */
  seed: number;
}

export interface EvalContext extends TrialContext, Repeatable {
  /** The conversation so far, which ends in the user's present turn. */
  messages: Message[];
  /** An id for this trial, as for a thread of the agent's memory. */
  session: string;
  /** What the environment's `setup` gave for this trial. */
  // biome-ignore lint/suspicious/noExplicitAny: the config decides, and `unknown` would make every config cast
  env: any;
  /** Records this trial's calls. */
  recorder: EventRecorder;
  /** Adds an adapter's events to the trial's, also after a throw or a timeout. Gives it back. */
  track<Adapter extends { toRun(): AgentRun }>(adapter: Adapter): Adapter;
}

/** It is called for each turn of the user. Gives the reply, or a whole run: an object with `events`, such as an adapter's `toRun()`. */
export type AgentFunction = (task: AgentTask, context: EvalContext) => unknown;

/** An agent behind HTTP. A URL that ends in `/chat/completions` is spoken to as OpenAI's API is. */
export interface UrlAgent {
  url: string;
  headers?: Readonly<Record<string, string>>;
  /** The `model` of a chat completion. `agent` by default. */
  model?: string;
}

export type EvalAgent =
  | AgentFunction
  /** A shell command that reads a turn as JSON and prints the reply, or that stays up and does so line by line. */
  | { command: string; persistent?: boolean }
  /** A Python function, as in `agent.py:run`. */
  | { python: string }
  | UrlAgent;

/** What an agent acts on, such as a database or a folder. Each trial has its own. */
// biome-ignore lint/suspicious/noExplicitAny: the config decides, and `unknown` would make every config cast
export interface Environment<Env = any> {
  setup?(task: AgentTask, context: { trial: number } & Repeatable): Env | Promise<Env>;
  /** The state as JSON. It is read before the first turn and after the last. */
  state?(env: Env): object | Promise<object>;
  teardown?(env: Env): unknown;
}

export interface UserReply {
  /** It is delivered even with `stop`. Only then may it be empty. */
  message: string;
  stop: boolean;
}

/** Plays the user in place of a model. */
export type SimulatedUser = (context: {
  instructions: string;
  messages: Message[];
  signal: AbortSignal;
}) => UserReply | Promise<UserReply>;

/** What both a config and the options of a run can set. The options win. */
export interface EvalSettings {
  /** The most trials of each task. 8 by default. */
  trials?: number;
  /** How many trials run at once. 4 by default. */
  concurrency?: number;
  /** The time that one trial may take. Ten minutes by default. */
  timeoutMs?: number;
  /** How many more times a trial is tried while an outage lets no trial through. 3 by default. */
  retries?: number;
  /** Gates to add to the default ones, or to make strict. An empty list turns every gate off. */
  failOn?: readonly Gate[];
  /** Default gates to turn off. */
  allow?: readonly (Gate | "min_pass_rate")[];
  /** The largest drop in success rate that you would accept. 0.05 by default. */
  margin?: number;
  /** How much worse cost, tokens, latency or a score may get, as a share. 0.1 by default. */
  tolerance?: number;
  /** A lower share of successful runs fails the gate `min_pass_rate`. Tasks without a baseline need 1 by default. */
  minPassRate?: number;
  /** Whether to stop at the first round with a verdict. True by default. */
  stopEarly?: boolean;
  /** No trial starts once the runs have cost this much. */
  maxCost?: number;
}

export interface EvalConfig extends EvalSettings {
  /** A CSV, YAML, JSON or JSON Lines file, from the config's folder, or a list of tasks. */
  dataset: string | readonly object[];
  agent?: EvalAgent;
  /** In place of `agent`: several, by name. The first is the baseline. */
  variants?: Readonly<Record<string, EvalAgent>>;
  /** With an empty list, a run's own `success` decides. */
  metrics?: readonly MetricSpec[];
  /** What must hold in every run: a YAML or JSON file, or a list. */
  rules?: string | readonly Rule[];
  /** The judge, as in `openai:gpt-4o-mini`. */
  model?: string | Model;
  environment?: Environment;
  /** Who follows a task's `user_instructions`. By default, `model`. */
  user?: string | Model | SimulatedUser;
  /** A conversation that the simulated user has not ended after so many turns has failed. 20 by default. */
  maxTurns?: number;
  /** The loopback port on which spans are received, for an agent behind a URL. */
  otlpPort?: number;
  /** Records the requests to model providers, and answers identical ones from the baseline's recording. */
  replay?:
    | boolean
    | {
        /** Further hosts that are model providers. */
        hosts?: readonly string[];
        /** Gives recorded replies at once, which leaves the agent's own deadlines untested. */
        instant?: boolean;
      };
  /** Prices the tokens of a run that has no cost of its own. */
  cost?: (usage: Usage, run: AgentRun) => number;
  /** Whether what the agent threw is an outage. Where it returns `undefined`, the usual test decides. */
  // biome-ignore lint/suspicious/noExplicitAny: anything can be thrown, and `unknown` would make every config cast
  retryOn?: (error: any) => boolean | undefined;
  /** More to mask than credentials: patterns, the names of arguments or variables, and exact texts. */
  redact?: readonly (string | RegExp)[];
  /** Regular expressions that mark a tool's call as failed where its result matches one. */
  errorPattern?: string | readonly string[];
}

/** Gives a config its types, and does nothing else. */
export function defineEval(config: EvalConfig): EvalConfig {
  return config;
}
