import type { KeyedCall } from "../../findings/call-keys";
import type { TaskExplanation } from "./explanation";

/** Aligning takes time and memory that grow with the square of this. */
export const MOST_ALIGNED_CALLS = 1000;

interface CallRow {
  tool: string;
  toolKey: number;
  callKeys: Set<number>;
  /** By trial, with holes. */
  calls: number[];
}

/**
 * Lays trials side by side so that like calls share a step, as a diff does for two files. Each
 * trial in turn is fitted to the steps so far, and its unmatched calls become new steps.
 *
 * @example
 * // a, b, c and a, c give the steps a: [0, 0], b: [1, null] and c: [2, 1].
 */
export function alignTrials(trials: readonly KeyedCall[][]): TaskExplanation["alignment"] {
  let steps: CallRow[] = [];
  for (const [trial, allCalls] of trials.entries()) {
    const calls = allCalls.slice(0, MOST_ALIGNED_CALLS);
    const matches = matchCalls(steps, calls);
    const merged: CallRow[] = [];
    let next = 0;
    for (const [index, { name, toolKey, callKey }] of calls.entries()) {
      const match = matches.get(index);
      if (match) while (merged.at(-1) !== match) merged.push(steps[next++] as CallRow);
      else merged.push({ tool: name, toolKey, callKeys: new Set(), calls: [] });
      const step = merged.at(-1) as CallRow;
      step.callKeys.add(callKey);
      step.calls[trial] = index;
    }
    steps = merged.concat(steps.slice(next));
  }
  return steps.map(({ tool, calls }) => ({
    tool,
    calls: trials.map((_, trial) => calls[trial] ?? null),
  }));
}

/** The heaviest common subsequence, where the same tool weighs 2 and the same arguments 1 more. */
function matchCalls(
  allSteps: readonly CallRow[],
  calls: readonly KeyedCall[],
): Map<number, CallRow> {
  const tools = new Set(calls.map(({ toolKey }) => toolKey));
  const steps = allSteps.filter(({ toolKey }) => tools.has(toolKey));
  const weight = (s: number, c: number): number => {
    const [step, call] = [steps[s] as CallRow, calls[c] as KeyedCall];
    return step.toolKey === call.toolKey ? 2 + Number(step.callKeys.has(call.callKey)) : 0;
  };

  // best(s, c) is the most that the steps from s on and the calls from c on can weigh.
  const width = calls.length + 1;
  const table = new Uint16Array((steps.length + 1) * width);
  const best = (s: number, c: number): number => table[s * width + c] as number;
  for (let s = steps.length - 1; s >= 0; s--) {
    for (let c = calls.length - 1; c >= 0; c--) {
      const paired = weight(s, c) + best(s + 1, c + 1);
      table[s * width + c] = Math.max(paired, best(s + 1, c), best(s, c + 1));
    }
  }

  const matches = new Map<number, CallRow>();
  for (let s = 0, c = 0; best(s, c) > 0; ) {
    const gain = weight(s, c);
    if (gain > 0 && best(s, c) === gain + best(s + 1, c + 1))
      matches.set(c++, steps[s++] as CallRow);
    else if (best(s, c) === best(s + 1, c)) s++;
    else c++;
  }
  return matches;
}
