import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { AgentCost, AgentError, Diagnosis } from "@eea/core";
import { toAgentError } from "../../agents/protocol/agent-fault";
import type { LearnItem } from "../../agents/protocol/messages";
import { Diagnoser } from "../../grading/diagnose";
import { AgentStore } from "../../memory/agent-store";
import type { MemoryWrite } from "../../memory/logged-memory";
import type { Surroundings } from "./connection";
import { type Belief, type Probe, type ProbeResult, weighOptions } from "./probes";
import type { Scope } from "./scope";
import { type PhaseOptions, Session } from "./session";

/** Release 0.1.0 kept no `cost` in its journal. */
export type Costed<Value> = Value & { cost?: AgentCost };

/** The results of one job's finished work, as JSON values. A `Map` is one that lasts as long as the run. */
export interface Journal {
  get(key: string): unknown;
  set(key: string, value: unknown): unknown;
  /** A folder for results that are files. Without it, they are deleted after the run. */
  readonly folder?: string;
}

/** What a participant needs of the context that made it. */
export interface Host {
  readonly surroundings: Surroundings & { journal?: Journal };
  readonly scope: Scope;
  readonly probes: ProbeResult[];
  /** Runs the body in a scope of its own, unless the journal has its result. */
  once<Value extends object>(key: string, body: () => Promise<Value>): Promise<Costed<Value>>;
}

export interface LearnOptions {
  /** The items in one `learn` request. The default is 20. */
  batchSize?: number;
  /** Asked before and after, outside the score, to measure information gain. */
  probes?: readonly Probe[];
}

/** What one learn phase stored, and its first failure. */
interface Learned {
  writes: MemoryWrite[];
  error?: AgentError;
}

/** One copy of the agent, with a memory of its own. */
export class Participant {
  readonly #host: Host;
  readonly #id: string;
  readonly #name: string | undefined;
  readonly #store: AgentStore;
  readonly #taught: string[] = [];
  readonly #sessions: Session[] = [];
  #lessons = 0;
  #diagnoser: Diagnoser | undefined;
  #learningError: AgentError | undefined;

  constructor(host: Host, { id, name, identity }: { id: string; name?: string; identity: string }) {
    this.#host = host;
    this.#id = id;
    this.#name = name;
    this.#store = new AgentStore(host.surroundings.agent.memory, identity);
  }

  /**
   * A learn phase, in a new process. A failure loses only its batch, and marks the units
   * that this participant then fails.
   */
  async learn(
    items: readonly LearnItem[],
    { batchSize, probes = [] }: LearnOptions = {},
  ): Promise<void> {
    const key = `${this.#id}/lesson ${++this.#lessons}`;
    const before = await this.#probe(`${key}/before`, probes);
    await this.#closeSessions();

    const { error } = await this.#lesson(key, items, batchSize);
    for (const { title = "", published = "", content } of items)
      this.#taught.push(`${title}\n${published}\n${content}`);
    this.#diagnoser = undefined;
    this.#learningError ??= error;

    const after = await this.#probe(`${key}/after`, probes);
    const results = probes.map((probe, at) => ({ ...probe, before: before[at], after: after[at] }));
    this.#host.probes.push(...(results as ProbeResult[]));
  }

  /**
   * A test phase, in a new process, on a disposable copy of the memory. It starts with the first
   * request, and ends with `close`, the next `learn`, or the unit, step or level that opened it.
   */
  test({ strategy }: { strategy?: string } = {}): Session {
    const host = this.#host;
    const session = this.#open({
      phase: "test",
      store: this.#store.copy(),
      strategy,
      onRequest: () => {
        host.scope.learningError ??= this.#learningError;
      },
      onEvent: (event) => host.scope.events.push({ agent: this.#name, ...event }),
    });
    this.#sessions.push(session);
    return host.scope.own(session);
  }

  /** Why the session's last answer missed a question that depends on these sentences. */
  async diagnose(session: Session, evidence: readonly string[] | undefined): Promise<Diagnosis> {
    this.#diagnoser ??= new Diagnoser({
      taught: this.#taught,
      items: await this.#store.items.audit(),
    });
    return this.#diagnoser.diagnose(evidence, session.retrieved);
  }

  async close(): Promise<void> {
    try {
      await this.#closeSessions();
    } finally {
      await this.#store.close();
    }
  }

  /** Runs the latest lesson, or takes what it stored from the journal. */
  async #lesson(key: string, taught: readonly LearnItem[], batchSize?: number): Promise<Learned> {
    const { items, folder } = this.#store;
    const snapshot = this.#snapshotPath(this.#lessons);
    let isReplayed = true;
    const lesson = await this.#host.once(key, async () => {
      isReplayed = false;
      const known = items.writes.length;
      const phase = this.#open({ phase: "learn", store: this.#store });
      const error = await phase.teach(taught, batchSize);
      if (snapshot) await folder?.save(snapshot);
      return { writes: items.writes.slice(known), error };
    });
    if (isReplayed) {
      for (const write of lesson.writes) items.log(write);
      if (snapshot) folder?.restore(snapshot);
    } else if (snapshot) {
      // The journal has this lesson now, so a resumed run will never start from the one before.
      await rm(this.#snapshotPath(this.#lessons - 1) as string, { recursive: true, force: true });
    }
    return lesson;
  }

  /** Where the memory folder is kept after a lesson, if a resumed run could need it. */
  #snapshotPath(lesson: number): string | undefined {
    const kept = this.#host.surroundings.journal?.folder;
    if (!kept || !this.#store.folder) return undefined;
    return join(kept, `${this.#id}, lesson ${lesson}`);
  }

  #open(options: PhaseOptions): Session {
    const onCost = (cost: AgentCost): void => this.#host.scope.spend(cost);
    return new Session(this.#host.surroundings, { ...options, onCost });
  }

  async #probe(key: string, probes: readonly Probe[]): Promise<Belief[]> {
    const session = this.test();
    const beliefs: Belief[] = [];
    for (const { id, question, options } of probes) {
      const ask = async (): Promise<Belief> => {
        const reply = await session
          .answer({ question, answerType: "text", options })
          .catch(toAgentError);
        const weights = "answer" in reply ? weighOptions(options, reply) : undefined;
        return { weights, events: this.#host.scope.events };
      };
      const { weights, events } = await this.#host.once(`${key}/${id}`, ask);
      beliefs.push({ weights, events });
    }
    await session.close();
    return beliefs;
  }

  async #closeSessions(): Promise<void> {
    for (const session of this.#sessions.splice(0)) await session.close();
  }
}
