import type { EntropyReport } from "@eea/core";
import { UNCOUNTED_CALLS } from "@eea/core/internal/summary";
import { groupDigits, naturalOrder, plural, truncate } from "@eea/core/internal/text";
import type { Block, Figure } from "../../document/block";
import { fixed, NOT_MEASURED, percent } from "../../document/numbers";

export function callCount(report: EntropyReport): number {
  return Object.values(report.toolCounts).reduce((sum, count) => sum + count, 0);
}

function failedFigure(report: EntropyReport, calls: number): Figure {
  const measured = report.measured.toolErrors;
  if (measured === 0) {
    const meaning =
      "This format doesn't mark failed calls. --error-pattern finds them by their text.";
    return { label: "Failed", value: NOT_MEASURED, meaning };
  }
  const share = `${measured < report.runs ? "At least " : ""}${percent(report.toolErrors / calls, 1)}`;
  return {
    label: "Failed",
    value: groupDigits(report.toolErrors),
    meaning: `${share} of calls ended in an error.`,
  };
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
    return [{ type: "paragraph", text }];
  }

  const shown = tools.length > mostShown + 1 ? tools.slice(0, mostShown) : tools;
  if (shown !== tools) {
    const rest = tools.slice(mostShown);
    shown.push([
      `(${plural(rest.length, "other")})`,
      rest.reduce((sum, [, count]) => sum + count, 0),
    ]);
  }
  const most = Math.max(...shown.map(([, count]) => count));
  const { repeatedCalls } = report;
  return [
    {
      type: "figures",
      figures: [
        {
          label: "Calls",
          value: groupDigits(calls),
          meaning: `${fixed(calls / report.runs, 1)} a run, to ${plural(tools.length, "tool")}.${mayMissCalls ? " Probably more: see the warnings." : ""}`,
        },
        failedFigure(report, calls),
        {
          label: "Repeated",
          value: groupDigits(repeatedCalls),
          meaning: `${percent(repeatedCalls / calls, 1)} had the same arguments as an earlier call of their run.`,
        },
      ],
    },
    {
      type: "bars",
      bars: shown.map(([name, count]) => ({
        label: truncate(name, 40),
        share: count / most,
        value: groupDigits(count),
      })),
    },
  ];
}
