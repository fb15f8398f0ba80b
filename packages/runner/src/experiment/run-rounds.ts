/** When to stop: `docs/reference/statistics.md` has the design, and what it achieves. */
import type { Comparison, Experiment } from "@eea/core";
import type { Slot } from "../agents/local-agents";
import type { SuiteTask } from "../config/load-suite";
import type { Design } from "./design";
import { Evidence } from "./evidence";
import type { Results } from "./results";

/** Makes the runs that are not there yet. Gives false if the budget ended first. */
type Fill = (slots: Iterable<Slot>) => Promise<boolean>;

export type Ending = Pick<Experiment, "comparison" | "outOfBudget">;

const OUT_OF_BUDGET: Ending = { comparison: null, outOfBudget: true };

/**
 * Runs round after round until one is decisive. Each decision reads only the trials that were asked
 * for until then, so a resumed experiment decides as an unbroken one does.
 */
export async function runRounds(design: Design, results: Results, fill: Fill): Promise<Ending> {
  const { tasks, trials, rounds, comparing, gates } = design;
  const evidence = new Evidence(design, results);
  const extended = new Set<string>();

  for (const [index, round] of rounds.entries()) {
    if (!(await fill(slotsOf(design, tasks, round.trials)))) return OUT_OF_BUDGET;
    if (comparing === undefined) break;
    const compare = (): Ending["comparison"] =>
      evidence.compare((taskId) => (extended.has(taskId) ? trials : round.trials), {
        ...comparing,
        alpha: round.alpha,
        unevenTrials: round.trials < trials,
      });
    const next = rounds[index + 1];
    if (next === undefined) return { comparison: compare(), outOfBudget: false };
    // Runs that were paid for are never ignored.
    if ([...slotsOf(design, tasks, next.trials)].every((slot) => results.has(slot))) continue;

    const verdicts = design.candidates.map((name) => evidence.verdict(name, round, comparing));
    if (verdicts.includes("inconclusive")) continue;
    if (!gates.includes("regressed") || verdicts.some((verdict) => verdict !== "regressed")) {
      // An early pass must not hide a dead task, or a rare failure of one that must always pass.
      const doubted = tasks.filter((task) => task.mustPass || evidence.looksDead(task, round));
      if (!(await fill(slotsOf(design, doubted, trials)))) return OUT_OF_BUDGET;
      for (const { taskId } of doubted) extended.add(taskId);
    }
    const comparison = compare();
    if (comparison && eachOf(comparison).every(isDecided))
      return { comparison, outOfBudget: false };
  }
  return { comparison: null, outOfBudget: false };
}

export function eachOf(comparison: NonNullable<Ending["comparison"]>): Comparison[] {
  return comparison.kind === "comparison" ? [comparison] : comparison.candidates;
}

function isDecided({ verdict, failedGates }: Comparison): boolean {
  return verdict !== "inconclusive" || failedGates.includes("task");
}

/** Variants take turns, and turns at going first, so that a provider's bad minute hits all alike. */
function* slotsOf(
  { variants }: Design,
  tasks: readonly SuiteTask[],
  trials: number,
): Generator<Slot> {
  for (let trial = 0; trial < trials; trial++) {
    for (const [index, { taskId }] of tasks.entries()) {
      for (const turn of variants.keys()) {
        const variant = variants[(trial + index + turn) % variants.length] as string;
        yield { variant, taskId, trial };
      }
    }
  }
}
