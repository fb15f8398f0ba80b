import type { LevelContext, Participant } from "../../../running/context/level-context";
import { DUTIES } from "../../levels/self-improvement/duties";
import {
  drawOffice,
  drawRound,
  drawTest,
  type Item,
  type Office,
} from "../../levels/self-improvement/office";
import {
  attempt,
  type Feedback,
  revise,
  STRATEGY_CAP,
} from "../../levels/self-improvement/practice";

/** How one strategy did on a set of items. */
export interface Performance {
  score: number;
  /** For each item, in order. */
  successes: boolean[];
  failures: Feedback[];
}

/** Tries strategies on the work of L8, with one office for each duty and one strategy for them all. */
export class Workbench {
  readonly #context: LevelContext;
  readonly #agent: Participant;
  readonly #offices: Office[];
  #lastId = 0;

  constructor(context: LevelContext) {
    this.#context = context;
    this.#agent = context.agent();
    this.#offices = DUTIES.map((duty) => drawOffice(duty, context.random.fork(duty.name)));
  }

  /** A round of feedback for each duty, from a seed of its own. */
  training(iteration: number): Item[] {
    const random = this.#context.random.fork(`training ${iteration}`);
    return random.shuffle(this.#offices.flatMap((office) => drawRound(office, random)));
  }

  /** Items that are never shown as feedback, from a seed of their own. */
  heldOut(set: string, perDuty: number): Item[] {
    const random = this.#context.random.fork(set);
    return random.shuffle(this.#offices.flatMap((office) => drawTest(office, perDuty, random)));
  }

  /** Has a new process answer the items. It is told nothing of how it did. */
  async try(strategy: string, items: readonly Item[]): Promise<Performance> {
    const session = this.#agent.test({ strategy });
    const outcomes: (Feedback | undefined)[] = [];
    for (const item of items) {
      const { question, expected } = item;
      const task = { id: String(++this.#lastId), kind: "question" as const, question, expected };
      const unit = await this.#context.unit(task, async () => {
        const data = await attempt(session, item);
        const { correct, your_answer: answer, working: reasoning } = data;
        return { score: Number(correct), answer, reasoning, data };
      });

      outcomes.push(unit.data);
    }
    await session.close();
    const successes = outcomes.map((outcome) => outcome?.correct === true);
    return {
      score: successes.filter(Boolean).length / items.length,
      successes,
      failures: outcomes.flatMap((outcome) => (outcome?.correct === false ? outcome : [])),
    };
  }

  /** The agent's new strategy, or `null` if it has no failure to learn from or fails to reflect. */
  async propose(strategy: string, failures: readonly Feedback[]): Promise<string | null> {
    if (failures.length === 0) return null;
    const step = await this.#context.step(String(++this.#lastId), () =>
      revise(this.#agent.test({ strategy }), strategy, failures, STRATEGY_CAP * DUTIES.length),
    );

    return step.value ?? null;
  }
}
