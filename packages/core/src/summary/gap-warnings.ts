import type { Warning } from "../run/types";
import { groupDigits, plural } from "../text/plural";
import type { GapCount, GapCounts } from "./gap-counts";

/** The code of the warning that every tool figure of a report may be too low. */
export const UNCOUNTED_CALLS = "uncounted_calls";

/** The warnings about what the readers of a report's runs could not tell. */
export function gapWarnings(
  gaps: GapCounts,
  { runs, measured }: { runs: number; measured: { toolErrors: number } },
): Warning[] {
  const warnings: Warning[] = [];
  const warn = (code: string, sentences: (string | false)[], conclusion: string): void => {
    const found = sentences.filter((sentence) => sentence !== false);
    if (found.length > 0) warnings.push({ code, message: [...found, conclusion].join(" ") });
  };
  const have = (gap: GapCount, noun: string, what: string): string | false =>
    gap.count > 0 &&
    `${groupDigits(gap.runs)} of ${plural(runs, "run")} ${gap.runs === 1 ? "has" : "have"} ${plural(gap.count, noun)} ${what}${listNames(gap)}.`;

  warn(
    UNCOUNTED_CALLS,
    [
      have(gaps.of("possible_call"), "possible tool call", "in a form that is not counted"),
      have(gaps.of("unmatched_result"), "tool result", "with no matching call"),
    ],
    "The tool counts are probably too low.",
  );
  warn(
    "unknown_content",
    [have(gaps.of("unknown_content"), "item", "of an unknown type")],
    "Such content is left out. None of it looks like a tool call.",
  );
  warn(
    "cut_values",
    [have(gaps.of("cut_value"), "value", "cut short by a length limit")],
    "A cut value is not used as a task id or an input, and never counts as a repeat.",
  );
  warn(
    "partial_tool_errors",
    [
      measured.toolErrors > 0 &&
        measured.toolErrors < runs &&
        `Only ${groupDigits(measured.toolErrors)} of ${plural(runs, "run")} can show whether a call failed.`,
    ],
    "The count of failed calls may be too low.",
  );
  return warnings;
}

function listNames({ names, count }: GapCount): string {
  if (names.length === 0) return "";
  const listed = names.map(([name, times]) =>
    names.length > 1 ? `${JSON.stringify(name)} × ${groupDigits(times)}` : JSON.stringify(name),
  );
  if (names.reduce((sum, [, times]) => sum + times, 0) < count) listed.push("…");
  return ` (${listed.join(", ")})`;
}
