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
    let tool = this.#tools.get(name);
    if (tool === undefined) {
      tool = { uses: this.all.push({ kind: "uses", tools: [name] }) - 1, goesTo: new Map() };
      this.#tools.set(name, tool);
    }
    return tool;
  }

  #transition(from: string, to: string): number {
    const { goesTo } = this.#tool(from);
    let feature = goesTo.get(to);
    if (feature === undefined) {
      feature = this.all.push({ kind: "transition", tools: [from, to] }) - 1;
      goesTo.set(to, feature);
    }
    return feature;
  }
}
