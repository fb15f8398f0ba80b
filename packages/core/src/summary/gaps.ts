import { isObject, type JsonObject } from "../json/json";
import type { AgentRun } from "../run/types";
import { normalizeName } from "../text/normalize-name";
import { truncate } from "../text/truncate";

export const GAP_KINDS = [
  /** Content that the reader doesn't know, and that is plainly no tool call. */
  "unknown_content",
  /** Content that the reader doesn't know, and that may be a tool call. */
  "possible_call",
  /** A tool's result that answers no call, so a call is missing. */
  "unmatched_result",
  /** A sub-agent that is a run of its own in the same input. The totals have its calls, but this run doesn't. */
  "subagent_run",
  /** A value that a length limit cut short. */
  "cut_value",
  /** The format doesn't say whether a call failed. */
  "tool_errors_unknown",
] as const;

export type GapKind = (typeof GAP_KINDS)[number];

/**
 * Something that a reader could not tell from a trace. A run keeps these in `metadata.trace_gaps`,
 * so that its report has the same warnings after it has been converted, stored or sent to a worker.
 */
export interface Gap {
  kind: GapKind;
  /** The type of the content, or the name of the tool or attribute. Never the user's text. */
  name?: string;
  /** By default 1. */
  count?: number;
}

const NAME_LENGTH = 60;
const NO_GAPS: readonly Gap[] = [];

/** The field that holds these gaps, with equal ones joined. Spread it into a record or its metadata. */
export function gapFields(gaps: Iterable<Gap>): { trace_gaps?: Gap[] } {
  const joined = new Map<string, Gap>();
  for (const { kind, name, count = 1 } of gaps) {
    const gap: Gap =
      name === undefined ? { kind } : { kind, name: truncate(normalizeName(name), NAME_LENGTH) };
    const key = `${kind} ${gap.name}`;
    if (kind !== "tool_errors_unknown") gap.count = count + (joined.get(key)?.count ?? 0);
    joined.set(key, gap);
  }
  return joined.size === 0 ? {} : { trace_gaps: [...joined.values()] };
}

/** The gaps that a run's reader noted. */
export function readGaps({ metadata }: AgentRun): readonly Gap[] {
  const gaps = metadata?.trace_gaps;
  return Array.isArray(gaps) ? gaps.filter(isGap) : NO_GAPS;
}

function isGap(value: unknown): value is Gap {
  if (!isObject(value)) return false;
  const { kind, name = "", count = 1 }: JsonObject = value;
  return (
    GAP_KINDS.includes(kind as GapKind) &&
    typeof name === "string" &&
    Number.isSafeInteger(count) &&
    (count as number) > 0
  );
}

/** Whether a gap means that the run may have made a call that it doesn't list. */
export function isMissingCall({ kind }: Gap): boolean {
  return kind === "possible_call" || kind === "unmatched_result" || kind === "subagent_run";
}

export function tellsToolErrors(run: AgentRun): boolean {
  return !readGaps(run).some(({ kind }) => kind === "tool_errors_unknown");
}
