/** Generated agents, whose true success rate on each task is known. */
import { type AgentRun, compare, compareCandidates } from "@eea/core";
import { type TaskPair, testBrokenTasks, testOutcomes } from "@eea/core/internal/compare";
import type { Random } from "@eea/core/internal/numeric";
import { check, checkFalseAlarms, measureShare, repeat, show } from "./check";

const COVERAGE_DRAWS = 1000;
const VERDICT_DRAWS = 1000;
const TASK_DRAWS = 4000;

/** A task's true success rates, baseline and candidate. */
type Rates = [number, number];

const SCENARIOS: Record<string, (random: Random) => Rates> = {
  "coin flips": () => [0.5, 0.5],
  "nearly always right": () => [0.98, 0.9],
  "a large drop": () => [0.8, 0.3],
  "easy and hard tasks": (random) => {
    const rate = unevenRate(random);
    return [rate, 0.8 * rate];
  },
  "unrelated rates": (random) => [random.float(), random.float()],
};

type Counts = TaskPair<{ successes: number; runs: number }>[];

function drawCounts(rates: readonly Rates[], runs: number, random: Random): Counts {
  const [baseline = [], candidate = []] = ([0, 1] as const).map((side) =>
    rates.map(
      (task) => Array.from({ length: runs }).filter(() => random.chance(task[side])).length,
    ),
  );
  return rates.map((_, index) => ({
    taskId: String(index),
    baseline: { successes: baseline[index] as number, runs },
    candidate: { successes: candidate[index] as number, runs },
  }));
}

function compareAtRates(
  rates: readonly Rates[],
  trials: number,
  random: Random,
): ReturnType<typeof testOutcomes> {
  const tasks = drawCounts(rates, trials, random);
  return testOutcomes({ paired: true, tasks }, { alpha: 0.05, margin: 0.05, seed: 0 });
}

/** Mostly easy or hard, as real tasks are. */
function unevenRate(random: Random): number {
  return Math.sin((random.float() * Math.PI) / 2) ** 2;
}

function simulateCoverage(tasks: number, trials: number): { widest: number } {
  const results = Object.entries(SCENARIOS).map(([scenario, drawRates]) => {
    const draws = repeat(COVERAGE_DRAWS, `${scenario} ${tasks}`, (random) => {
      const rates = Array.from({ length: tasks }, () => drawRates(random));
      const truth = rates.reduce((sum, [before, after]) => sum + after - before, 0) / tasks;
      const [low, high] = compareAtRates(rates, trials, random).success?.interval ?? [1, -1];
      return { covers: low <= truth && truth <= high, width: high - low };
    });
    const width = draws.reduce((sum, draw) => sum + draw.width, 0) / draws.length;
    return { scenario, coverage: measureShare(draws, ({ covers }) => covers), width };
  });
  const worst = results.reduce((a, b) => (b.coverage < a.coverage ? b : a));
  const name = `coverage at ${tasks} × ${trials}, in the worst scenario (${worst.scenario})`;
  check(name, worst.coverage, "at least", 0.93);
  return { widest: Math.max(...results.map(({ width }) => width)) };
}

function shareNoWorse(drop: number): number {
  const verdicts = repeat(VERDICT_DRAWS, `drop ${drop}`, (random) => {
    const rates = Array.from({ length: 1000 }, (): Rates => {
      const rate = 0.05 + 0.95 * random.float();
      return [rate, rate - drop];
    });
    return compareAtRates(rates, 4, random).verdict;
  });
  return measureShare(verdicts, (verdict) => verdict === "no_worse");
}

export function simulateIntervals(): void {
  simulateCoverage(1, 10);
  simulateCoverage(5, 4);
  simulateCoverage(20, 1);
  check(
    "mean width at 50 × 4, in the worst scenario",
    simulateCoverage(50, 4).widest,
    "at most",
    0.25,
  );
  check("no_worse at 1,000 × 4, for equal agents", shareNoWorse(0), "at least", 0.9);
  check("no_worse at 1,000 × 4, for a drop of the margin", shareNoWorse(0.05), "at most", 0.05);
}

export function simulateBrokenTasks(): void {
  const agents: Record<string, (random: Random) => number> = {
    "a 90% agent": () => 0.9,
    "an uneven agent": unevenRate,
  };
  const designs = [
    [20, 3],
    [20, 5, 0.8],
    [20, 8, 0.95],
    [200, 8],
  ] as const;
  for (const [agent, findRate] of Object.entries(agents)) {
    for (const [count, trials, target] of designs) {
      const name = `${count} × ${trials} of ${agent}`;
      const brokenWith = (first: Rates): string[][] =>
        repeat(TASK_DRAWS, `${name} ${first}`, (random) => {
          const rest = Array.from({ length: count - 1 }, () => findRate(random));
          const rates = [first, ...rest.map((rate): Rates => [rate, rate])];
          const { brokenTasks } = testBrokenTasks(drawCounts(rates, trials, random), 0.05);
          return brokenTasks.map(({ taskId }) => taskId);
        });
      checkFalseAlarms(
        `a broken task, ${name}`,
        measureShare(brokenWith([0.9, 0.9]), (ids) => ids.length > 0),
      );
      const named = measureShare(brokenWith([0.9, 0]), (ids) => ids.includes("0"));
      if (target && findRate !== unevenRate)
        check(`a dead task is named, ${name}`, named, "at least", target);
      else show(`a dead task is named, ${name}`, named);
    }
  }
}

/** The chance of any alarm among five equal candidates, and among five groups of equal sides. */
export function simulateManyOutcomes(): void {
  const draws = repeat(VERDICT_DRAWS, "many", (random) => {
    const rates = Array.from({ length: 50 }, () => unevenRate(random));
    const side = (): AgentRun[] =>
      rates.flatMap((rate, task) =>
        Array.from({ length: 4 }, () => ({
          taskId: String(task),
          events: [],
          success: random.chance(rate),
          metadata: { group: task % 5 },
        })),
      );
    const candidates = Object.fromEntries([..."abcde"].map((name) => [name, side()]));
    return {
      candidates: compareCandidates(side(), candidates).candidates,
      groups: compare(side(), side(), { by: "group" }).groups ?? [],
    };
  });
  for (const rows of ["candidates", "groups"] as const) {
    const rate = measureShare(draws, (draw) =>
      draw[rows].some(({ verdict }) => verdict === "improved" || verdict === "regressed"),
    );
    checkFalseAlarms(`the outcome of any of five ${rows}`, rate);
  }
}
