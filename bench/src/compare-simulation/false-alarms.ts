/** How often each test finds a change where there is none. */
import { type AgentRun, type Comparison, compare } from "@eea/core";
import type { Random } from "@eea/core/internal/numeric";
import { checkFalseAlarms, measureShare, repeat } from "./check";
import { compareSplit, type Tasks } from "./tau-bench";

const PAIRED_DRAWS = 2000;
const UNPAIRED_DRAWS = 1000;

type Shape = [tasks: number, trials: number];

const UNPAIRED: [baseline: Shape, candidate: Shape][] = [
  [
    [25, 1],
    [25, 1],
  ],
  [
    [25, 4],
    [25, 4],
  ],
  [
    [40, 4],
    [10, 1],
  ],
  [
    [40, 1],
    [10, 4],
  ],
];

const finds = (kind: string) => (it: Comparison) =>
  it.behavior.findings.some((found) => found.kind === kind);
const moves = (name: string) => (it: Comparison) =>
  it.measures.some((measure) => measure.name === name && measure.pValue <= it.alpha);

/** A change in either direction is an alarm, though a gate fails only on one for the worse. */
const ALARMS: Record<string, (comparison: Comparison) => boolean> = {
  outcome: ({ success, alpha }) => (success?.pValue ?? 0) <= alpha,
  tokens: moves("tokens"),
  reward: moves("reward"),
  calls: ({ behavior, alpha }) => behavior.pValue <= alpha,
  errors: finds("errors"),
  "any behavior": ({ behavior }) => behavior.changed,
};

const PAIRED_ALARMS: typeof ALARMS = {
  ...ALARMS,
  arguments: finds("arguments"),
};

/** No run of the file crashed, so a tenth are marked as if they had, without regard to their side. */
function withErrors(tasks: Tasks, random: Random): Tasks {
  const mark = (run: AgentRun): AgentRun =>
    random.chance(0.1) ? { ...run, metadata: { error: "timed out" } } : run;
  return tasks.map((trials) => trials.map(mark));
}

export function simulateFalseAlarms(tasks: Tasks): void {
  const splits = repeat(PAIRED_DRAWS, "none", (random) =>
    compareSplit(withErrors(tasks, random.fork("errors")), random),
  );
  for (const [name, alarm] of Object.entries(PAIRED_ALARMS))
    checkFalseAlarms(`${name}, paired`, measureShare(splits, alarm));

  for (const shapes of UNPAIRED) {
    const design = `unpaired ${shapes.map((shape) => shape.join(" × ")).join(" against ")}`;
    const draws = repeat(UNPAIRED_DRAWS, design, (random) => {
      const deck = random.shuffle(withErrors(tasks, random));
      const deal = ([count, trials]: Shape): AgentRun[] =>
        deck.splice(0, count).flatMap((task) => random.sample(task, trials));
      return compare(deal(shapes[0]), deal(shapes[1]), { seed: random.int(0, 2 ** 30) });
    });
    for (const [name, alarm] of Object.entries(ALARMS))
      checkFalseAlarms(`${name}, ${design}`, measureShare(draws, alarm));
  }
}
