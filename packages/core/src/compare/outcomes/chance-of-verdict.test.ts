import { expect, it } from "vitest";
import { Random } from "../../numeric/random";
import { chanceOfVerdict } from "./chance-of-verdict";
import { testOutcomes } from "./test-outcomes";

const plan = (fields) => ({
  trials: 8,
  margin: 0.05,
  replay: false,
  lastAlpha: () => 0.035,
  ...fields,
});
const makeTasks = (count, successes, runs) => Array(count).fill({ successes, runs });

it.each([
  // Tasks, the baseline's trials, the planned ones, the margin, and the range of the pass rates.
  [50, 8, 8, 0.05, 0, 1],
  [50, 8, 4, 0.1, 0, 1],
  [20, 8, 8, 0.1, 0.8, 1],
  [20, 4, 8, 0.2, 0.3, 0.7],
])(
  "agrees with simulation for %i tasks, %i against %i trials",
  (count, before, trials, margin, low, high) => {
    const random = new Random(count + trials);
    const rates = Array.from(
      { length: count },
      (_, task) => low + ((high - low) * (task + 0.5)) / count,
    );
    const draw = (runs) =>
      rates.map((rate) => ({
        successes: Array.from({ length: runs }).filter(() => random.chance(rate)).length,
        runs,
      }));
    const passes = (baseline, runs) => {
      const tasks = draw(runs).map((candidate, task) => ({
        taskId: `${task}`,
        baseline: baseline[task],
        candidate,
      }));
      return (
        testOutcomes({ paired: true, tasks }, { alpha: 0.035, margin, seed: 0 }).verdict ===
        "no_worse"
      );
    };
    const shares = { predicted: 0, passed: 0, passedAsAdvised: 0 };
    for (let experiment = 0; experiment < 500; experiment++) {
      const baseline = draw(before);
      const { chance, trialsNeeded } = chanceOfVerdict(baseline, plan({ trials, margin }));
      shares.predicted += chance / 500;
      shares.passed += Number(passes(baseline, trials)) / 500;
      shares.passedAsAdvised +=
        Number(passes(draw(Math.max(before, trialsNeeded)), trialsNeeded)) / 500;
    }
    // 500 experiments know a share to about 4 points.
    expect(Math.abs(shares.predicted - shares.passed)).toBeLessThan(0.06);
    expect(Math.abs(shares.passedAsAdvised - 0.8)).toBeLessThan(0.06);
  },
);

it("is certain under replay, where 85 pairs are enough", () => {
  const replayed = (tasks, trials) => chanceOfVerdict(tasks, plan({ replay: true, trials }));
  expect(replayed(makeTasks(10, 4, 8), 8)).toEqual({ chance: 0, trialsNeeded: 9 });
  expect(replayed(makeTasks(11, 4, 8), 8)).toEqual({ chance: 1, trialsNeeded: 8 });
  expect(replayed(makeTasks(50, 4, 8), 2)).toEqual({ chance: 1, trialsNeeded: 2 });
  // More trials than the baseline has can't be paired.
  const live = chanceOfVerdict(makeTasks(50, 4, 8), plan({ trials: 9 }));
  expect(replayed(makeTasks(50, 4, 8), 9).chance).toBe(live.chance);
});

it("needs 3.66/margin runs of a steady agent, and doesn't take one trial for steadiness", () => {
  // 2.11·√3 / 0.05 is 73.1 runs.
  expect(chanceOfVerdict(makeTasks(10, 8, 8), plan({ trials: 7 }))).toEqual({
    chance: 0,
    trialsNeeded: 8,
  });
  const once = [...makeTasks(50, 1, 1), ...makeTasks(50, 0, 1)];
  expect(chanceOfVerdict(once, plan({ trials: 1 })).chance).toBeLessThan(0.1);
});

it("names no number of trials without a margin or a labelled run", () => {
  const never = { chance: 0, trialsNeeded: null };
  expect(chanceOfVerdict(makeTasks(50, 4, 8), plan({ margin: 0 }))).toEqual(never);
  expect(chanceOfVerdict(makeTasks(50, 0, 0), plan({}))).toEqual(never);
});
