import type { EntropyReport } from "@eea/core";
import { groupDigits, plural } from "@eea/core/internal/text";
import type { Figure } from "../../document/block";
import { percent } from "../../document/numbers";
import { figure } from "../blocks";

/** The most trials that every labelled task has. */
function largestK(report: EntropyReport): number {
  return Object.keys(report.passHatK).length;
}

/** The report in a sentence or two, for a reader who goes no further. */
export function reliabilityInWords(report: EntropyReport): { headline?: string; detail?: string } {
  const { successRate, flakyTasks, passHatK } = report;
  if (successRate === null) {
    const detail =
      "No run says whether it succeeded, so this shows how the agent behaves but not how reliable it is.";
    return { detail };
  }
  const headline = `The agent succeeds in ${percent(successRate)} of runs`;
  const k = largestK(report);
  if (flakyTasks === 0) {
    const detail = "It is consistent: every task ends the same way each time.";
    return k < 2 ? { headline } : { headline, detail };
  }
  const flaky = `On ${groupDigits(flakyTasks)} of ${plural(report.tasks, "task")} it sometimes succeeds and sometimes fails`;
  const always = `, and it gets a task right ${k} times out of ${k} in ${percent(passHatK[k] ?? 0)} of cases`;
  return { headline, detail: `${flaky}${k < 2 ? "" : always}.` };
}

export function reliabilityFigures(report: EntropyReport): Figure[] {
  const { successRate, successInterval, measured, passHatK, passAtK, flakyTasks } = report;
  if (successRate === null || successInterval === null)
    return [figure("Success rate", null, "Set success on the runs, or join it with --labels.")];
  const successes = groupDigits(Math.round(successRate * measured.success));
  const [low, high] = successInterval.map((end) => percent(end));
  const rate = figure(
    "Success rate",
    percent(successRate, 1),
    `${successes} of ${plural(measured.success, "run")}. On tasks like these, expect ${low} to ${high} (95% interval).`,
  );
  const flaky = figure(
    "Flaky tasks",
    groupDigits(flakyTasks),
    "Tasks that both succeeded and failed.",
  );
  const k = largestK(report);
  if (k < 2) {
    const consistency = figure("Consistency", null, "It takes two or more trials of every task.");
    return flakyTasks > 0 ? [rate, consistency, flaky] : [rate, consistency];
  }
  const series = Object.values(passHatK).map((chance) => percent(chance));
  return [
    rate,
    figure(
      `All of ${k} tries`,
      percent(passHatK[k] ?? 0, 1),
      `The chance that ${k} tries at a task all succeed (pass^${k}). From 1 try up: ${series.join(", ")}.`,
    ),
    figure(
      `Any of ${k} tries`,
      percent(passAtK[k] ?? 0, 1),
      `The chance that at least one does (pass@${k}).`,
    ),
    flaky,
  ];
}
