import { listWarnings } from "../errors/list-warnings";
import type { Warning } from "../run/types";
import { groupDigits, plural } from "../text/plural";
import type { GapCount, GapCounts } from "./gap-counts";
import type { GapKind } from "./gaps";

/** The code of the warning that every tool figure of a report may be too low. */
export const UNCOUNTED_CALLS = "uncounted_calls";

/** The warnings about what the readers of a report's runs could not tell. */
export function gapWarnings(
  gaps: GapCounts,
  { runs, measured }: { runs: number; measured: { toolErrors: number } },
): Warning[] {
  const have = (kind: GapKind, noun: string, what: string): string => {
    const gap = gaps.of(kind);
    if (gap.count === 0) return "";
    return `${groupDigits(gap.runs)} of ${plural(runs, "run")} ${gap.runs === 1 ? "has" : "have"} ${plural(gap.count, noun)} ${what}${listNames(gap)}. `;
  };
  const calls =
    have("possible_call", "possible tool call", "in a form that is not counted") +
    have("unmatched_result", "tool result", "with no matching call");
  const unknown = have("unknown_content", "item", "of an unknown type");
  const cut = have("cut_value", "value", "cut short by a length limit");

  return listWarnings({
    [UNCOUNTED_CALLS]: calls && `${calls}The tool counts are probably too low.`,
    unknown_content:
      unknown && `${unknown}Such content is left out. None of it looks like a tool call.`,
    cut_values:
      cut &&
      `${cut}A cut value is not used as a task id or an input, and never counts as a repeat.`,
    partial_tool_errors:
      measured.toolErrors > 0 &&
      measured.toolErrors < runs &&
      `Only ${groupDigits(measured.toolErrors)} of ${plural(runs, "run")} can show whether a call failed. The count of failed calls may be too low.`,
  });
}

function listNames({ names, count }: GapCount): string {
  if (names.length === 0) return "";
  const listed = names.map(([name, times]) =>
    names.length > 1 ? `${JSON.stringify(name)} × ${groupDigits(times)}` : JSON.stringify(name),
  );
  if (names.reduce((sum, [, times]) => sum + times, 0) < count) listed.push("…");
  return ` (${listed.join(", ")})`;
}
