import type { Dollars } from "../prices/model-calls";
import type { Usage, Warning } from "../run/types";

/** How a set of runs behaves and how reliable it is. `docs/reference/metrics.md` defines every figure. */
export interface EntropyReport {
  kind: "entropy";
  formatVersion: 1;
  runs: number;
  actionEntropy: number;
  actionEntropyNormalized: number;
  toolEntropy: number;
  toolEntropyNormalized: number;
  trajectoryEntropy: number;
  trajectoryEntropyNormalized: number;
  /** Over the runs whose success is known. `null`, like the figures built on it, if there is none. */
  successRate: number | null;
  /** 0 when no run has both `before` and `after`: see `measured`. */
  informationGain: number;
  explorationEfficiency: number | null;
  meanCost: number;
  entropicAgentScore: number | null;
  robustness: {
    runs: number;
    trajectoryEntropy: number;
    trajectoryEntropyNormalized: number;
    outcomeEntropy: number;
    outcomeEntropyNormalized: number;
    successRate: number | null;
    costMean: number;
    costStd: number;
  };

  tasks: number;
  /** How many runs had each of these. */
  measured: {
    success: number;
    cost: number;
    informationGain: number;
    /** The runs whose format says whether a call failed. With none, `toolErrors` means nothing. */
    toolErrors: number;
    latency: number;
  };
  /** A 95% interval for the success rate on tasks like these. */
  successInterval: [low: number, high: number] | null;
  /** By k: the chance that all of k trials of a task succeed. */
  passHatK: Record<string, number>;
  /** By k: the chance that at least one of k trials of a task succeeds. */
  passAtK: Record<string, number>;
  /** Tasks with both a success and a failure. */
  flakyTasks: number;
  /** Entropy among the runs of one task, averaged over the tasks that have at least two. */
  withinTask: { trajectoryEntropy: number; outcomeEntropy: number } | null;
  /** The entropy of the next action, given the previous one. */
  transitionEntropy: number;
  toolCounts: Record<string, number>;
  toolErrors: number;
  repeatedCalls: number;
  usage: Usage | null;
  /** `null` if no call has both a model and tokens, and in a report that was made without prices. */
  usd: Dollars | null;
  /** Over the runs that have a latency, each rounded to four significant digits. */
  latencyMs: { median: number; p95: number } | null;
  warnings: Warning[];
  /** Present when figures were asserted. `failedGates` lists the assertions that failed. */
  assertions?: AssertionResult[];
  failedGates?: string[];
  /** Present when grouped with `by`. The runs that lack the field are under the key `null`. */
  groups?: { key: string | null; report: EntropyReport }[];
}

/** What became of one assertion on a report. */
export interface AssertionResult {
  /** As it was given, such as `success_rate>=0.4`. */
  assertion: string;
  /** The figure's path in the report's JSON, and its value. */
  figure: string;
  value: number;
  passed: boolean;
}
