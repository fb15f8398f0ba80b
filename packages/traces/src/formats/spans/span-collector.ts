import type { AgentRun } from "@eea/core";
import { InputError, toMessage } from "@eea/core/internal/errors";
import { parseJson } from "@eea/core/internal/json";
import { parseRun } from "@eea/core/internal/record";
import type { Gap } from "@eea/core/internal/summary";
import { decodeRequest, type Signal } from "../../bytes/containers/otlp-protobuf";
import { assembleTrace } from "./assemble-trace";
import { partsInRequest } from "./otel/otlp-request";
import { mergeParts, mergeTraces, type TracePart } from "./trace-part";

const LOST_SPANS: Gap = { kind: "possible_call", name: "spans that never arrived" };

/**
 * Gathers the spans that one attempt of an agent exports, for a receiver of OTLP over HTTP.
 *
 * @example
 * const collector = new SpanCollector();
 * for (const record of await readSpanRecords(body, "protobuf", "traces")) collector.addRecord(record);
 * const run = collector.toRun();
 */
export class SpanCollector {
  readonly #traces = new Map<string, TracePart>();
  readonly #parentId: string | undefined;

  /** @param options.parentId The span id, in hex, that the agent was given in `TRACEPARENT`. */
  constructor({ parentId }: { parentId?: string } = {}) {
    this.#parentId = parentId;
  }

  /**
   * Whether a span or a log record names a span that has not come. A span is exported when it ends,
   * after those inside it, so this shows that the agent did not flush or its exporter dropped spans.
   */
  get hasLostSpans(): boolean {
    return [...this.#traces.values()].some(({ spans }) => {
      const arrived = new Set(spans.flatMap(({ id, isUpdate }) => (isUpdate ? [] : id)));
      return spans.some(({ id, parent, isUpdate }) => {
        const named = isUpdate ? id : parent;
        return named !== undefined && named !== this.#parentId && !arrived.has(named);
      });
    });
  }

  /** A record that is sent again changes no run. */
  addRecord({ traceId, part }: SpanRecord): void {
    const kept = this.#traces.get(traceId);
    if (kept) mergeParts(kept, part);
    else this.#traces.set(traceId, part);
  }

  /**
   * All the spans so far as one run, in however many traces they came: an agent without a span
   * around its loop makes a trace of each request. Gives `undefined` if none is of an agent, a model
   * or a tool, and none was lost. Lost spans are a gap, so no metric that reads calls can pass.
   */
  toRun(): AgentRun | undefined {
    const whole: TracePart = { spans: [] };
    for (const [traceId, part] of structuredClone(this.#traces)) mergeTraces(whole, part, traceId);
    // A process's id and host differ in every attempt, and say nothing about the agent.
    whole.resource = undefined;
    if (this.hasLostSpans) whole.spans.push({ id: "", kind: "other", gaps: [LOST_SPANS] });
    const record = assembleTrace(whole);
    return record && parseRun(record);
  }
}

/** One span or one GenAI event of an export request. */
export interface SpanRecord {
  traceId: string;
  part: TracePart;
}

/**
 * What the body of an export request holds, after any compression is undone. Of logs, only the GenAI
 * events are kept.
 *
 * @throws An `InputError` for a body that can't be read.
 */
export async function readSpanRecords(
  body: Uint8Array,
  encoding: "protobuf" | "json",
  signal: Signal,
): Promise<SpanRecord[]> {
  const request = encoding === "protobuf" ? await decodeRequest(body, signal) : decodeJson(body);
  return Array.from(partsInRequest(request, {}), ([traceId, part]) => ({ traceId, part }));
}

function decodeJson(body: Uint8Array): unknown {
  try {
    return parseJson(new TextDecoder().decode(body));
  } catch (error) {
    throw new InputError("invalid_json", `this is not valid OTLP/JSON: ${toMessage(error)}`);
  }
}
