import { Random } from "../../numeric/random";
import { tellsToolErrors } from "../../summary/gaps";
import { naturalOrder } from "../../text/natural-order";
import { isCall, listCalls } from "../calls";
import type { BehaviorFinding, Comparison } from "../comparison";
import { listTasks, mapDesign, type TrialDesign } from "../design";
import { type FeatureTable, readShift, type Shift, tabulate } from "../feature-table";
import { estimateRateChange } from "../outcomes/rate-change";
import type { ShuffleSettings } from "../permutation-test";
import { permutationTest } from "../permutation-test";
import { bothSides, SIDES } from "../sides";
import type { TrialStep } from "../trials/step-table";
import { describeFinding } from "./describe-finding";
import { type Feature, FeatureIndex } from "./features";

type FeatureShift = Feature & Shift & { id: number };

export interface CallFindings {
  pValue: number;
  findings: BehaviorFinding[];
  /** The tools whose share of runs moved most. */
  tools: string[];
}

const MOST_TOOLS = 30;

/**
 * Tests which calls the runs make, and in what order. Two agents that act very differently can have
 * the same entropy, so this tests named features of each run instead, and can say which of them moved.
 */
export function findCallChanges(
  design: TrialDesign,
  { alpha, seed }: ShuffleSettings,
): CallFindings {
  // If only one side's format marks failed calls, a difference in them is the format's.
  const tells = bothSides(listTasks(design), (tasks) =>
    tasks.some((it) => it.some(tellsToolErrors)),
  );
  const index = new FeatureIndex({ countsFailures: tells.baseline === tells.candidate });
  const table = tabulate(design, (trial) => index.readFeatures(listCalls(trial)));
  const findPValue = permutationTest(table, alpha, new Random(seed).fork("behavior"));
  // From the strongest change on.
  const features = index.all
    .map((feature, id): FeatureShift => ({ ...feature, ...readShift(table, id), id }))
    .sort((a, b) => Math.abs(b.z) - Math.abs(a.z));
  const isSignificant = (z: number): boolean => findPValue(z) <= alpha;
  const end = features.findIndex(({ z }) => !isSignificant(z));
  const significant = end === -1 ? features : features.slice(0, end);

  const findings = withoutSideEffects(significant, design, index, isSignificant).map(
    ({ kind, tools, baseline, candidate, z }): BehaviorFinding => {
      const named = tools.length > 0 ? [...new Set(tools)] : mainTool(kind, design, Math.sign(z));
      const finding = { kind, tools: named, baseline, candidate };
      return { summary: describeFinding(finding), ...finding, pValue: findPValue(z) };
    },
  );
  const moved = (use: Shift): number => Math.abs(use.candidate - use.baseline);
  const tools = features
    .filter(({ kind }) => kind === "uses")
    .sort((a, b) => moved(b) - moved(a) || naturalOrder(a.tools.join(), b.tools.join()))
    .slice(0, MOST_TOOLS)
    .flatMap((use) => use.tools);
  return { pValue: findPValue(features[0]?.z ?? 0), findings, tools };
}

/** Using a tool is a yes or no of each run, as success is, so it takes the same interval. */
export function compareToolUse(
  design: TrialDesign,
  tool: string,
  alpha: number,
): Comparison["toolUse"][0] {
  const counts = mapDesign(design, (trials) => ({
    successes: trials.filter((trial) =>
      trial.events.some((step) => step.name === tool && isCall(step)),
    ).length,
    runs: trials.length,
  }));
  return { tool, ...estimateRateChange(counts, alpha).change };
}

/**
 * One change moves many features. An agent that skips B in A, B, C also goes from A to C more often
 * and makes fewer calls. So a transition or the number of calls is kept only if it still stands out
 * once the tools and the repeats that other findings name are taken out of the runs, and a
 * transition only if no stronger one has named one of its tools.
 */
function withoutSideEffects(
  significant: readonly FeatureShift[],
  design: TrialDesign,
  index: FeatureIndex,
  isSignificant: (z: number) => boolean,
): FeatureShift[] {
  const named = new Set(significant.flatMap(({ kind, tools }) => (kind === "uses" ? tools : [])));
  const repeatsChanged = significant.some(({ kind }) => kind === "repeats");
  const isUnexplained = (call: TrialStep): boolean =>
    !named.has(call.name) && !(repeatsChanged && call.repeatsPrevious);

  let rest: FeatureTable | undefined;
  const inTransitions = new Set<string>();
  return significant.filter(({ kind, tools, id, z }) => {
    if (kind !== "transition" && kind !== "calls") return true;
    if (tools.some((tool) => inTransitions.has(tool))) return false;
    rest ??= tabulate(design, (trial) =>
      index.readFeatures(listCalls(trial).filter(isUnexplained)),
    );
    const remaining = readShift(rest, id).z;
    if (remaining * z < 0 || !isSignificant(remaining)) return false;
    for (const tool of tools) inTransitions.add(tool);
    return true;
  });
}

/** The tool that accounts for over half of a change in repeats or in failed calls, if one does. */
function mainTool(kind: Feature["kind"], design: TrialDesign, sign: number): string[] {
  if (kind === "calls") return [];
  const counted = (call: TrialStep): boolean =>
    kind === "repeats" ? call.repeatsPrevious : call.error !== undefined;
  const shares = new Map<string, number>();
  let total = 0;
  for (const side of SIDES) {
    const tasks = listTasks(design)[side];
    for (const trials of tasks) {
      const weight = (side === "candidate" ? sign : -sign) / trials.length / tasks.length;
      for (const { name } of trials.flatMap((trial) => listCalls(trial).filter(counted))) {
        shares.set(name, (shares.get(name) ?? 0) + weight);
        total += weight;
      }
    }
  }
  const [largest] = [...shares].sort((a, b) => b[1] - a[1]);
  return largest && largest[1] > (total / 2) * (1 + 1e-9) ? [largest[0]] : [];
}
