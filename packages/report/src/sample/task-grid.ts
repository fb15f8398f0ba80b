import { chooseLabels, explainTrials } from "@eea/core/internal/compare";
import { groupDigits, naturalOrder, plural, truncate } from "@eea/core/internal/text";
import type { Block, TaskRow } from "../document/block";
import { type TrialStatus, trialStatus } from "../document/trials";
import { note, section, sentences } from "../views/blocks";
import { TRIALS_ON_PAGE, trialSections } from "../views/explain/trial-sections";
import { takeInTurns } from "./take-in-turns";
import { countTrials, MOST_TRIALS, type SampledSide, type SampledTask } from "./task-sample";

/** A task goes in the first group that takes it. */
const GROUPS: { title: string; isOpen: boolean; takes(task: SampledTask): boolean }[] = [
  { title: "Did worse", isOpen: true, takes: (task) => gain(task) < 0 },
  { title: "Did better", isOpen: true, takes: (task) => gain(task) > 0 },
  { title: "Flaky", isOpen: true, takes: (task) => has(task, "passed") && has(task, "failed") },
  { title: "Failing", isOpen: true, takes: (task) => has(task, "failed") },
  { title: "Passing", isOpen: false, takes: (task) => has(task, "passed") },
  { title: "Without a success label", isOpen: false, takes: () => true },
];

/** The tasks of one input or of two, as a section. `isComplete` says whether they are all. */
export function taskGrid(tasks: readonly SampledTask[], isComplete: boolean): Block[] {
  if (tasks.length === 0) return [];
  const isComparison = tasks[0]?.sides.length === 2;
  const ordered = tasks.toSorted(
    (a, b) => Math.abs(gain(b)) - Math.abs(gain(a)) || naturalOrder(a.name, b.name),
  );
  const groups = GROUPS.map((group) => ({
    ...group,
    tasks: ordered.filter((task) => GROUPS.find(({ takes }) => takes(task)) === group).map(taskRow),
  })).filter((group) => group.tasks.length > 0);
  const legend = sentences(
    !isComplete &&
      `The input is large, so this grid holds a sample of ${plural(tasks.length, "task")}, and its counts are of that sample.`,
    "Open a task to see its trials side by side, and a step to see its calls. ✓ passed, ✗ failed.",
    isComparison && "B is the baseline, and C the candidate. Any one task may move by chance.",
  );
  return section("Tasks and their trials", [
    ...note(legend),
    { type: "tasks", sides: isComparison ? ["Baseline", "Candidate"] : ["Trials"], groups },
  ]);
}

function has({ sides }: SampledTask, status: TrialStatus): boolean {
  return sides.some(({ counts }) => counts[status] > 0);
}

/** The change in a task's success rate, or 0 unless it has labelled trials on two sides. */
function gain({ sides }: SampledTask): number {
  const [before = 0, after = before] = sides.map(
    ({ counts }) => counts.passed / (counts.passed + counts.failed),
  );
  return after - before || 0;
}

function taskRow({ name, sides }: SampledTask): TaskRow {
  const labelled = sides.map((side, at) =>
    labelTrials(side, sides.length > 1 ? "BC".charAt(at) : ""),
  );
  return {
    name,
    sides: sides.map((side, at) =>
      countTrials(side) > MOST_TRIALS
        ? `${groupDigits(side.counts.passed)} ✓, ${groupDigits(side.counts.failed)} ✗ of ${groupDigits(countTrials(side))}`
        : (labelled[at] ?? []).map(({ run, label }) => ({ label, status: trialStatus(run) })),
    ),
    explain() {
      const trials = labelled.flatMap((side) =>
        takeInTurns(side, MOST_TRIALS, ({ run }) => run.success),
      );
      const explanation = explainTrials(
        trials.map(({ run }) => run),
        trials.map(({ label }) => label),
      );
      const total = sides.reduce((sum, side) => sum + countTrials(side), 0);
      const isCut = trials.length < total;
      // How trials differ that all pass is seldom news, unless one of them loops.
      const anyFailed = trials.some(({ run }) => run.success === false);
      const lead = explanation.findings.find(({ kind }) => anyFailed || kind === "loop");
      return {
        gist: lead
          ? `${isCut ? `Of ${trials.length} sampled trials: ` : ""}${truncate(lead.summary, 200)}`
          : "",
        blocks: [
          ...note(isCut && `These are ${trials.length} of its ${groupDigits(total)} trials.`),
          ...trialSections(explanation, TRIALS_ON_PAGE),
          ...explanation.warnings.flatMap(({ message }) => note(message)),
        ],
      };
    },
  };
}

type Labelled = SampledSide["kept"][number] & { label: string };

function labelTrials({ kept }: SampledSide, prefix: string): Labelled[] {
  const ordered = kept.toSorted((a, b) => (a.run.trial ?? 0) - (b.run.trial ?? 0));
  const labels = chooseLabels(ordered.map(({ run, place }) => ({ trial: run.trial ?? place })));
  return ordered.map((trial, index) => ({ ...trial, label: prefix + labels[index] }));
}
