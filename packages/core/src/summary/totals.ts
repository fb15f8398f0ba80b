import { measureGain } from "../entropy/information-gain";
import { findRepeats } from "../findings/repeated-calls";
import { ExactSum } from "../numeric/exact-sum";
import { findInterruption } from "../run/crash";
import { totalUsage } from "../run/events";
import type { AgentEvent, AgentRun } from "../run/types";
import { COUNT_NAMES, type Counts, type SummaryState } from "./state";

/** Importers set `metadata.task_id_source` to this where they made the task id from the input. */
export const TASK_ID_FROM_INPUT = "input_digest";

const NO_COUNTS = Object.fromEntries(COUNT_NAMES.map((name) => [name, 0])) as Counts;

/** The figures that are plain sums over runs. */
export class Totals {
  readonly counts: Counts = { ...NO_COUNTS };
  readonly cost = new ExactSum();
  readonly costSquared = new ExactSum();
  readonly gain = new ExactSum();
  /** No more than two names, which is enough to tell that there are several. */
  readonly agents = new Set<string>();
  /** The runs that crashed or hit a limit. */
  errored = 0;

  add(run: AgentRun): void {
    const { counts } = this;
    const calls: AgentEvent[] = [];
    let hasUsage = false;
    for (const event of run.events) {
      if (event.usage !== undefined) hasUsage = true;
      if (event.kind !== "tool") continue;
      calls.push(event);
      if (event.error !== undefined) counts.toolErrors++;
    }
    if (calls.length > 1) counts.repeatedCalls += findRepeats(calls).length;

    if (run.cost !== undefined) {
      counts.withCost++;
      this.cost.add(run.cost);
      this.costSquared.addProduct(run.cost, run.cost);
    }

    const gain = measureGain(run);
    if (gain !== undefined) {
      counts.withGain++;
      this.gain.add(gain);
    } else if (run.before || run.after) counts.withHalfAGain++;

    const usage = run.usage ?? (hasUsage ? totalUsage(run.events) : undefined);
    if (usage !== undefined) {
      counts.withUsage++;
      counts.inputTokens += usage.inputTokens;
      counts.outputTokens += usage.outputTokens;
    }

    if (run.reward !== undefined && run.success === undefined) counts.withOnlyAReward++;
    if (run.metadata?.task_id_source === TASK_ID_FROM_INPUT) counts.withDerivedTaskId++;
    if (findInterruption(run) !== undefined) this.errored++;
    if (run.agent !== undefined) this.#addAgent(run.agent);
  }

  state(): SummaryState["totals"] {
    return {
      counts: { ...this.counts },
      cost: this.cost.terms,
      costSquared: this.costSquared.terms,
      gain: this.gain.terms,
      agents: [...this.agents],
      errored: this.errored,
    };
  }

  merge(state: SummaryState["totals"]): void {
    for (const key of COUNT_NAMES) this.counts[key] += state.counts[key];
    this.errored += state.errored;
    this.cost.addAll(state.cost);
    this.costSquared.addAll(state.costSquared);
    this.gain.addAll(state.gain);
    for (const agent of state.agents) this.#addAgent(agent);
  }

  #addAgent(agent: string): void {
    if (this.agents.size < 2) this.agents.add(agent);
  }
}
