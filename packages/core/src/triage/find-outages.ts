import { countValues, getOrAdd } from "../collections/group-by";
import { addUp, type FailureCount, findSurges, isClearlyHigher } from "./find-surges";
import type { ToolOutage } from "./report";

/** The runs that call a tool, in the order of their start. Each list is a running total from 0. */
export interface ToolTimeline {
  /** The calls of each run up to its first failure. */
  trials: Int32Array;
  calls: Int32Array;
  failedCalls: Int32Array;
  /** The runs in which most of the calls failed. */
  mostlyFailed: Int32Array;
  /** Each run's agent. This is no total, and it is absent if all the runs have the same. */
  agents?: (string | undefined)[];
}

/** The ranks of some runs in a row. `to` is left out. */
export interface Stretch {
  from: number;
  to: number;
}

type Count = (stretch: Stretch) => FailureCount;

/** From this share of runs with a failed call on, a rise in that share says little. */
const NEARLY_ALL = 0.8;
/** How many times the usual rate of failed calls the runs around an outage need to be part of it. */
const LEAST_RISE_AROUND = 2;
/** Agents with fewer runs count as one, since such a name more likely stands for a process or a user. */
const FEWEST_RUNS_OF_AGENT = 5;

/**
 * The stretches in which both more calls and more runs fail. Either alone can come from a change in the
 * length of the runs: longer runs meet more failures, and where a failure belongs to the run, shorter
 * runs have more for each call. A run's calls count up to its first failure, since retries fail together.
 *
 * @param failing The ranks of the runs with a failure, ascending.
 */
export function findOutageStretches(
  timeline: ToolTimeline,
  failing: readonly number[],
): (Stretch & Omit<ToolOutage, "tool" | "beganAt" | "endedAt">)[] {
  const { trials, calls, failedCalls, mostlyFailed } = timeline;
  const whole = { from: 0, to: trials.length - 1 };
  const lastTrials = failing.map((rank) => (trials[rank + 1] as number) - 1);
  const findRank = (trial: number): number => trials.findIndex((total) => total > trial) - 1;
  const ofCalls = findSurges(lastTrials, within(trials, whole)).map(({ first, last }) => ({
    from: findRank(first),
    to: findRank(last) + 1,
  }));
  if (ofCalls.length === 0) return [];

  const countRuns: Count = ({ from, to }) => ({
    failed: failing.filter((rank) => rank >= from && rank < to).length,
    trials: to - from,
  });
  const countTrials: Count = (it) => ({ ...countRuns(it), trials: within(trials, it) });
  const countCalls: Count = (it) => ({
    failed: within(failedCalls, it),
    trials: within(calls, it),
  });
  const countMostlyFailed: Count = (it) => ({
    failed: within(mostlyFailed, it),
    trials: it.to - it.from,
  });
  const countOutside = (count: Count, parts: readonly Stretch[], all = whole): FailureCount => {
    const rest = count(all);
    for (const { from, to } of join(parts)) {
      if (to <= all.from || from >= all.to) continue;
      const part = count({ from: Math.max(from, all.from), to: Math.min(to, all.to) });
      rest.failed -= part.failed;
      rest.trials -= part.trials;
    }
    return rest;
  };

  // A long run that fails late cuts a stretch of calls in two, but not a stretch of runs.
  const ofRuns = findSurges(failing, whole.to).map((it) => ({ from: it.first, to: it.last + 1 }));
  const usualRate = rate(countOutside(countTrials, [...ofCalls, ...ofRuns]));
  const around = ofRuns.filter(
    (stretch) =>
      ofCalls.some(({ from, to }) => from < stretch.to && to > stretch.from) &&
      rate(countOutside(countTrials, ofCalls, stretch)) > LEAST_RISE_AROUND * usualRate,
  );
  const found = [...ofCalls, ...around];
  const count = rate(countOutside(countRuns, found)) < NEARLY_ALL ? countRuns : countMostlyFailed;
  const usual = countOutside(count, found);
  const risen = join(found.filter((stretch) => isClearlyHigher([[count(stretch), usual]])));
  const agents = new Map(risen.map((it) => [it, findWeakAgent(timeline, failing, it, risen)]));
  // Failures that began with the latest agent and go on are news, whichever is at fault.
  const stretches = risen.filter((it) => agents.get(it) === undefined || it.to === whole.to);
  const otherRuns = countOutside(countRuns, stretches);
  const otherCallFailureRate = rate(countOutside(countCalls, stretches));
  return stretches.map((stretch) => ({
    ...stretch,
    newAgent: agents.get(stretch) ?? null,
    runs: stretch.to - stretch.from,
    runsFailed: countRuns(stretch).failed,
    otherRuns: otherRuns.trials,
    otherRunsFailed: otherRuns.failed,
    callFailureRate: rate(countCalls(stretch)),
    otherCallFailureRate,
  }));
}

/**
 * A stretch may fail more only because a weaker agent ran in it, as when benchmark results are pooled.
 * So its runs are compared with the other runs of their own agents. If that shows no rise, this gives
 * the agent with the most failures in it.
 */
function findWeakAgent(
  { trials, agents }: ToolTimeline,
  failing: readonly number[],
  stretch: Stretch,
  all: readonly Stretch[],
): string | undefined {
  if (agents === undefined) return undefined;
  const sizes = countValues(agents);
  const failed = new Set(failing);
  const none = (): [FailureCount, FailureCount] => [addUp([]), addUp([])];
  const pairs = new Map<string | undefined, [inside: FailureCount, outside: FailureCount]>();
  for (const [rank, name] of agents.entries()) {
    const around = all.find(({ from, to }) => rank >= from && rank < to);
    if (around !== undefined && around !== stretch) continue;
    const agent = (sizes.get(name) ?? 0) < FEWEST_RUNS_OF_AGENT ? undefined : name;
    const [inside, outside] = getOrAdd(pairs, agent, none);
    const tally = around ? inside : outside;
    tally.failed += Number(failed.has(rank));
    tally.trials += within(trials, { from: rank, to: rank + 1 });
  }
  if (isClearlyHigher([...pairs.values()])) return undefined;
  return [...pairs].sort(([, [a]], [, [b]]) => b.failed - a.failed)[0]?.[0];
}

function rate({ failed, trials }: FailureCount): number {
  return failed / Math.max(trials, 1);
}

function within(totals: Int32Array, { from, to }: Stretch): number {
  return (totals[to] as number) - (totals[from] as number);
}

/** Joins the stretches that touch or overlap. */
function join(stretches: readonly Stretch[]): Stretch[] {
  const joined: Stretch[] = [];
  for (const { from, to } of [...stretches].sort((a, b) => a.from - b.from)) {
    const previous = joined.at(-1);
    if (previous && from <= previous.to) previous.to = Math.max(previous.to, to);
    else joined.push({ from, to });
  }
  return joined;
}
