import { type Entropy, entropyOfCounts } from "../entropy/shannon-entropy";
import type { Trials } from "../reliability/pass-k";
import type { AgentRun } from "../run/types";
import { mapKey } from "../text/digest";
import type { SummaryState } from "./state";

type OutcomeState = SummaryState["tasks"]["loose"];

/** How some runs ended: those of one task, or all of them. */
export class OutcomeCounts {
  runs = 0;
  successes = 0;
  failures = 0;
  /**
   * What the runs with an `outcome` change in the counts of "success", "failure" and "unknown".
   * Most runs have none, and a map for each of a million tasks would cost more than all else.
   */
  #corrections: Map<string, number> | undefined;

  /** The runs whose success is known. */
  get trials(): Trials {
    return { successes: this.successes, runs: this.successes + this.failures };
  }

  add({ success, outcome }: AgentRun): void {
    this.runs++;
    if (success === true) this.successes++;
    if (success === false) this.failures++;
    if (outcome === undefined) return;
    this.#correct(mapKey(outcome), 1);
    this.#correct(success === undefined ? "unknown" : success ? "success" : "failure", -1);
  }

  entropy(): Entropy {
    const counts = new Map([
      ["success", this.successes],
      ["failure", this.failures],
      ["unknown", this.runs - this.successes - this.failures],
    ]);
    for (const [outcome, change] of this.#corrections ?? []) {
      counts.set(outcome, (counts.get(outcome) ?? 0) + change);
    }
    return entropyOfCounts(counts.values());
  }

  state(): OutcomeState {
    return [this.runs, this.successes, this.failures, [...(this.#corrections ?? [])]];
  }

  merge([runs, successes, failures, corrections]: OutcomeState): void {
    this.runs += runs;
    this.successes += successes;
    this.failures += failures;
    for (const [outcome, change] of corrections) this.#correct(outcome, change);
  }

  #correct(outcome: string, change: number): void {
    this.#corrections ??= new Map();
    this.#corrections.set(outcome, (this.#corrections.get(outcome) ?? 0) + change);
  }
}
