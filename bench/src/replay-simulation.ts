/**
 * How often the test under replay is right, with the runner's rounds, on agents whose true pass rates
 * are known. Seeded, so every machine prints the same figures; `docs/validation.md` quotes them.
 *
 * Usage: replay-simulation.ts [EXPERIMENTS]
 */
import type { Verdict } from "@eea/core";
import { testPairedOutcomes } from "@eea/core/internal/compare";
import { mean, Random } from "@eea/core/internal/numeric";
import { splitIntoRounds } from "@eea/runner/internal";
import { showShare } from "./show-share";
import { unevenRates } from "./uneven-tasks";

const EXPERIMENTS = Number(process.argv[2] ?? 4000);
const [TASKS, TRIALS, MARGIN] = [50, 8, 0.05];
const REACHES = [0, 0.12, 0.23, 0.6, 1];
const ROUNDS = splitIntoRounds(TRIALS, true);

interface Scenario {
  /** The share of trials that the change reaches. */
  reach: number;
  /** Whether those are all the trials of some tasks, or some trials of every task. */
  isClustered: boolean;
  /** The share of live trials that time out, and so fail. */
  timeouts: number;
  /** What replay must never do: let a trial that timed out finish. */
  curesTimeouts?: boolean;
}

interface Task {
  reach: number;
  /** The pass rates of a trial that finishes: the baseline's, and that of one that the change reaches. */
  before: number;
  after: number;
}

/** Draws suites until the trials that the change reaches pass often enough to lose the whole drop. */
function drawTasks(
  { reach, isClustered, timeouts }: Scenario,
  drop: number,
  random: Random,
): Task[] {
  for (;;) {
    const tasks = unevenRates(TASKS, random).map((before, index) => ({
      before,
      reach: isClustered ? Math.max(0, Math.min(1, reach * TASKS - index)) : reach,
    }));
    const atStake = (1 - timeouts) * (mean(tasks.map((it) => it.reach * it.before)) as number);
    if (atStake < drop) continue;
    const kept = drop === 0 ? 1 : 1 - drop / atStake;
    return tasks.map((task) => ({ ...task, after: task.before * kept }));
  }
}

/** A trial that the change reaches gets an independent outcome, and any other ends as it did. */
function drawPair(
  task: Task,
  scenario: Scenario,
  random: Random,
): [before: boolean, after: boolean] {
  const { timeouts, curesTimeouts = false } = scenario;
  const timedOut = random.chance(timeouts);
  const wouldPass = random.chance(task.before);
  const before = wouldPass && !timedOut;
  if (random.chance(task.reach)) return [before, random.chance(task.after * (1 - timeouts))];
  return [before, curesTimeouts ? wouldPass : before];
}

function runRounds(tasks: readonly Task[], scenario: Scenario, random: Random): Verdict {
  const counts = { pairs: 0, gained: 0, lost: 0 };
  for (const { trials, alpha } of ROUNDS) {
    while (counts.pairs < trials * TASKS) {
      const [before, after] = drawPair(tasks[counts.pairs++ % TASKS] as Task, scenario, random);
      if (before !== after) counts[after ? "gained" : "lost"]++;
    }
    const { verdict } = testPairedOutcomes(counts, { alpha, margin: MARGIN });
    if (verdict !== "inconclusive") return verdict;
  }
  return "inconclusive";
}

function simulate(scenario: Scenario, drop: number): Record<Verdict, number> {
  const random = new Random(JSON.stringify([scenario, drop]));
  const counts = { improved: 0, no_worse: 0, regressed: 0, inconclusive: 0 };
  for (let experiment = 0; experiment < EXPERIMENTS; experiment++)
    counts[runRounds(drawTasks(scenario, drop, random), scenario, random)]++;
  for (const verdict of Object.keys(counts) as Verdict[]) counts[verdict] /= EXPERIMENTS;
  return counts;
}

function report(scenario: Scenario): void {
  const { reach, isClustered, timeouts } = scenario;
  const where = isClustered ? "in whole tasks" : "across the tasks";
  console.log(
    `The change reaches ${100 * reach}% of trials, ${where}, and ${100 * timeouts}% time out`,
  );
  const hasPowerTarget = reach === 0.23;
  const same = simulate(scenario, 0);
  showShare("An unchanged rate is regressed", same.regressed, { most: 0.05 });
  showShare(
    "An unchanged rate is no_worse",
    same.no_worse,
    hasPowerTarget ? { least: 0.9 } : undefined,
  );
  // A change that reaches no trial can't lower the rate.
  if (reach === 0) return;
  const drop = simulate(scenario, MARGIN);
  showShare("A drop of the margin passes", drop.no_worse + drop.improved, { most: 0.05 });
  showShare(
    "A drop of the margin is regressed",
    drop.regressed,
    hasPowerTarget ? { least: 0.85 } : undefined,
  );
}

for (const reach of REACHES) {
  for (const isClustered of reach > 0 && reach < 1 ? [false, true] : [false])
    for (const timeouts of [0, 0.03]) report({ reach, isClustered, timeouts });
}

const cured = simulate(
  { reach: 0.23, isClustered: false, timeouts: 0.03, curesTimeouts: true },
  MARGIN,
);
console.log("For contrast, at 23%, if replay let the trials that timed out finish");
showShare("A drop of the margin passes", cured.no_worse + cured.improved);
