import type { RunRecord } from "@eea/core";
import { type JsonObject, valueAt } from "@eea/core/internal/json";
import { invalidField, readLabel, readList } from "@eea/core/internal/record";
import { readObjects, requireList, requireObject } from "../../bytes/json/fields";
import type { FileFormat } from "../trace-format";
import { readAdkEvents } from "./adk-session";

/** ADK's `EvalStatus`, by number and by name. Any other status means that it was not judged. */
const PASSED: ReadonlyMap<string, boolean> = new Map([
  ["1", true],
  ["PASSED", true],
  ["2", false],
  ["FAILED", false],
]);

/** The results of `adk eval`, in either spelling. One result of a case is one run. */
export const adkEval: FileFormat = {
  name: "adk-eval",
  unit: "file",
  detect: (value) => isCase(value) || casesIn(value) !== undefined,
  open: (emit) => ({
    add({ value }) {
      const document = requireObject(value);
      const cases = isCase(document) ? [document] : casesIn(document);
      readObjects(requireList(cases, "eval_case_results"), "eval_case_results", (result) =>
        emit(readCase(result), result),
      );
    },
  }),
};

function casesIn(document: JsonObject): unknown {
  return document.eval_case_results ?? document.evalCaseResults;
}

function isCase(value: JsonObject): boolean {
  return ("final_eval_status" in value || "finalEvalStatus" in value) && !("events" in value);
}

function field(holder: unknown, path: string): unknown {
  const camelCase = path.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
  return valueAt(holder, path) ?? valueAt(holder, camelCase) ?? undefined;
}

function readCase(result: JsonObject): RunRecord {
  if (!isCase(result)) throw invalidField("", 'a result with "final_eval_status"', result);
  const session = readList(field(result, "session_details.events"), "session_details.events");
  const key = "eval_metric_result_per_invocation";
  const events = session?.length
    ? session
    : readObjects(field(result, key), key, (it) =>
        turnToEvents(field(it, "actual_invocation")),
      ).flat();
  const success = PASSED.get(String(field(result, "final_eval_status")));
  const metadata: JsonObject = { eval_set_id: field(result, "eval_set_id") };
  // ADK fails a case whose agent crashed, and keeps nothing of it.
  if (events.length === 0 && success === false) metadata.error = "The agent gave no result.";
  const run = readAdkEvents(events, {
    runId: readLabel(field(result, "session_id"), "session_id"),
    success,
    metadata,
  });
  return {
    ...run,
    taskId: field(result, "eval_id"),
    trial: field(result, "repetition_index"),
    metricScores: readScores(result),
  };
}

/** Without the session, a result still has each turn's question, calls and answer. */
function turnToEvents(turn: unknown): unknown[] {
  const steps = field(turn, "intermediate_data");
  const parts = (key: string, wrapper: string): { parts: object[] } | undefined => {
    const items = readObjects(field(steps, key), key, (it) => ({ [wrapper]: it }));
    return items.length > 0 ? { parts: items } : undefined;
  };
  const event = (author: string, content: unknown): unknown[] =>
    content === undefined ? [] : [{ author, content }];
  return [
    ...event("user", field(turn, "user_content")),
    ...(readList(field(steps, "invocation_events"), "invocation_events") ?? []),
    ...event("agent", parts("tool_uses", "functionCall")),
    ...event("agent", parts("tool_responses", "functionResponse")),
    ...event("agent", field(turn, "final_response")),
  ];
}

/** The scores for which higher is better, which shows in passing at or above their threshold. */
function readScores(result: JsonObject): JsonObject | undefined {
  const key = "overall_eval_metric_results";
  const scores = readObjects(field(result, key), key, (metric) => {
    const { score, threshold } = metric;
    const passed = PASSED.get(String(field(metric, "eval_status")));
    const isKept = typeof score === "number" && passed === score >= Number(threshold);
    return isKept ? [[String(field(metric, "metric_name")), score] as const] : [];
  }).flat();
  return scores.length > 0 ? Object.fromEntries(scores) : undefined;
}
