/**
 * The eval sets of Google's ADK. A case is a conversation, and expects the calls of all its turns
 * and the answer of its last.
 *
 * - Current: `{eval_cases: [{eval_id, conversation: [turn]}]}`, in snake_case or camelCase. A turn
 *   lists its calls in `intermediate_data`, as `tool_uses` or inside `invocation_events`.
 * - Older: `[{name, data: [turn]}]`, or the turns of one case as a bare list. A turn is
 *   `{query, expected_tool_use: [{tool_name, tool_input}], reference}`.
 */
import type { ExpectedTool } from "@eea/core";
import { isObject, type JsonObject } from "@eea/core/internal/json";
import {
  invalidField,
  parseExpectedTools,
  readItems,
  readLabel,
  readList,
} from "@eea/core/internal/record";
import { asText } from "@eea/core/internal/text";
import { requireObject } from "../bytes/json/fields";
import { COLUMNS, findColumn } from "./columns";
import type { Task } from "./task";

const STEP_KEYS = ["tool_uses", "tool_responses", "intermediate_responses", "invocation_events"];

/** The cases in a value, or `undefined` if it is no part of an eval set. */
export function adkCases(value: unknown): Task[] | undefined {
  if (Array.isArray(value)) return [conversation(undefined, readItems(value, "turns", olderTurn))];
  if (!isObject(value)) return undefined;
  const fields = readFields(value, "");
  if (fields.eval_cases != null) return items(fields, "eval_cases", currentCase);
  if (fields.eval_id != null) return [currentCase(value)];
  if (fields.name == null || fields.data == null || fields.inputs != null) return undefined;
  return [conversation(readLabel(fields.name, "name"), items(fields, "data", olderTurn))];
}

/** Whether a value is a turn of the older layout, which only makes a case with its neighbors. */
export function isOlderTurn(value: unknown): boolean {
  if (!isObject(value) || !("query" in value)) return false;
  // With an id or an answer under another name, it is a task of its own.
  const otherNames = [...COLUMNS.id, ...COLUMNS.expectedOutput];
  return findColumn(value, ["expected_tool_use"]) !== undefined || !findColumn(value, otherNames);
}

function conversation(taskId: string | undefined, turns: readonly Task[]): Task {
  const saysAnything = turns.some(({ expectedTools }) => expectedTools !== undefined);
  const calls = turns.flatMap(({ expectedTools }) => expectedTools ?? []);
  return {
    taskId,
    input: turns[0]?.input,
    ...(turns.length > 1 && { userTurns: turns.map(({ input }) => asText(input)) }),
    expectedOutput: turns.at(-1)?.expectedOutput,
    expectedTools: saysAnything ? calls : undefined,
  };
}

function currentCase(item: unknown): Task {
  const fields = readFields(item, "");
  const taskId = readLabel(fields.eval_id, "eval_id");
  if (fields.conversation_scenario != null) {
    // A simulated user leads this conversation, so the case has no fixed calls.
    const scenario = readFields(fields.conversation_scenario, "conversation_scenario");
    const plan = scenario.conversation_plan;
    return {
      taskId,
      input: scenario.starting_prompt,
      ...(typeof plan === "string" && { userInstructions: plan }),
    };
  }
  if (fields.conversation == null) throw invalidField("", 'a case with "conversation"', item);
  return conversation(taskId, items(fields, "conversation", currentTurn));
}

function currentTurn(item: unknown): Task {
  const fields = readFields(item, "");
  const steps = fields.intermediate_data;
  return {
    input: readMessage(fields.user_content, "user_content"),
    expectedOutput: readMessage(fields.final_response, "final_response").trim() || undefined,
    expectedTools: steps == null ? undefined : readCalls(steps),
  };
}

function readCalls(steps: unknown): ExpectedTool[] {
  const fields = readFields(steps, "intermediate_data");
  // Under a misspelled key the calls would go unread, and the case would expect none.
  if (Object.keys(fields).some((key) => !STEP_KEYS.includes(key))) {
    throw invalidField("intermediate_data", '"tool_uses" or "invocation_events"', steps);
  }
  const listed = parseExpectedTools(fields.tool_uses, "intermediate_data.tool_uses");
  if (listed?.length) return listed;
  const calls = items(fields, "invocation_events", (event) =>
    readParts(readFields(event, "").content, "content").flatMap((part) => part.function_call ?? []),
  );
  return parseExpectedTools(calls.flat(), "function_call") ?? [];
}

function olderTurn(item: unknown): Task {
  const fields = readFields(item, "");
  if (fields.query == null) throw invalidField("", 'a turn with "query"', item);
  const calls = readList(fields.expected_tool_use, "expected_tool_use")?.map((call) => {
    if (!isObject(call)) return call;
    const { tool_name, tool_input, mock_tool_output: _output, ...rest } = readFields(call, "");
    return { name: tool_name, args: tool_input, ...rest };
  });
  return {
    input: fields.query,
    expectedOutput: fields.reference || undefined,
    expectedTools: parseExpectedTools(calls, "expected_tool_use"),
  };
}

/** The text of a message, without the model's thoughts. */
function readMessage(content: unknown, field: string): string {
  return readParts(content, field)
    .flatMap(({ text, thought }) => (typeof text === "string" && !thought ? text : []))
    .join("");
}

function readParts(content: unknown, field: string): JsonObject[] {
  if (content == null) return [];
  return items(readFields(content, field), "parts", (part) => readFields(part, ""));
}

function items<Item>(fields: JsonObject, key: string, read: (item: unknown) => Item): Item[] {
  return readItems(readList(fields[key], key) ?? [], key, read);
}

/** An object's members under snake_case keys. Only this level changes, so arguments keep theirs. */
function readFields(value: unknown, field: string): JsonObject {
  const object = requireObject(value, field);
  const respell = (key: string): string => key.replace(/(?<=[a-z])[A-Z]/g, "_$&").toLowerCase();
  return Object.fromEntries(Object.entries(object).map(([key, member]) => [respell(key), member]));
}
