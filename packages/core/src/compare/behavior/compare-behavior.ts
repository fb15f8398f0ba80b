import { Random } from "../../numeric/random";
import type { AgentEvent } from "../../run/types";
import { naturalOrder } from "../../text/natural-order";
import { callsOf } from "../calls";
import type { BehaviorFinding, Comparison } from "../comparison";
import { type Features, type FeatureTable, type Shift, tabulate } from "../feature-table";
import { countTrials } from "../outcomes/compare-outcomes";
import { estimateRateChange } from "../outcomes/rate-change";
import { mapTrials, type TaskPair } from "../pairing";
import { permutationTest } from "../permutation-test";
import { describeFinding } from "./describe-finding";
import { type Feature, FeatureIndex, repeatsPrevious } from "./features";

type Calls = readonly AgentEvent[];
type Measured = Feature & Shift & { id: number };

const MOST_TOOLS = 30;

/**
 * Did behavior change, and how? Two agents that act very differently can have the same entropy, so
 * this tests named features of each run instead, and can say which of them moved.
 */
export function compareBehavior(
  tasks: readonly TaskPair[],
  { alpha, seed }: Pick<Comparison, "alpha" | "seed">,
): Pick<Comparison, "behavior" | "toolUse"> {
  const index = new FeatureIndex();
  const calls = mapTrials(tasks, callsOf);
  const rows = mapTrials(calls, (run) => index.featuresOf(run));
  const table = tabulate(rows, index.all.length);
  const pValueOf = permutationTest(table, alpha, new Random(seed).fork("behavior"));

  const strongestFirst = index.all
    .map((feature, id) => ({ ...feature, ...(table.shifts[id] as Shift), id }))
    .sort((a, b) => Math.abs(b.z) - Math.abs(a.z));
  const isSignificant = (z: number): boolean => pValueOf(z) <= alpha;
  const end = strongestFirst.findIndex(({ z }) => !isSignificant(z));
  const significant = end === -1 ? strongestFirst : strongestFirst.slice(0, end);

  const findings = withoutEchoes(significant, calls, index, isSignificant).map(
    ({ kind, tools, baseline, candidate, z }): BehaviorFinding => {
      const named = tools.length > 0 ? [...new Set(tools)] : mainTool(kind, calls, Math.sign(z));
      const finding = { kind, tools: named, baseline, candidate };
      return { summary: describeFinding(finding), ...finding, pValue: pValueOf(z) };
    },
  );
  return {
    behavior: {
      changed: findings.length > 0,
      pValue: pValueOf(strongestFirst[0]?.z ?? 0),
      findings,
    },
    toolUse: toolUse(strongestFirst, rows, alpha),
  };
}

/**
 * One change moves many features. An agent that skips B in A, B, C also goes from A to C more often
 * and makes fewer calls. So a transition or the number of calls is kept only if it still stands out
 * once the tools and the repeats that other findings name are taken out of the runs, and a
 * transition only if no stronger one has named one of its tools.
 */
function withoutEchoes(
  significant: readonly Measured[],
  calls: readonly TaskPair<Calls>[],
  index: FeatureIndex,
  isSignificant: (z: number) => boolean,
): Measured[] {
  const named = new Set(significant.flatMap(({ kind, tools }) => (kind === "uses" ? tools : [])));
  const repeatsChanged = significant.some(({ kind }) => kind === "repeats");
  const isUnexplained = (call: AgentEvent, at: number, run: Calls): boolean =>
    !named.has(call.name) && !(repeatsChanged && repeatsPrevious(call, at, run));
  const measureRest = (): FeatureTable => {
    const rows = mapTrials(calls, (run) => index.featuresOf(run.filter(isUnexplained)));
    return tabulate(rows, index.all.length);
  };

  let rest: FeatureTable | undefined;
  const inTransitions = new Set<string>();
  return significant.filter(({ kind, tools, id, z }) => {
    if (kind !== "transition" && kind !== "calls") return true;
    if (tools.some((tool) => inTransitions.has(tool))) return false;
    rest ??= measureRest();
    const remaining = (rest.shifts[id] as Shift).z;
    if (remaining * z < 0 || !isSignificant(remaining)) return false;
    for (const tool of tools) inTransitions.add(tool);
    return true;
  });
}

/** The tool that accounts for over half of a change in repeats or in failed calls, if one does. */
function mainTool(
  kind: Feature["kind"],
  calls: readonly TaskPair<Calls>[],
  sign: number,
): string[] {
  if (kind === "calls") return [];
  const counted =
    kind === "repeats" ? repeatsPrevious : (call: AgentEvent): boolean => call.error !== undefined;
  const shares = new Map<string, number>();
  let total = 0;
  for (const { baseline, candidate } of calls) {
    for (const runs of [baseline, candidate]) {
      const weight = (runs === candidate ? sign : -sign) / runs.length;
      for (const { name } of runs.flatMap((run) => run.filter(counted))) {
        shares.set(name, (shares.get(name) ?? 0) + weight);
        total += weight;
      }
    }
  }
  const [largest] = [...shares].sort((a, b) => b[1] - a[1]);
  return largest && largest[1] > total / 2 ? [largest[0]] : [];
}

/** Using a tool is a yes or no of each run, as success is, so it takes the same interval. */
function toolUse(
  features: readonly Measured[],
  rows: readonly TaskPair<Features>[],
  alpha: number,
): Comparison["toolUse"] {
  const moved = (use: Shift): number => Math.abs(use.candidate - use.baseline);
  return features
    .filter(({ kind }) => kind === "uses")
    .sort((a, b) => moved(b) - moved(a) || naturalOrder(a.tools.join(), b.tools.join()))
    .slice(0, MOST_TOOLS)
    .map(({ tools, id }) => {
      const counts = mapTrials(rows, (row) => row.has(id)).map(countTrials);
      return { tool: tools.join(), ...estimateRateChange(counts, alpha).change };
    });
}
