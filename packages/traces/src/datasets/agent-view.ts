import { decodeJsonText, isObject, type JsonObject } from "@eea/core/internal/json";
import { asText } from "@eea/core/internal/text";
import { COLUMNS, findColumn, isOneOf, isWithheld } from "./columns";
import { unwrapInput } from "./other-layouts";
import type { Task } from "./task";

/** All that an agent may see of a task. No expected value is in it, whatever its column is called. */
export function agentView(task: Task & { taskId: string }): {
  id: string;
  input: unknown;
  metadata: JsonObject;
} {
  const metadata = Object.fromEntries(
    Object.entries(task.metadata ?? {})
      .filter(
        ([key, value]) =>
          !isWithheld(key) && !(isOneOf(key, ["reference"]) && value === task.expectedOutput),
      )
      .map(([key, value]) => [key, /metadata$/i.test(key) ? withoutAnswers(value) : value]),
  );
  return { id: task.taskId, input: withoutExpectedReply(findInput(task), task), metadata };
}

/** Some tools keep further columns in an object, such as DeepEval's `additional_metadata`. */
function withoutAnswers(cell: unknown): unknown {
  const columns = decodeJsonText(cell);
  if (!isObject(columns) || !Object.keys(columns).some(isWithheld)) return cell;
  return Object.fromEntries(Object.entries(columns).filter(([key]) => !isWithheld(key)));
}

/** A conversation that was saved whole ends in the reply that is expected. */
function withoutExpectedReply(input: unknown, { expectedOutput }: Task): unknown {
  const last: unknown = Array.isArray(input) && input.at(-1);
  if (!isObject(last) || last.role !== "assistant" || expectedOutput === undefined) return input;
  const isExpected = asText(last.content ?? "").trim() === asText(expectedOutput).trim();
  return isExpected ? (input as unknown[]).slice(0, -1) : input;
}

/** A task with an id may have its input in a column such as `question`, which stays in its metadata. */
export function findInput({ input, metadata = {} }: Task): unknown {
  const key = input === undefined && findColumn(metadata, COLUMNS.input);
  return key ? unwrapInput(key, metadata[key]) : input;
}
