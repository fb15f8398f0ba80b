/**
 * An agent that waits for an approval, or for a tool that its caller runs, ends its trace with a
 * call. It goes on in a new trace, which opens with that call's span or result. The two are one run.
 */

import { hashText } from "@eea/core/internal/text";
import { measureExtent } from "./assemble-trace";
import { ranBefore, type Span } from "./span";
import { mergeTraces, type TracePart } from "./trace-part";

/** The calls, by their ids, at which a run may have been paused and resumed. */
export interface OpenEnds {
  /** Microseconds since 1970. */
  start: number;
  /** The calls that it opens by finishing. */
  resumes: string[];
  /** The calls that it ends with. */
  awaits: string[];
  /** Tells apart runs whose ids are alike. */
  input?: number;
}

/** Gives `undefined` for a trace that can neither resume another nor be resumed, as most are. */
export function findOpenEnds({ spans, input }: TracePart): OpenEnds | undefined {
  let first: Span | undefined;
  let last: Span | undefined;
  for (const span of spans) {
    if (span.kind !== "llm" || span.start === undefined) continue;
    if (span.start < (first?.start ?? Number.POSITIVE_INFINITY)) first = span;
    if (span.start >= (last?.start ?? 0)) last = span;
  }
  const resumes = new Set<string | undefined>();
  const awaits = new Set<string | undefined>();
  for (const span of spans) {
    const { kind, start = 0, end = Number.POSITIVE_INFINITY, callId } = span;
    if (span.isPaused) awaits.add(callId);
    if (kind === "tool" && (first === undefined || ranBefore(span, first))) resumes.add(callId);
    if (kind !== "llm") continue;
    // Several records and several spans may each hold a part of one request.
    const isFirst = span.id === first?.id || start < (first?.end ?? 0);
    const isLast = span.id === last?.id || (span.start !== undefined && end > (last?.start ?? 0));
    // After results, a user's message opens a new turn, which is a run of its own.
    if (isFirst && span.userText === undefined)
      for (const { id } of span.results ?? []) resumes.add(id);
    // A request that failed is sent again with the same results.
    if (isLast && span.error !== undefined) for (const { id } of span.results ?? []) awaits.add(id);
    if (isLast) for (const { id } of span.calls ?? []) awaits.add(id);
  }
  resumes.delete(undefined);
  awaits.delete(undefined);
  if (resumes.size + awaits.size === 0) return undefined;
  return {
    start: measureExtent(spans)[0] ?? 0,
    resumes: [...resumes] as string[],
    awaits: [...awaits] as string[],
    input: typeof input?.value === "string" ? hashText(input.value) : undefined,
  };
}

/** Adds to a run the trace that resumes it. The run keeps its input, and takes the later answer. */
export function resumeTrace(run: TracePart, next: TracePart, nextId: string): void {
  const [start, end] = measureExtent(next.spans);
  const pausedAt = run.pausedAt ?? measureExtent(run.spans)[1];
  if (start !== undefined && pausedAt !== undefined)
    run.waited = (run.waited ?? 0) + Math.max(0, start - pausedAt);
  run.pausedAt = end;
  run.output = undefined;
  if (run.input) next.input = undefined;
  mergeTraces(run, next, nextId);
}
