import type { AgentRun } from "@eea/core";
import { InputError } from "@eea/core/internal/errors";
import { decodeJsonText, isObject, type JsonObject } from "@eea/core/internal/json";
import { readLabel } from "@eea/core/internal/record";
import { callsInUnknownFields, gapFields, readGaps } from "@eea/core/internal/summary";
import { type AdkRunOptions, runsFromAdkEvents } from "@eea/google-adk";
import type { FileFormat } from "../trace-format";
import { listsAsRuns, type RunBuilder } from "./lists-as-runs";
import { hasEvents } from "./native";

const EVENT_KEYS = ["invocation_id", "invocationId", "actions"];
/** The fields of an event and its content that are read, or that hold the agent's own data. */
const KNOWN_FIELDS: ReadonlySet<string> = new Set(
  "content parts actions output args result metadata customMetadata custom_metadata".split(" "),
);
const EVAL_SET_KEYS = ["eval_cases", "evalCases", "expected_tool_use", "expectedToolUse"];

/** A session of Google's ADK, `{id, events}`, in either spelling, or its bare events. */
export const adkSession: FileFormat = {
  name: "adk-session",
  unit: "file",
  detect(value) {
    refuseEvalSet(value);
    const events = eventsIn(value)?.[1];
    if (events === undefined) return isEvent(value);
    return events.length > 0
      ? isEvent(events[0])
      : "last_update_time" in value || "lastUpdateTime" in value;
  },
  open: listsAsRuns(beginSession, (value) => {
    refuseEvalSet(value);
    return eventsIn(value);
  }),
};

function eventsIn(value: unknown): [key: string, events: unknown[]] | undefined {
  const events = isObject(value) ? decodeJsonText(value.events) : undefined;
  return Array.isArray(events) ? ["events", events] : undefined;
}

function isEvent(value: unknown): boolean {
  if (!isObject(value) || !("author" in value) || "name" in value || "role" in value) return false;
  return (
    EVENT_KEYS.some((key) => key in value) || (isObject(value.content) && "parts" in value.content)
  );
}

function beginSession(session?: JsonObject): RunBuilder {
  const { id, app_name, appName, user_id, userId } = session ?? {};
  const metadata = { app_name: app_name ?? appName, user_id: user_id ?? userId };
  const events: unknown[] = [];
  return {
    add: (event) => events.push(event),
    toRun: () => readAdkEvents(events, { runId: readLabel(id, "id"), metadata }),
  };
}

/** The adapter's reading of stored events, and a warning of calls in fields that it doesn't know. */
export function readAdkEvents(events: readonly unknown[], options: AdkRunOptions): AgentRun {
  const run = runsFromAdkEvents(undefined, events, options);
  const calls = run.events.filter(({ kind }) => kind === "tool");
  const gaps = events
    .filter(isObject)
    .flatMap((event) => (isObject(event.content) ? [event, event.content] : [event]))
    .flatMap((fields) => callsInUnknownFields(fields, KNOWN_FIELDS, calls));
  if (gaps.length > 0)
    run.metadata = { ...run.metadata, ...gapFields([...readGaps(run), ...gaps]) };
  return run;
}

/** An eval set lists calls just as a session does, but they are expectations, and would all pass. */
function refuseEvalSet(value: unknown): void {
  if (!isEvalSet(value)) return;
  throw new InputError(
    "expectations_not_runs",
    "this is an ADK eval set, which holds expectations and not what an agent did. Grade traces against it with `eea grade TRACES --expected FILE`",
  );
}

/** A set or one case of it, or in the older layout a turn or `{name, data: [turn]}`. */
function isEvalSet(value: unknown): boolean {
  if (!isObject(value) || hasEvents(value)) return false;
  if (EVAL_SET_KEYS.some((key) => key in value)) return true;
  if ("eval_id" in value || "evalId" in value)
    return Object.keys(value).some((key) => key.startsWith("conversation"));
  if ("query" in value) return "reference" in value;
  return "name" in value && Array.isArray(value.data) && isEvalSet(value.data[0]);
}
