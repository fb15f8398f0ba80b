import type { EntropyReport } from "@eea/core";
import { UNCOUNTED_CALLS } from "@eea/core/internal/summary";
import { groupDigits, naturalOrder, plural, truncate } from "@eea/core/internal/text";
import type { Block, Figure } from "../../document/block";
import { fixed, percent } from "../../document/numbers";
import { figure, paragraph } from "../blocks";

export function callCount(report: EntropyReport): number {
  return Object.values(report.toolCounts).reduce((sum, count) => sum + count, 0);
}

function failedFigure({ measured, runs, toolErrors }: EntropyReport, calls: number): Figure {
  return figure(
    "Failed",
    measured.toolErrors > 0 && groupDigits(toolErrors),
    `${measured.toolErrors < runs ? "At least " : ""}${percent(toolErrors / calls, 1)} of calls ended in an error.`,
    "This format doesn't mark failed calls. --error-pattern finds them by their text.",
  );
}

export function toolUseBlocks(report: EntropyReport, mostShown: number): Block[] {
  const tools = Object.entries(report.toolCounts).sort(
    ([a, first], [b, second]) => second - first || naturalOrder(a, b),
  );
  const calls = callCount(report);
  const mayMissCalls = report.warnings.some(({ code }) => code === UNCOUNTED_CALLS);
  if (calls === 0) {
    const text = mayMissCalls
      ? "No call was counted, but there are signs of calls that could not be read. See the warnings."
      : 'No tool was called: no event has the kind "tool".';
    return [paragraph(text)];
  }

  const rest = tools.length > mostShown + 1 ? tools.slice(mostShown) : [];
  const shown = tools.slice(0, tools.length - rest.length);
  const restCalls = rest.reduce((sum, [, count]) => sum + count, 0);
  if (rest.length > 0) shown.push([`(${plural(rest.length, "other")})`, restCalls]);
  const most = Math.max(...shown.map(([, count]) => count));
  const bars = shown.map(([name, count]) => ({
    label: truncate(name, 40),
    share: count / most,
    value: groupDigits(count),
  }));
  const { repeatedCalls } = report;
  const perRun = `${fixed(calls / report.runs, 1)} a run, to ${plural(tools.length, "tool")}.${mayMissCalls ? " Probably more: see the warnings." : ""}`;
  const repeated = `${percent(repeatedCalls / calls, 1)} had the same arguments as an earlier call of their run.`;
  const figures = [
    figure("Calls", groupDigits(calls), perRun),
    failedFigure(report, calls),
    figure("Repeated", groupDigits(repeatedCalls), repeated),
  ];
  return [
    { type: "figures", figures },
    { type: "bars", bars },
  ];
}
