import type { MetricResult } from "@eea/core";
import type { LazyGradeReport } from "@eea/core/internal/grading";
import { groupDigits, plural } from "@eea/core/internal/text";
import type { Block } from "../../document/block";
import type { TrialMark, TrialStatus } from "../../document/trials";
import { section } from "../blocks";

/** These bound a page's size. */
const TASKS_SHOWN = 100;
const TRIALS_SHOWN = 40;

/** The tasks that have a run which didn't pass, with those that fail most often first. */
export function failuresByTask({ results, metrics }: LazyGradeReport): Block[] {
  const tasks = new Map<string, TrialMark[]>();
  const latest: MetricResult[] = [];
  for (const result of results) {
    if (latest.push(result) < metrics.length) continue;
    const own = latest.splice(0);
    const { taskId, trial } = result;
    if (taskId === null) continue;
    const marks = tasks.get(taskId) ?? [];
    marks.push({ label: String(trial ?? marks.length), status: overallStatus(own) });
    tasks.set(taskId, marks);
  }
  const troubled = Array.from(tasks, ([label, marks]) => {
    const passed = marks.filter(({ status }) => status === "passed").length;
    const value = `${groupDigits(passed)} of ${groupDigits(marks.length)}`;
    return { label, value, share: passed / marks.length, marks: marks.slice(0, TRIALS_SHOWN) };
  }).filter(({ share }) => share < 1);
  if (troubled.length === 0) return [];
  const rows = troubled.sort((a, b) => a.share - b.share).slice(0, TASKS_SHOWN);
  const cut = troubled.length > rows.length ? ` These are the worst ${rows.length}.` : "";
  const note = `In ${groupDigits(troubled.length)} of ${plural(tasks.size, "task")}, some run did not pass every metric.${cut}`;
  const titles = ["Task", "Runs", "Passed"];
  return section("By task", [{ type: "chart", chart: { kind: "marks", titles, rows }, note }]);
}

function overallStatus(results: readonly MetricResult[]): TrialStatus {
  if (results.some(({ status }) => status === "error")) return "unlabelled";
  return results.every(({ status }) => status === "passed") ? "passed" : "failed";
}
