import { randomUUID } from "node:crypto";
import type { AgentCost, AgentError, AgentEvent, Model } from "@eea/core";
import { Random } from "@eea/core/internal/numeric";
import { truncate } from "@eea/core/internal/text";
import { toAgentError } from "../../agents/protocol/agent-fault";
import { LoggedMemory } from "../../memory/logged-memory";
import type { Surroundings } from "./connection";
import { addCost, NO_COST, totalCost } from "./cost";
import { isProse, Judge } from "./judge";
import { type Costed, type Host, type Journal, Participant } from "./participant";
import type { ProbeResult } from "./probes";
import { Scope } from "./scope";
import type { Grade, Task, Unit } from "./unit";

export type { Judge } from "./judge";
export type { Participant } from "./participant";
export type { Session } from "./session";
export type { Grade, Task, Unit } from "./unit";

export type StepResult<Value> = { value?: Value; error?: AgentError };

export interface ContextOptions extends Surroundings {
  seed: number | string;
  judge?: Model;
  journal?: Journal;
  /** Unique to this job, and the same when it is resumed. Namespaces are made from it. */
  identity?: string;
  onUnit?(unit: Unit): void;
}

/** What a part adds to its unit. */
interface Part {
  error?: AgentError;
  events: AgentEvent[];
  cost?: AgentCost;
}

/** The JSON of an answer or of a call's arguments is cut to this length, once it has been graded. */
const LONGEST_RECORD = 20_000;

/**
 * What a level or an evaluator runs in.
 *
 * A resumed run calls the level again from the top, and `unit`, `part`, `step` and `learn` give back
 * what they gave before without a request to the agent. So await them one at a time and never
 * one inside another, let a body pass on its results only by returning them, and give each body a
 * `random.fork` of its own.
 */
export class LevelContext implements Host {
  /** Seeded by the run's seed, the level and the trial. */
  readonly random: Random;
  readonly judge: Judge | undefined;
  readonly surroundings: ContextOptions;
  /** The units that are finished, in order. */
  readonly units: Unit[] = [];
  readonly probes: ProbeResult[] = [];
  /** The failures of steps, which no unit holds. */
  readonly stepErrors: AgentError[] = [];
  readonly #level = new Scope();
  /** That of the body that is running, or else the level's. */
  scope = this.#level;
  /** Of all finished work. */
  cost: AgentCost | undefined = NO_COST;
  readonly #keys = new Set<string>();
  readonly #parts = new Map<string, Part[]>();
  readonly #identity: string;
  #agents = 0;

  constructor(options: ContextOptions) {
    this.random = new Random(options.seed);
    this.judge = options.judge && new Judge(options.judge, options.signal);
    this.surroundings = options;
    this.#identity = options.identity ?? randomUUID();
  }

  /**
   * A new copy of the agent, with an empty memory of its own. One that is made inside a unit or a
   * step ends with it. Only one that is made outside can learn.
   *
   * @param name Marks its events, where several take part.
   */
  agent(name?: string): Participant {
    // A resumed run skips finished bodies, so agents made in them must not shift the numbering.
    const id = this.scope === this.#level ? `agent ${++this.#agents}` : randomUUID();
    return this.scope.own(new Participant(this, { id, name, identity: `${this.#identity}/${id}` }));
  }

  /** An empty backend with no agent, for a task that tests it directly. */
  memory(): LoggedMemory {
    return this.scope.own(new LoggedMemory(this.surroundings.agent.memory));
  }

  /** Sets one task. If the agent fails in the body, the unit scores 0 and holds the error. */
  async unit<Data = undefined>(task: Task, body: () => Promise<Grade<Data>>): Promise<Unit<Data>> {
    const own = await this.once(`unit ${task.id}`, () => this.#attempt(task, body));
    const parts = this.#parts.get(task.id) ?? [];
    const unit = { ...own, cost: totalCost([own, ...parts].map(({ cost }) => cost)) };
    this.units.push(unit);
    this.surroundings.onUnit?.(unit);
    return unit;
  }

  /**
   * A piece of a unit that is done ahead of it, such as one question of a pair. Its events and its
   * time go to that unit, which fails with the error of a failed part. `Value` is plain JSON.
   */
  async part<Value>(unitId: string, body: () => Promise<Value>): Promise<Value | undefined> {
    const earlier = this.#parts.get(unitId) ?? [];
    const { value, ...part } = await this.once(
      `part ${earlier.length + 1} of ${unitId}`,
      async () => {
        const result = await settled(body);
        return { ...result, events: this.scope.events.map(withShortArgs) };
      },
    );
    this.#parts.set(unitId, [...earlier, part]);
    return value;
  }

  /** Work with the agent that has no score, such as a round of feedback. `Value` is plain JSON. */
  async step<Value>(id: string, body: () => Promise<Value>): Promise<StepResult<Value>> {
    const result = await this.once(`step ${id}`, () => settled(body));
    if (result.error) this.stepErrors.push(result.error);
    return result;
  }

  async once<Value extends object>(
    key: string,
    body: () => Promise<Value>,
  ): Promise<Costed<Value>> {
    this.surroundings.signal?.throwIfAborted();
    if (this.scope !== this.#level)
      throw new Error(`"${key}" must not run inside a unit or a step.`);
    if (this.#keys.has(key)) throw new Error(`The id of "${key}" is used twice in one level.`);
    this.#keys.add(key);

    const { journal } = this.surroundings;
    let value = journal?.get(key) as Costed<Value> | undefined;
    if (value === undefined) {
      // Through JSON, so that a level sees the same value whether or not the run was resumed.
      value = JSON.parse(JSON.stringify(await this.#inScope(body))) as Costed<Value>;
      journal?.set(key, value);
    }
    this.cost = totalCost([this.cost, value.cost]);
    return value;
  }

  close(): Promise<void> {
    return this.scope.close();
  }

  async #inScope<Value>(body: () => Promise<Value>): Promise<Costed<Value>> {
    const inner = new Scope();
    this.scope = inner;
    try {
      const value = await body();
      return { ...value, cost: inner.cost };
    } finally {
      this.scope = this.#level;
      await inner.close();
    }
  }

  async #attempt<Data>(task: Task, body: () => Promise<Grade<Data>>): Promise<Unit<Data>> {
    const { scope, judge } = this;
    const parts = this.#parts.get(task.id) ?? [];
    const earlyError = parts.find(({ error }) => error)?.error;
    const grade = earlyError
      ? failed<Data>(earlyError)
      : await body().catch((thrown: unknown) => failed<Data>(toAgentError(thrown)));
    if (!(grade.score >= 0 && grade.score <= 1)) {
      throw new RangeError(`The unit ${task.id} was given the score ${grade.score}.`);
    }
    const unit: Unit<Data> = {
      ...task,
      ...grade,
      answer: shortened(grade.answer ?? null),
      reasoning: truncate(grade.reasoning, LONGEST_RECORD),
      events: [...parts.flatMap(({ events }) => events), ...scope.events.map(withShortArgs)],
      latencyMs: Math.round(
        parts.reduce((sum, { cost = NO_COST }) => addCost(sum, cost), scope.cost).latencyMs,
      ),
    };
    if (unit.score === 0 && scope.learningError) {
      const { code, message } = scope.learningError;
      unit.error ??= { code, message: `${message} (while learning)` };
    }
    if (unit.error) unit.diagnosis = undefined;
    if (judge && isProse(unit)) unit.judge ??= await judge.checkAnswer(unit);
    return unit;
  }
}

function settled<Value>(body: () => Promise<Value>): Promise<StepResult<Value>> {
  return body().then(
    (value) => ({ value }),
    (error: unknown) => ({ error: toAgentError(error) }),
  );
}

function withShortArgs(event: AgentEvent): AgentEvent {
  return { ...event, args: shortened(event.args) };
}

function failed<Data>(error: AgentError): Grade<Data> & { error: AgentError } {
  return { score: 0, answer: null, reasoning: `The agent ${error.message}.`, error };
}

function shortened(value: unknown): unknown {
  const text = typeof value === "string" ? value : (JSON.stringify(value) ?? "");
  return text.length > LONGEST_RECORD ? truncate(text, LONGEST_RECORD) : value;
}
