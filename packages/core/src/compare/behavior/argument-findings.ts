import { getOrAdd, groupBy } from "../../collections/group-by";
import type { Random } from "../../numeric/random";
import { sum } from "../../numeric/sum";
import { truncate } from "../../text/truncate";
import type { BehaviorFinding } from "../comparison";
import { fewestShuffles, TIE } from "../permutation-test";
import { isShortDigest } from "../trials/digest-arguments";
import type { ToolSample } from "./argument-samples";
import { PairMoments } from "./pair-moments";

/** One argument of one tool, over all tasks. */
interface TestedArgument {
  tool: string;
  name: string;
  cells: TaskArgument[];
  moments: PairMoments;
}

/** One argument in one task. */
interface TaskArgument {
  /** The trials that sent equal values, in groups of two or more. */
  groups: number[][];
  /** By trial: 1 for the baseline's and 0 for the candidate's. A sample's cells share it, and shuffles change it. */
  isBaseline: Uint8Array;
}

/**
 * Finds the arguments that now get other values. The right value differs from task to task, so the
 * test counts each side's pairs of trials of one task that sent equal values. If an argument changed,
 * equal values keep to a side more than shuffling would have them: to both, or to the baseline alone
 * if the candidate makes its values up. As for calls, each count is standardized and set against the
 * largest of any argument in each shuffle.
 */
export function findArgumentChanges(
  samples: readonly ToolSample[],
  level: number,
  random: Random,
): BehaviorFinding[] {
  const all = listTestableArguments(samples);
  const labels = new Set(all.flatMap(({ cells }) => cells.map(({ isBaseline }) => isBaseline)));
  const findings = all
    .map((argument) => ({ argument, z: measureExcess(argument), hits: 1 }))
    .sort((a, b) => b.z - a.z);

  const shuffles = 2 * fewestShuffles(level) + 1;
  const mostHits = level * (shuffles + 1);
  for (let shuffle = 0; shuffle < shuffles; shuffle++) {
    // What can no longer be significant needs no more shuffles, and usually that is everything.
    while ((findings.at(-1)?.hits ?? 0) > mostHits) findings.pop();
    if (findings.length === 0) break;
    for (const isBaseline of labels) shuffleInPlace(isBaseline, random);
    const largest = all.reduce((most, argument) => Math.max(most, measureExcess(argument)), 0);
    for (const finding of findings) if (largest >= finding.z - TIE) finding.hits++;
  }
  return findings
    .filter(({ hits }) => hits <= mostHits)
    .map(({ argument, hits }) => describe(argument, samples, hits / (shuffles + 1)));
}

/** The arguments whose counts some shuffle could change. */
function listTestableArguments(samples: readonly ToolSample[]): TestedArgument[] {
  const all = new Map<string, TestedArgument>();
  for (const sample of samples) {
    const { tool, trials, baselineTrials } = sample;
    const isBaseline = new Uint8Array(trials).fill(1, 0, baselineTrials);
    for (const [name, values] of sample.sent) {
      const groups = equalTrials(values).filter(({ length }) => length > 1);
      if (groups.length === 0 || groups[0]?.length === trials) continue;
      const create = () => ({ tool, name, cells: [], moments: new PairMoments() });
      const argument = getOrAdd(all, JSON.stringify([tool, name]), create);
      argument.cells.push({ groups, isBaseline });
      argument.moments.add(
        groups.map(({ length }) => length),
        baselineTrials,
        trials - baselineTrials,
      );
    }
  }
  return [...all.values()];
}

/** The indexes of equal values, from the largest group on. */
function equalTrials(values: readonly string[]): number[][] {
  const groups = groupBy(values.keys(), (trial) => values[trial]);
  return [...groups.values()].sort((a, b) => b.length - a.length);
}

function measureExcess({ cells, moments }: TestedArgument): number {
  let [baseline, candidate] = [0, 0];
  for (const { groups, isBaseline } of cells) {
    for (const group of groups) {
      let b = 0;
      for (const trial of group) b += isBaseline[trial] as number;
      baseline += (b * (b - 1)) / 2;
      candidate += ((group.length - b) * (group.length - b - 1)) / 2;
    }
  }
  return moments.excess(baseline, candidate);
}

function shuffleInPlace(items: Uint8Array, random: Random): void {
  for (let last = items.length - 1; last > 0; last--) {
    const other = Math.floor(random.float() * (last + 1));
    const item = items[last] as number;
    items[last] = items[other] as number;
    items[other] = item;
  }
}

/** Its figures are the shares of runs that send what the baseline most often does for their task. */
function describe(
  { tool, name }: TestedArgument,
  samples: readonly ToolSample[],
  pValue: number,
): BehaviorFinding {
  const commonest = (values: string[]): string => values[equalTrials(values)[0]?.[0] ?? 0] ?? "";
  const ofTool = samples.filter((sample) => sample.tool === tool);
  const tasks = ofTool.map(({ taskId, trials, baselineTrials, sent }) => {
    const values = sent.get(name) ?? Array<string>(trials).fill("");
    const [before, after] = [values.slice(0, baselineTrials), values.slice(baselineTrials)];
    const usual = commonest(before);
    const usualShare = (own: string[]): number =>
      own.filter((it) => it === usual).length / own.length;
    const other = commonest(after.filter((value) => value !== usual));
    return { taskId, usual, other, baseline: usualShare(before), candidate: usualShare(after) };
  });
  const gap = (task: (typeof tasks)[0]): number => task.baseline - task.candidate;
  const clearest = tasks.reduce((best, task) => (gap(task) > gap(best) ? task : best));
  const { taskId, usual, other } = clearest;
  const isClear = gap(clearest) > 0;
  const where = isClear ? `, as in task ${truncate(taskId, 50)}` : "";
  const values = name === "" ? "other input" : `other values for ${truncate(name, 60)}`;
  return {
    summary: `Calls ${truncate(tool, 80)} with ${values}${where}.`,
    kind: "arguments",
    tools: [tool],
    baseline: sum(tasks.map(({ baseline }) => baseline)) / tasks.length,
    candidate: sum(tasks.map(({ candidate }) => candidate)) / tasks.length,
    pValue,
    argument: name,
    ...(isClear &&
      !isShortDigest(usual.slice(1, 4)) && {
        example: { taskId, baseline: usual, candidate: other },
      }),
  };
}
