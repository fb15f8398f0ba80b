import { getOrAdd } from "../../collections/group-by";
import type { BehaviorFinding } from "../comparison";
import type { Features } from "../feature-table";
import type { TrialStep } from "../trials/step-table";

/** Something that a run does or counts: "uses `search`", "goes from `search` to `book`". */
export interface Feature {
  kind: Exclude<BehaviorFinding["kind"], "arguments" | "errors">;
  tools: string[];
}

const [CALLS, REPEATS, FAILURES] = [0, 1, 2];

/** Numbers each feature when a run first shows it. */
export class FeatureIndex {
  readonly all: Feature[] = [
    { kind: "calls", tools: [] },
    { kind: "repeats", tools: [] },
    { kind: "failures", tools: [] },
  ];
  readonly #tools = new Map<string, { uses: number; goesTo: Map<string, number> }>();

  readonly #countsFailures: boolean;

  constructor({ countsFailures }: { countsFailures: boolean }) {
    this.#countsFailures = countsFailures;
  }

  /**
   * Using a tool and going from one to another are 0 or 1 however often they happen, so one long
   * run can't outweigh the rest. How a run starts or ends is no feature: it would blame the
   * neighbors of a tool that was added or dropped.
   */
  readFeatures(calls: readonly TrialStep[]): Features {
    const features: Features = new Map();
    const count = (feature: number): void => {
      features.set(feature, (features.get(feature) ?? 0) + 1);
    };
    for (const [index, call] of calls.entries()) {
      count(CALLS);
      if (call.repeatsPrevious) count(REPEATS);
      if (this.#countsFailures && call.error !== undefined) count(FAILURES);
      features.set(this.#tool(call.name).uses, 1);
      const previous = calls[index - 1];
      if (previous) features.set(this.#transition(previous.name, call.name), 1);
    }
    return features;
  }

  #tool(name: string): { uses: number; goesTo: Map<string, number> } {
    return getOrAdd(this.#tools, name, () => ({
      uses: this.#add("uses", name),
      goesTo: new Map(),
    }));
  }

  #transition(from: string, to: string): number {
    return getOrAdd(this.#tool(from).goesTo, to, () => this.#add("transition", from, to));
  }

  #add(kind: Feature["kind"], ...tools: string[]): number {
    return this.all.push({ kind, tools }) - 1;
  }
}
