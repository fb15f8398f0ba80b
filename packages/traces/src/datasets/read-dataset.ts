import { isInputError } from "@eea/core";
import { describeValue, type InputError, toMessage } from "@eea/core/internal/errors";
import type { Grader } from "@eea/core/internal/grading";
import { isObject, type JsonObject } from "@eea/core/internal/json";
import { mapKey } from "@eea/core/internal/text";
import { describePlace } from "../bytes/located-error";
import { inputText, taskIdFromInput } from "../runs/task-id";
import { adkCases } from "./adk-eval-set";
import { agentView } from "./agent-view";
import { hasColumn, OWN_COLUMNS, readEntries } from "./dataset-entries";
import { parseTask } from "./parse-task";
import { type DatasetEntry, invalidDataset, type Task } from "./task";

/** The path of a CSV, Excel, YAML, JSON or JSON Lines file or of an ADK eval set, or a list of tasks. */
type Dataset = string | readonly unknown[];

/** The tasks of a dataset, to join to runs. A task has an id, an input or both. */
export async function readDataset(dataset: Dataset): Promise<Task[]> {
  return (await placedTasks(dataset)).map(({ task }) => task);
}

/**
 * The tasks of a dataset, to run an agent on. Each has an id of its own, made from its input if
 * need be, and has what the grader's metrics need.
 */
export async function readTasks(
  dataset: Dataset,
  grader: Grader | undefined,
): Promise<(Task & { taskId: string })[]> {
  const tasks = new Map<string, Task & { taskId: string }>();
  const placed = await placedTasks(dataset);
  const hasInputs = placed.some(({ task }) => task.input !== undefined);
  for (const { task, refuse } of placed) {
    const taskId = task.taskId ?? (taskIdFromInput(task.input) as string);
    if (tasks.has(mapKey(taskId))) {
      const what = task.taskId
        ? `id ${describeValue(taskId)}`
        : `input ${describeValue(task.input)}`;
      throw refuse(`an earlier task also has the ${what}. Give each task its own id.`);
    }
    const { input, metadata } = agentView({ ...task, taskId });
    // A list in code may hold bare ids, which its agent looks up. In a file, something is missing.
    if (typeof dataset === "string" && !inputText(input) && !task.userInstructions) {
      const id = describeValue(taskId);
      if (Object.keys(metadata).length === 0)
        throw refuse(`the agent would get nothing but the id ${id}. Give the task an input.`);
      if (hasInputs) throw refuse(`the task ${id} has no input, though others have one.`);
    }
    if (task.expectedState && !grader?.needs("expectedState") && !grader?.needs("stateChange"))
      throw refuse(
        'no metric checks expected_state. Add "state" to the metrics, or give needs: ["expectedState"] to a metric of your own that checks it.',
      );
    await grader?.checkTask({ ...task, input: input ?? task.userInstructions }).catch((error) => {
      throw refuse(toMessage(error));
    });
    tasks.set(mapKey(taskId), { ...task, taskId });
  }
  return [...tasks.values()];
}

/** Each task, with a way to make an error that says where it stands. */
async function placedTasks(
  dataset: Dataset,
): Promise<{ task: Task; refuse(cause: string): InputError }[]> {
  const path = typeof dataset === "string" ? dataset : "dataset";
  const entries: DatasetEntry[] =
    typeof dataset === "string"
      ? await readEntries(dataset)
      : dataset.map((value, index) => ({ value, index }));
  const tasks = entries.flatMap(({ value, file, ...place }) => {
    const refuse = (problem: string): InputError => {
      const columns = isObject(value) ? ` The columns are ${Object.keys(value).join(", ")}.` : "";
      const cause = problem.replace(/\.?$/, ".") + columns;
      return invalidDataset(`${describePlace({ ...place, path })}: ${cause}`);
    };
    try {
      return parseEntry(value, file).map((task) => ({ task, refuse }));
    } catch (error) {
      throw isInputError(error) ? refuse(error.message) : error;
    }
  });
  if (tasks.length > 0) return tasks;
  throw invalidDataset(`${path}: there are no cases in it`);
}

function parseEntry(value: unknown, file: JsonObject | undefined): Task[] {
  const cases = hasColumn(value, OWN_COLUMNS) ? undefined : adkCases(value);
  if (cases) return cases;
  if (isObject(value)) return [parseTask(value, file)];
  throw invalidDataset(
    `expected a task with task_id or input, or an ADK eval set, found ${describeValue(value)}`,
  );
}
