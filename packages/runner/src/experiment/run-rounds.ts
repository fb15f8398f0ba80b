/** When to stop: `docs/reference/statistics.md` has the design. */
import type { Comparison, Experiment } from "@eea/core";
import { listComparisons } from "@eea/core/internal/experiment";
import type { SuiteTask } from "../config/load-suite";
import type { TrialId } from "../trials/trial";
import { countRuns, type Plan } from "./plan";
import type { Results } from "./results";
import type { Round } from "./rounds";
import { ExperimentSides } from "./sides";
import type { TrialQueue } from "./trial-queue";

export interface Ending {
  comparison: Experiment["comparison"];
  /** False if the trials stopped before the experiment could end. */
  isFinished: boolean;
  /** True if there is no verdict because it would rest on replies that had to be requested again. */
  restsOnRedraws?: boolean;
  /** How many of a task's trials the verdict rests on. Any others only filled idle places. */
  countTrials(taskId: string): number;
}

/** A rise in crashes or broken rules that is this unlikely by chance is worth another round. */
const SUSPICIOUS = 0.1;

/**
 * Runs round after round until one is decisive. Each look reads only its own trials, so the verdict
 * depends neither on which trials finish first nor on whether the experiment was resumed.
 */
export async function runRounds(plan: Plan, results: Results, queue: TrialQueue): Promise<Ending> {
  const { tasks, trials, rounds, gates, baseline } = plan;
  const sides = new ExperimentSides(plan, results);
  // A baseline that is being saved would be biased in the same way as a verdict.
  const replayed = new ExperimentSides({ ...plan, baseline: baseline ?? plan.replaced }, results);
  const spare = spareTrials(plan, results, sides, queue);
  const extended = new Set<string>();
  const unfinished: Ending = { comparison: null, isFinished: false, countTrials: () => trials };

  for (const round of rounds) {
    if (!(await queue.finish(listTrials(plan, tasks, round.trials), spare))) return unfinished;
    const countTrials = (taskId: string): number => (extended.has(taskId) ? trials : round.trials);
    const end = (): Ending => {
      const settings = {
        ...plan.settings,
        alpha: round.alpha,
        unevenTrials: round.trials < trials,
      };
      const comparison = plan.compares ? sides.compare(countTrials, settings) : null;
      return { comparison, isFinished: true, countTrials };
    };
    if (results.hasRedraws && replayed.restsOnRedraws(round)) {
      if (round.trials < trials) continue;
      return { comparison: null, isFinished: true, countTrials, restsOnRedraws: true };
    }
    if (round.trials === trials) return end();

    const verdicts = sides.verdicts(round);
    if (verdicts.includes("inconclusive")) continue;
    if (!gates.includes("regressed") || verdicts.some((verdict) => verdict !== "regressed")) {
      // An early pass must not hide a dead task, or a rare failure of one that must always pass.
      const doubted = tasks.filter(
        ({ taskId, mustPass }) =>
          mustPass || baseline?.trials.has(taskId) === false || sides.looksDead(taskId, round),
      );
      if (!(await queue.finish(listTrials(plan, doubted, trials)))) return unfinished;
      for (const { taskId } of doubted) extended.add(taskId);
    }
    const ending = end();
    if (ending.comparison && listComparisons(ending).every(isDecided)) return ending;
  }
  return unfinished;
}

function isDecided({
  verdict,
  failedGates,
  crashes,
  rules,
  measures,
  gates,
  lenientGates,
}: Comparison): boolean {
  if (verdict === "inconclusive") return failedGates.includes("task");
  const faults = [
    ...(gates.includes("crashes") ? [crashes] : []),
    ...((gates.includes("rules") && rules) || []),
  ];
  const isSuspicious =
    faults.some((fault) => fault && fault.pValue <= SUSPICIOUS) ||
    (verdict !== "improved" &&
      measures.some(({ gate, change }) => lenientGates.includes(gate) && (change ?? 0) >= 1));
  return failedGates.length > 0 || !isSuspicious;
}

/**
 * Gives trials of later rounds, for the places that would stay idle while a round's slowest trials
 * finish. It looks past a round only if that is heading for no verdict, so stopping early still saves.
 */
function spareTrials(
  plan: Plan,
  results: Results,
  sides: ExperimentSides,
  queue: TrialQueue,
): () => TrialId | undefined {
  const { rounds, tasks } = plan;
  let passed = 0;
  let open: Iterator<TrialId, undefined> | undefined;
  return () => {
    for (;;) {
      for (let trial = open?.next().value; trial; trial = open?.next().value)
        if (!results.has(trial) && !queue.isPending(trial)) return trial;
      const [before, round, next] = [
        rounds[passed - 1],
        rounds[passed] as Round,
        rounds[passed + 1],
      ];
      const halfway = countRuns(plan, ((before?.trials ?? 0) + round.trials) / 2);
      if (next === undefined || results.runs < halfway) return undefined;
      const isOver =
        results.runs > countRuns(plan, round.trials) + tasks.length * plan.variants.length;
      if (!isOver && !sides.likelyVerdicts(round).includes("inconclusive")) return undefined;
      passed++;
      open = listTrials(plan, tasks, next.trials);
    }
  };
}

/**
 * Variants take turns, and turns at going first, so that a provider's bad minute hits all alike.
 * With replay the first variant always leads, since the others need its recording. */
function* listTrials(
  { variants, replay }: Plan,
  tasks: readonly SuiteTask[],
  trials: number,
): Generator<TrialId, undefined> {
  for (let trial = 0; trial < trials; trial++) {
    for (const [index, { taskId }] of tasks.entries()) {
      for (const turn of variants.keys()) {
        const first = replay?.replays ? 0 : trial + index;
        const variant = variants[(first + turn) % variants.length] as string;
        yield { variant, taskId, trial };
      }
    }
  }
}
