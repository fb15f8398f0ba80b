import type { AgentRun } from "@eea/core";
import { invalidOption, toMessage } from "@eea/core/internal/errors";
import { toolCalls } from "@eea/core/internal/record";
import { gapFields, readGaps } from "@eea/core/internal/summary";
import { asText } from "@eea/core/internal/text";

/** A function that marks a run's tool calls as failed where their result matches a pattern. */
export function failureMarker(sources: readonly string[]): (run: AgentRun) => void {
  const patterns = sources.map(compile);
  return (run) => {
    const calls = toolCalls(run);
    // A trace that kept no results gives the patterns nothing to tell failures by.
    if (calls.length === 0 || calls.some(({ result }) => result !== undefined))
      markToolErrorsKnown(run);
    for (const call of calls) {
      if (call.result === undefined || call.error !== undefined) continue;
      const text = asText(call.result);
      if (!patterns.some((pattern) => pattern.test(text))) continue;
      call.error = text || "failed";
      delete call.result;
    }
  };
}

function markToolErrorsKnown(run: AgentRun): void {
  const gaps = readGaps(run).filter(({ kind }) => kind !== "tool_errors_unknown");
  if (gaps.length === readGaps(run).length) return;
  const { trace_gaps: _, ...metadata } = run.metadata ?? {};
  Object.assign(metadata, gapFields(gaps));
  if (Object.keys(metadata).length > 0) run.metadata = metadata;
  else delete run.metadata;
}

/** JavaScript has no inline flags, but those who come from Python or grep expect `(?i)`. */
function compile(source: string): RegExp {
  const [prefix = "", flags] = /^\(\?([ims]+)\)/.exec(source) ?? [];
  try {
    return new RegExp(source.slice(prefix.length), flags);
  } catch (error) {
    throw invalidOption(`The error pattern is wrong. ${toMessage(error)}.`);
  }
}
