import { entropyCurve, rollingEntropyCurve } from "../entropy/entropy-curve";
import { measureGain } from "../entropy/information-gain";
import { measureEntropy } from "../entropy/shannon-entropy";
import { isAction, toolCalls } from "../run/events";
import type { AgentRun } from "../run/types";

/** The figures of one run. */
export interface RunReport {
  /** "unknown" for a run without one. */
  taskId: string;
  runId: string | null;
  trial: number | null;
  actionEntropy: number;
  actionEntropyNormalized: number;
  toolEntropy: number;
  toolEntropyNormalized: number;
  /** The names of all events, in order. */
  trajectory: string[];
  trajectoryLength: number;
  /** The entropy of the first i actions, for each i. */
  entropyCurve: number[];
  /** The entropy of the last `window` actions at each step. Present when a window was given. */
  rollingEntropyCurve?: number[];
  /** 0 unless the run has both `before` and `after`. */
  informationGain: number;
  success: boolean | null;
  /** 0 for a run without one. */
  cost: number;
}

export function reportRun(run: AgentRun, window?: number): RunReport {
  const actions = run.events.filter(isAction).map(({ name }) => name);
  const action = measureEntropy(actions);
  const tool = measureEntropy(toolCalls(run).map(({ name }) => name));
  return {
    taskId: run.taskId ?? "unknown",
    runId: run.runId ?? null,
    trial: run.trial ?? null,
    actionEntropy: action.bits,
    actionEntropyNormalized: action.normalized,
    toolEntropy: tool.bits,
    toolEntropyNormalized: tool.normalized,
    trajectory: run.events.map(({ name }) => name),
    trajectoryLength: run.events.length,
    entropyCurve: entropyCurve(actions),
    ...(window !== undefined && { rollingEntropyCurve: rollingEntropyCurve(actions, { window }) }),
    informationGain: measureGain(run) ?? 0,
    success: run.success ?? null,
    cost: run.cost ?? 0,
  };
}
