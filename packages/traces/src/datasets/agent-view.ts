import { decodeJsonText, isObject, type JsonObject } from "@eea/core/internal/json";
import { asText } from "@eea/core/internal/text";
import { COLUMNS, findColumn, isForSimulation, isOneOf, isWithheld } from "./columns";
import { unwrapInput } from "./other-layouts";
import type { Task } from "./task";

/** A dataset in code may hold objects that refer to themselves. */
const DEEPEST_COLUMN = 6;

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
      .map(([key, value]) => [
        key,
        withoutSimulation(/metadata$/i.test(key) ? withoutAnswers(value) : value),
      ]),
  );
  return { id: task.taskId, input: withoutExpectedReply(findInput(task), task), metadata };
}

/** Some tools keep further columns in an object, such as DeepEval's `additional_metadata`. */
function withoutAnswers(cell: unknown): unknown {
  const columns = decodeJsonText(cell);
  if (!isObject(columns) || !Object.keys(columns).some(isWithheld)) return cell;
  return Object.fromEntries(Object.entries(columns).filter(([key]) => !isWithheld(key)));
}

/** A simulated user's instructions are withheld inside other columns too. A value without any is left as it is. */
function withoutSimulation(cell: unknown, depth = 0): unknown {
  const value = decodeJsonText(cell);
  if (typeof value !== "object" || value === null || depth === DEEPEST_COLUMN) return cell;
  if (ArrayBuffer.isView(value)) return cell;
  const members = Object.entries(value);
  const kept = members
    .filter(([key]) => !isForSimulation(key))
    .map(([key, member]) => [key, withoutSimulation(member, depth + 1)] as const);
  const isWhole = members.every(
    ([key, member], at) => kept[at]?.[0] === key && Object.is(kept[at]?.[1], member),
  );
  if (isWhole) return cell;
  return Array.isArray(value) ? kept.map(([, member]) => member) : Object.fromEntries(kept);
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
