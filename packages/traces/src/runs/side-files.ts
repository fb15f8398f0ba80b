/** Files that programs keep beside their traces. In a folder, these are left out with a warning. */
import { isObject } from "@eea/core/internal/json";
import type { Entry } from "../bytes/json/entry";

const SIDE_FILES = [
  /\.meta\.json$/,
  /\/journal\.jsonl$/,
  // Claude Code
  /\/sessions-index\.json$/,
  /\/tool-results\//,
  /\/workflows\/wf[_-]/,
  // Inspect
  /\/(logs|listing|eval-set)\.json$/,
];

/** What a Claude Code session's tools returned, and its side requests. Both can look like traces. */
const NEVER_A_TRACE =
  /\/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\/tool-results\/|\/subagents\/model-calls\//;

/** Reports have a `kind`. The other keys mark journals, summaries and the reports of 0.1.0. */
const OWN_KEYS = [
  "kind",
  "settings",
  "parts",
  "action_entropy",
  "overall_score",
  "results",
  "verdict",
  "behavior",
];

const withSlashes = (path: string): string => `/${path.replaceAll("\\", "/")}`;

/** Whether a file is left out unread. */
export function isNeverATrace(path: string): boolean {
  return NEVER_A_TRACE.test(withSlashes(path));
}

/** Whether a file is left out if its content turns out to be in no trace format. */
export function hasSideFileName(path: string): boolean {
  const name = withSlashes(path);
  return SIDE_FILES.some((pattern) => pattern.test(name));
}

/** Whether the first entry of a file is a report or journal of ours. */
export function isOwnOutput({ value, envelope }: Entry): boolean {
  const top = envelope ?? value;
  if (!isObject(top) || !("format_version" in top)) return false;
  return envelope
    ? "kind" in top
    : !("events" in top || "trajectory" in top) && OWN_KEYS.some((key) => key in top);
}
