import type { AgentCost, AgentError, AgentEvent, Diagnosis, Model, SecondOpinion } from "@eea/core";
import type { Random } from "@eea/core/internal/numeric";
import type {
  ActReply,
  ActRequest,
  AnswerReply,
  AnswerRequest,
  LearnItem,
  ReflectReply,
  ReflectRequest,
} from "../../agents/protocol/messages";
import type { LoggedMemory } from "../../memory/logged-memory";

/**
 * What a level or an evaluator runs in.
 *
 * A resumed run calls the level again from the top, and `unit`, `part`, `step` and `learn` give back
 * what they gave before without a request to the agent. So await them one at a time, let a body
 * pass on its results only by returning them, and give each body a `random.fork` of its own.
 */
export interface LevelContext {
  /** Seeded by the run's seed, the level and the trial. */
  readonly random: Random;
  /** The units that are finished, in order. */
  readonly units: readonly Unit[];
  readonly judge?: Model;
  /** Aborts when the run is stopped. Pass it on to any model that the level calls. */
  readonly signal?: AbortSignal;
  /**
   * A new copy of the agent, with an empty memory of its own. One that is made inside a unit or a
   * step ends with it. One that is made outside may be tested inside, but must learn outside.
   *
   * @param name Marks its events, where several take part.
   */
  agent(name?: string): Participant;
  /** An empty backend with no agent, for a task that tests it directly. */
  memory(): LoggedMemory;
  /** Adds to the cost of the current unit, where no agent's request does. */
  spend(cost: AgentCost): void;
  /** Sets one task. If the agent fails in the body, the unit scores 0 and holds the error. */
  unit<Data = undefined>(task: Task, body: () => Promise<Grade<Data>>): Promise<Unit<Data>>;
  /**
   * A piece of a unit that is done ahead of it, such as one question of a pair. Its events and its
   * time go to that unit, which fails with the error of a failed part. `Value` is plain JSON.
   */
  part<Value>(unitId: string, body: () => Promise<Value>): Promise<Value | undefined>;
  /** Work with the agent that has no score, such as a round of feedback. `Value` is plain JSON. */
  step<Value>(id: string, body: () => Promise<Value>): Promise<StepResult<Value>>;
}

/** The results of one job's finished work, as JSON values. A `Map` is one that lasts as long as the run. */
export interface Journal {
  get(key: string): unknown;
  set(key: string, value: unknown): unknown;
  /** A folder for results that are files. Without it, they are deleted after the run. */
  readonly folder?: string;
}

export type StepResult<Value> =
  { value: Value; error?: undefined } | { value?: undefined; error: AgentError };

export interface Participant {
  /**
   * A learn phase, in a new process. A failure loses only its batch. It is returned, and marks the
   * units that this participant then fails.
   */
  learn(items: readonly LearnItem[], options?: LearnOptions): Promise<AgentError | undefined>;
  /**
   * A test phase, in a new process, on a disposable copy of the memory. It starts with the first
   * request, and ends with `close`, the next `learn`, or the unit, step or level that opened it.
   */
  test(options?: { strategy?: string }): Session;
  /** Why the session's last answer missed a question that depends on these sentences. */
  diagnose(session: Session, evidence: readonly string[] | undefined): Promise<Diagnosis>;
}

export interface LearnOptions {
  strategy?: string;
  /** The items in one `learn` request. The default is 20. */
  batchSize?: number;
  /** Asked before and after, outside the score, to measure information gain. */
  probes?: readonly Probe[];
}

/** A multiple-choice question. */
export interface Probe {
  id: string;
  question: string;
  options: string[];
  expected: string;
}

/** Requests reject with an `AgentFault`. After a crash or a hang, the next one starts a new process. */
export interface Session {
  /** The contents that the agent read for its last request, or `undefined` if it never read. */
  readonly retrieved: ReadonlySet<string> | undefined;
  /** The question's opaque id is added here. Only the protocol's fields are sent. */
  answer(request: Omit<AnswerRequest, "id">): Promise<AnswerReply>;
  /** An agent tells episodes apart by its restarts, so open a session for each. */
  act(request: ActRequest): Promise<ActReply>;
  reflect(request: ReflectRequest): Promise<ReflectReply>;
  /** Adds a tool call to the current unit's run. Memory calls are added for you. */
  record(event: AgentEvent): void;
  close(): Promise<void>;
}

export interface Task {
  /** Unique in the level and stable for a seed. The agent never sees it. */
  id: string;
  /** One question, an all-or-nothing set of them, or an episode. */
  kind: "question" | "set" | "episode";
  /** The question, the questions or the goal, for a reader of the report. */
  question: string;
  expected: unknown;
  /** Copied to the run's metadata: the family of the scenario, the age of the fact. */
  metadata?: Record<string, unknown>;
}

export interface Grade<Data = unknown> {
  /** From 0 to 1. Only 1 is a success. */
  score: number;
  answer: unknown;
  reasoning: string;
  /** The agent's own, where the unit is one question. */
  confidence?: number;
  /** Left out, the judge is asked about any question that was answered in prose. */
  judge?: SecondOpinion;
  diagnosis?: Diagnosis;
  /** Plain JSON that the level needs later. It survives a resume and is not reported. */
  data?: Data;
}

/** A finished task. With an `error` from its body, it has the answer `null` and no `data`. */
export interface Unit<Data = unknown> extends Task, Grade<Data> {
  error?: AgentError;
  events: AgentEvent[];
  latencyMs: number;
  cost?: AgentCost;
}
