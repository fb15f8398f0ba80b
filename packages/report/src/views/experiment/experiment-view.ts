import type { Experiment } from "@eea/core";
import { type FailingTask, listComparisons } from "@eea/core/internal/experiment";
import { groupDigits, plural, truncate } from "@eea/core/internal/text";
import type { Block } from "../../document/block";
import { command } from "../../document/command";
import { fixed, NOT_MEASURED } from "../../document/numbers";
import type { JunitCase } from "../../formats/junit";
import { list, section } from "../blocks";
import { differenceChart } from "../compare/charts";
import { behaviorBlocks, comparisonSections } from "../compare/comparison-view";
import { gateDetail, listAlerts } from "../compare/gates";
import { isTimerNoise } from "../compare/measures";
import { candidateDetails, candidateTable } from "../compare/multi-comparison-view";
import { measureBlocks } from "../compare/tables";
import { outcomeFigures, reason } from "../compare/wording";
import { entropySections, reliabilityChart } from "../entropy/entropy-view";
import { reliabilityFigures } from "../entropy/reliability";
import { pick } from "../next-step";
import type { View, ViewContext } from "../view";
import { replayBlocks } from "./replay-blocks";
import {
  changedTasks,
  describePasses,
  describeReplacedBaseline,
  describeVerdictChance,
  experimentGateDetail,
  nameTask,
  outcomeLine,
  whatIsRuledOut,
  whatRan,
} from "./wording";

/** This keeps the Markdown to the size of a pull-request comment. */
const TASKS_SHOWN = 6;
const TASKS_ON_PAGE = 30;
const LONGEST_REASON = 240;
/** A task that failed all its trials, and at least so many, is taken never to pass. */
const NEVER_PASSES = 4;

export const experimentView: View<Experiment> = {
  name: "Experiment",
  blocks(experiment, context) {
    const { comparison, report } = experiment;
    const { label, text, tone } = outcomeLine(experiment);
    const single = comparison?.kind === "comparison" ? comparison : undefined;
    const whyStricter = single && single.alpha < 0.05 ? "The level allows for stopping early." : "";
    return [
      { type: "title", label, text, tone },
      ...(single ? [{ type: "paragraph", text: reason(single, { advises: false }) } as const] : []),
      ...noticeBlocks(experiment),
      ...(single
        ? [{ type: "figures", figures: outcomeFigures(single, whyStricter), isKey: true } as const]
        : []),
      ...(comparison?.kind === "multi_comparison" ? [candidateTable(comparison.candidates)] : []),
      ...replayBlocks(experiment),
      { type: "paragraph", text: whatRan(experiment), tone: "quiet" },
      ...(single
        ? differenceChart(single)
        : comparison || experiment.passRate === null
          ? []
          : reliabilityChart(report)),
      ...section(
        "Where it failed",
        failureBlocks(experiment, context.isPage ? TASKS_ON_PAGE : TASKS_SHOWN),
      ),
      ...section("Least consistent tasks", consistencyBlocks(experiment, context.isPage ?? false)),
      ...evidenceSections(experiment, context),
      ...section("Metrics", metricBlocks(experiment)),
      nextBlock(experiment, context),
    ];
  },
  suites: (experiment) => [{ name: "gates", cases: gateCases(experiment) }],
};

/** A page has all that the comparison shows, or else the report. Text has only what is news. */
function evidenceSections(
  { comparison, report, variants, passRate }: Experiment,
  context: ViewContext,
): Block[] {
  if (comparison === null) {
    if (context.isPage) return entropySections(report, context);
    const figures = reliabilityFigures(report);
    return variants.length > 0 || passRate === null
      ? []
      : section("How reliable it is", [{ type: "figures", figures }]);
  }
  if (comparison.kind === "multi_comparison")
    return context.isPage ? comparison.candidates.flatMap(candidateDetails) : [];
  if (context.isPage) return comparisonSections(comparison, context);
  const hasNews = comparison.measures.some(
    (it) => it.gate !== "score" && it.pValue <= comparison.alpha && !isTimerNoise(it),
  );
  return [
    ...(comparison.behavior.changed ? behaviorBlocks(comparison) : []),
    ...(hasNews ? section("Cost and scores", measureBlocks(comparison)) : []),
  ];
}

/** Failed gates, what an unnamed gate would have caught, and what the verdict doesn't cover. */
function noticeBlocks(experiment: Experiment): Block[] {
  const unenforced = listComparisons(experiment).flatMap((one) =>
    listAlerts(one)
      .filter((gate) => gate !== "behavior" && one.wouldFail.includes(gate))
      .map(
        (gate) =>
          `${one.name ? `${one.name}: ` : ""}Would fail --fail-on ${gate}: ${gateDetail(one, gate)}.`,
      ),
  );
  const items = [
    ...experiment.failedGates
      .filter((gate) => gate !== "regressed")
      .map((gate) => `Failed the gate "${gate}": ${experimentGateDetail(experiment, gate)}.`),
    ...unenforced,
    ...changedTasks(experiment.baseline),
    ...describeVerdictChance(experiment),
    ...[describeReplacedBaseline(experiment) ?? []].flat(),
  ];
  const ruledOut = whatIsRuledOut(experiment);
  return [...(ruledOut ? [{ type: "paragraph", text: ruledOut } as const] : []), ...list(items)];
}

function failureBlocks(experiment: Experiment, most: number): Block[] {
  const { failingTasks } = experiment;
  if (failingTasks.length === 0) return [];
  // Beside the tasks that got worse, those that fail as they did before would only distract.
  const worse = failingTasks.filter(isWorse);
  const shown = (worse.length > 0 ? worse : failingTasks).slice(0, most);
  const items = shown.map((task) => {
    const { baseline } = task;
    const before = baseline ? ` (baseline: ${baseline.successes} of ${baseline.runs})` : "";
    const log = task.stderr?.slice(-LONGEST_REASON);
    const reason = truncate(task.reason, LONGEST_REASON);
    const stderr = log && !reason.includes(log) ? ` Its standard error ends: ${log}` : "";
    return `${nameTask(task)} passed ${describePasses(task)}${before}. ${reason}${stderr}`;
  });
  const rest = failingTasks.length - items.length;
  const remark = worse.length > shown.length ? "" : ", which did no worse than in the baseline";
  if (rest > 0) items.push(`And ${plural(rest, "more task")}${remark}.`);
  return [{ type: "list", items }];
}

function isWorse({ mustPass, baseline, runs, failed, unlabelled }: FailingTask): boolean {
  if (mustPass || baseline === null) return true;
  return (runs - failed - unlabelled) * baseline.runs < baseline.successes * runs;
}

/** Beside a verdict, text keeps to that. */
function consistencyBlocks(
  { inconsistentTasks, comparison }: Experiment,
  isPage: boolean,
): Block[] {
  if (inconsistentTasks.length === 0 || (comparison && !isPage)) return [];
  const kinds = {
    state: "final states",
    effects: "sets of calls that change something",
    answer: "answers",
  };
  const items = inconsistentTasks
    .slice(0, isPage ? TASKS_ON_PAGE : TASKS_SHOWN)
    .map(
      (task) =>
        `${nameTask(task)} had ${task.results} different ${kinds[task.by]} in ${task.trials} trials (${fixed(task.entropy)} bits).`,
    );
  const failed = inconsistentTasks.reduce((sum, { leastFailed }) => sum + leastFailed, 0);
  const text = `The trials of ${plural(inconsistentTasks.length, "task")} disagree. If each has only one right result, at least ${plural(failed, "trial")} must have failed.`;
  return [
    { type: "list", items },
    { type: "paragraph", text },
  ];
}

/** With one metric, or with the variants mixed, the table would add nothing. */
function metricBlocks({ grades, variants }: Experiment): Block[] {
  if (grades === null || grades.metrics.length < 2 || variants.length > 0) return [];
  return [
    {
      type: "table",
      columns: [
        { title: "Metric" },
        { title: "Passed", align: "right" },
        { title: "Mean score", align: "right" },
      ],
      rows: grades.metrics.map(({ metric, passed, total, meanScore }) => [
        metric,
        `${groupDigits(passed)} of ${groupDigits(total)}`,
        meanScore === null ? NOT_MEASURED : fixed(meanScore),
      ]),
    },
  ];
}

function nextBlock(experiment: Experiment, { paths, flags }: ViewContext): Block {
  const { baseline, savedBaseline, variants, failedGates, folder } = experiment;
  const config = paths.filter((path) => path !== "FILE");
  // Blame compares reruns that pass with those that fail, so it learns nothing on a task that never passes.
  const failing = experiment.failingTasks.find(
    (task) =>
      isWorse(task) &&
      task.runId &&
      task.failed > 0 &&
      task.failed < Math.max(task.runs, NEVER_PASSES),
  );
  if (experiment.replay && failing && failedGates.some((gate) => gate !== "incomplete"))
    return {
      type: "next",
      text: `find the step at which a run of ${nameTask(failing)} was lost`,
      command: command("eea blame", config, {
        run: failing.runId as string,
        ...pick(flags, ["outputDir"]),
      }),
    };
  if (baseline || variants.length > 0 || failedGates.some((gate) => gate !== "min_pass_rate"))
    return {
      type: "next",
      text: "look at the runs",
      command: command("eea view", [folder]),
    };
  const same = pick(flags, ["trials", "task", "timeout", "concurrency", "baseline"]);
  return savedBaseline
    ? {
        type: "next",
        text: `commit ${savedBaseline}, change the agent, and compare`,
        command: command("eea run", config, {
          ...(!savedBaseline.endsWith("eea.baseline.jsonl") && { baseline: savedBaseline }),
          ...same,
        }),
      }
    : {
        type: "next",
        text: "save a baseline for later runs to be compared with",
        command: command("eea run", config, { ...same, task: undefined, saveBaseline: true }),
      };
}

function gateCases(experiment: Experiment): JunitCase[] {
  const { gates, failedGates, comparison, outOfBudget, outage } = experiment;
  const isJudged = (gate: string): boolean =>
    !outOfBudget && !outage && (comparison !== null || !["regressed", "task"].includes(gate));
  return [...new Set([...gates, ...failedGates])].map((gate) =>
    failedGates.includes(gate)
      ? { name: gate, status: "failed", message: experimentGateDetail(experiment, gate) }
      : { name: gate, status: isJudged(gate) ? "passed" : "skipped" },
  );
}
