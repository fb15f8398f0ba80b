import type { Comparison } from "@eea/core";
import { groupDigits, truncate } from "@eea/core/internal/text";
import type { Block } from "../../document/block";
import { amount, fixed, NOT_MEASURED, percent } from "../../document/numbers";
import { note, paragraph, table } from "../blocks";
import { measureName, measureValue, restatesSuccess, signedPercent } from "./measures";
import { intervalName, signedPoints, VERDICTS } from "./wording";

const MEASURES_SHOWN = 12;
const GROUPS_SHOWN = 30;

const SIDE_COLUMNS = ["Baseline", "Candidate"];
const CHANGE_COLUMNS = [...SIDE_COLUMNS, "Change", "Interval"];

/** Figures of each side's own report. Counts are given by the run, since the sides may differ in size. */
export function metricsTable({ metrics, measures }: Comparison): Block {
  type Row = [
    label: string,
    key: keyof typeof metrics,
    show: (value: number, runs: number) => string,
  ];
  const plain = (value: number): string => fixed(value);
  const perRun = (count: number, runs: number): string => fixed(count / runs);
  const rows: Row[] = [
    ["Flaky tasks", "flakyTasks", groupDigits],
    ["Failed calls a run", "toolErrors", perRun],
    ["Repeated calls a run", "repeatedCalls", perRun],
    ["Mean cost", "meanCost", amount],
    ["Tool entropy, in bits", "toolEntropy", plain],
    ["Transition entropy, in bits", "transitionEntropy", plain],
    ["Information gain, in bits", "informationGain", plain],
    ["Score", "entropicAgentScore", plain],
  ];
  return table(
    [{ title: "Figure" }, ...SIDE_COLUMNS],
    rows
      .filter(
        ([, key]) =>
          key === "toolErrors" || metrics[key].baseline !== null || metrics[key].candidate !== null,
      )
      .filter(([, key]) => key !== "meanCost" || !measures.some(({ gate }) => gate === "cost"))
      .map(([label, key, show]) => [
        label,
        ...(["baseline", "candidate"] as const).map((side) => {
          const value = metrics[key][side];
          return value === null ? NOT_MEASURED : show(value, metrics.runs[side] ?? 1);
        }),
      ]),
  );
}

export function taskTable(changes: Comparison["taskChanges"]): Block {
  return table(
    [{ title: "Task" }, ...SIDE_COLUMNS],
    changes.map(({ taskId, baseline, candidate }) => [
      truncate(taskId, 50),
      ...[baseline, candidate].map(
        ({ successes, runs }) => `${groupDigits(successes)} of ${groupDigits(runs)}`,
      ),
    ]),
  );
}

/** Cost, tokens, latency and scores. Of too many, those that got worse come first. */
export function measureBlocks(comparison: Comparison): Block[] {
  const measures = comparison.measures.filter((it) => !restatesSuccess(it, comparison));
  if (measures.length === 0) return [];
  const shown = mostTelling(measures, MEASURES_SHOWN, ({ worse }) => -Number(worse));
  const rows = shown.map((measure) => [
    measureName(measure),
    measureValue(measure, measure.baseline),
    measureValue(measure, measure.candidate),
    measure.change === null ? "" : signedPercent(measure.change),
    measure.interval?.map(signedPercent).join(" to ") ?? "",
  ]);
  const columns = [{ title: "Mean of a run" }, ...CHANGE_COLUMNS];
  return [table(columns, rows), ...restNote(measures.length - shown.length)];
}

/** A row for each group. Of too many, those that dropped most are kept. */
export function groupBlocks({ by = "", groups = [], alpha }: Comparison): Block[] {
  const shown = mostTelling(groups, GROUPS_SHOWN, ({ success }) => success?.difference ?? 1);
  const rows = shown.map(({ key, verdict, success, missing }) => [
    truncate(key ?? "(none)", 40),
    success ? percent(success.baseline) : "",
    ...successCells(success),
    verdict === "inconclusive" && Object.values(missing).some(Boolean)
      ? "Incomplete"
      : success
        ? VERDICTS[verdict].label
        : "Not compared",
  ]);
  const columns = [{ title: truncate(by, 20) }, ...CHANGE_COLUMNS, { title: "Verdict" }];
  const text = `Changes are in points. Each ${intervalName({ alpha })} is widened for the number of groups.`;
  return [
    table(columns, rows),
    ...restNote(groups.length - shown.length),
    paragraph(text, "quiet"),
  ];
}

/** The candidate's success rate, its change, and the interval of that. */
export function successCells(success: Comparison["success"]): string[] {
  if (success === null) return ["", "", ""];
  const { candidate, difference, interval } = success;
  return [percent(candidate), signedPoints(difference), interval.map(signedPoints).join(" to ")];
}

/** The items that rank first, in their own order. */
function mostTelling<Item>(
  items: readonly Item[],
  most: number,
  rank: (item: Item) => number,
): Item[] {
  const kept = new Set(items.toSorted((a, b) => rank(a) - rank(b)).slice(0, most));
  return items.filter((item) => kept.has(item));
}

function restNote(rest: number): Block[] {
  return note(rest > 0 && `The JSON has ${groupDigits(rest)} more.`);
}
