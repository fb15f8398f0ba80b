import * as z from "zod";
import { InputError } from "../../errors/errors";
import { FORMAT_VERSIONS } from "../../errors/format-version";
import { listWarnings } from "../../errors/list-warnings";
import { parseWith } from "../../errors/parse-with";
import { keyCalls } from "../../findings/call-keys";
import {
  type CallFilterOptions,
  callFilter,
  callFilterShape,
  checkGlobs,
} from "../../grading/tools/call-filter";
import { jsonEqual } from "../../json/json-equal";
import type { AgentRun, ExpectedTool, RunRecord, Warning } from "../../run/types";
import { describeValue } from "../../text/describe-value";
import { groupDigits, plural } from "../../text/plural";
import { listCalls } from "../calls";
import { readRunList } from "../read-run-list";
import { alignTrials, MOST_ALIGNED_CALLS } from "./align-trials";
import { contrastTrials } from "./contrast";
import { contrastFindings } from "./contrast-findings";
import type { ExplainedTrial, TaskExplanation } from "./explanation";
import { listInWords } from "./list-in-words";
import { loopFindings } from "./loop-findings";

export type ExplainOptions = CallFilterOptions;

/**
 * Aligns the trials of one task, and finds where the failing ones diverge from the passing ones: a
 * missing call, an extra one, other arguments, or a loop.
 *
 * @example
 * explainTask(runs.filter((run) => run.taskId === "refund"), { ignoreFailed: true }).findings;
 */
export function explainTask(
  runs: Iterable<RunRecord>,
  options: ExplainOptions = {},
): TaskExplanation {
  const filter = parseWith(z.strictObject(callFilterShape), options, "explainTask options");
  const ordered = readRunList(runs, "runs").sort((a, b) => (a.trial ?? 0) - (b.trial ?? 0));
  const taskId = onlyTaskId(ordered);
  const toolNames = new Set(ordered.flatMap(listCalls).map(({ name }) => name));
  const globWarnings = filter.only ? checkGlobs(filter.only, toolNames) : [];
  const explanation = explainTrials(ordered, chooseLabels(ordered), callFilter(filter));
  return { ...explanation, taskId, warnings: [...globWarnings, ...explanation.warnings] };
}

/** `explainTask` for runs that are already checked and in order, under labels of the caller's. */
export function explainTrials(
  runs: readonly AgentRun[],
  labels: readonly string[],
  keeps: (call: { name: string; error?: string }) => boolean = () => true,
): TaskExplanation {
  const trials = runs.map(
    (run, index): ExplainedTrial => ({
      label: labels[index] ?? String(index),
      runId: run.runId ?? null,
      success: run.success ?? null,
      input: run.input,
      output: run.output,
      calls: listCalls(run)
        .filter(keeps)
        .map(({ name, args, result, error }) => ({ name, args, result, error })),
    }),
  );
  const calls = keyCalls(trials.map((trial) => trial.calls));
  const expected = sharedExpectation(runs).filter(keeps);
  const contrast = contrastTrials(trials, calls, expected);
  const expectedTools = new Set(expected.map(({ name }) => name));
  const leads = contrastFindings(contrast, labels, expectedTools);
  // Where some trials pass, a loop is more often the symptom, so the best other lead goes before it.
  const isFlaky = [true, false].every((outcome) =>
    trials.some(({ success }) => success === outcome),
  );
  const before = leads.splice(0, Number(isFlaky));
  return {
    kind: "explanation",
    formatVersion: FORMAT_VERSIONS.report,
    taskId: runs[0]?.taskId ?? null,
    summary: summarize(trials),
    findings: [...before, ...loopFindings(trials, calls), ...leads],
    trials,
    alignment: alignTrials(calls),
    warnings: findWarnings(runs, trials),
  };
}

/** The calls that all the runs should make. What one task expects says nothing about another's run. */
function sharedExpectation(runs: readonly AgentRun[]): ExpectedTool[] {
  const { taskId, expectedTools = [] } = runs.find((run) => run.expectedTools) ?? {};
  const isShared = (run: AgentRun): boolean =>
    run.expectedTools ? jsonEqual(run.expectedTools, expectedTools) : run.taskId === taskId;
  return runs.every(isShared) ? expectedTools : [];
}

/** Trial numbers if they tell the runs apart, and else the runs' places. */
export function chooseLabels(runs: readonly Pick<AgentRun, "trial">[]): string[] {
  const numbers = new Set(runs.flatMap(({ trial }) => trial ?? []));
  return runs.map(({ trial }, index) => String(numbers.size === runs.length ? trial : index));
}

function onlyTaskId(runs: readonly AgentRun[]): string | null {
  const ids = [...new Set(runs.map(({ taskId }) => taskId ?? null))];
  if (ids.length === 1) return ids[0] ?? null;
  throw new InputError(
    "several_tasks",
    `explainTask takes the trials of one task, and these have the task ids ${listInWords(ids.map(describeValue))}. Filter them by taskId first.`,
  );
}

function summarize(trials: readonly ExplainedTrial[]): string {
  const passed = trials.filter(({ success }) => success === true).length;
  const failed = trials.filter(({ success }) => success === false).length;
  const unlabelled = trials.length - passed - failed;
  if (unlabelled === trials.length) return `${plural(unlabelled, "trial")}, with no success label.`;
  const aside =
    unlabelled > 0 ? `, not counting ${groupDigits(unlabelled)} with no success label` : "";
  return `${groupDigits(passed)} of ${plural(passed + failed, "trial")} passed${aside}.`;
}

function findWarnings(runs: readonly AgentRun[], trials: readonly ExplainedTrial[]): Warning[] {
  const inputs = runs.map(({ input }) => input).filter((input) => input !== undefined);
  return listWarnings({
    inputs_differ:
      inputs.some((input) => !jsonEqual(input, inputs[0])) &&
      "The trials' inputs already differ, so they may diverge because of what the agent was told.",
    alignment_cut:
      trials.some(({ calls }) => calls.length > MOST_ALIGNED_CALLS) &&
      `Only the first ${groupDigits(MOST_ALIGNED_CALLS)} calls of each trial are aligned. The findings cover them all.`,
  });
}
