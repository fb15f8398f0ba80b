import type { ExpectedTool } from "@eea/core";
import { checkFormatVersion, describeValue } from "@eea/core/internal/errors";
import { decodeJsonText, type JsonObject } from "@eea/core/internal/json";
import { invalidField, parseExpectedTools, readLabel, readObject } from "@eea/core/internal/record";
import { decodePythonDict } from "../bytes/json/python-literal";
import { columnName } from "../bytes/read-table";
import { readYesNo } from "../bytes/yes-no";
import { inputText } from "../runs/task-id";
import { COLUMNS, findColumn, isOneOf } from "./columns";
import { readExpectedState, readUserInstructions, readUserTurns } from "./conversation-columns";
import { findExpected, unwrapInput, withNestedColumns } from "./other-layouts";
import { fromPromptfoo, isPromptfooTest } from "./promptfoo";
import { invalidDataset, type Task } from "./task";

/** Other misspelled columns show as missing values. This one would silently switch off a gate. */
const NEAR_MUST_PASS = /^m[ust]{2,4}[pas]{2,5}(e[ds])?\W*$/;

/** These would reach the agent as metadata, and leave a conversation at its first turn. */
const NEAR_CONVERSATION = /^users?(turn|instruction)$|^users(turns|instructions)$/;

/**
 * A task from a row or an object. Its keys may be in any case, with or without separators.
 *
 * @param file The object that holds the list of tasks, if there is one.
 */
export function parseTask(given: JsonObject, file: JsonObject = {}): Task {
  const isPromptfoo =
    isPromptfooTest(given) && !findColumn(given, ["expected_output", "expected_tools"]);
  const record = isPromptfoo ? fromPromptfoo(given, file) : withNestedColumns(given);
  const rest = new Map(Object.entries(record).filter(([, value]) => value !== undefined));
  if (Array.isArray(file.evaluators))
    rest.set("evaluators", [record.evaluators ?? [], file.evaluators].flat());
  const take = (column: string): unknown => {
    const keys = [...rest.keys()].filter((key) => isOneOf(key, [column]));
    const key = keys.find((one) => rest.get(one) != null);
    const value = key === undefined ? undefined : rest.get(key);
    for (const other of keys) if (other === key || rest.get(other) == null) rest.delete(other);
    return value;
  };

  checkFormatVersion("dataset", take("format_version"), "this case");
  let id = COLUMNS.id.reduce<unknown>((found, column) => found ?? take(column), undefined);
  let input = take("input");
  const script = readUserTurns(take("user_turns"));
  const userInstructions = readUserInstructions(take("user_instructions"));
  const expectedState = readExpectedState(take("expected_state"));
  // Beside a script, the input is what the user says first.
  const opening =
    script && inputText(input) !== "" && input !== script[0] ? [inputText(input)] : [];
  const userTurns = script && [...opening, ...script];
  if (userTurns) input = userTurns[0];
  const own = { output: take("expected_output"), tools: take("expected_tools") };
  // Expected values under other names stay in the metadata too, where a user's metric may read them.
  const { output, tools, unchecked } = findExpected(own, Object.fromEntries(rest));
  // In EEA's own layout an id is enough, and a column such as `question` is metadata like any other.
  const isOwnLayout =
    id !== undefined && !isPromptfoo && output === own.output && tools === own.tools;
  const inputKey = input === undefined && !isOwnLayout && findColumn(record, COLUMNS.input);
  if (inputKey) input = unwrapInput(inputKey, take(inputKey));
  if (inputKey === "inputs") id ??= take("name");
  const task: Task = {
    taskId: readLabel(id, "task_id"),
    input,
    ...(userTurns && { userTurns }),
    ...(userInstructions && { userInstructions }),
    ...(expectedState && { expectedState }),
    expectedOutput: output,
    expectedTools: readTools(tools),
    mustPass: readMustPass(take("must_pass")),
    ...(unchecked.length > 0 && { unchecked }),
  };
  if (task.taskId === undefined && inputText(task.input) === "")
    throw invalidField("task_id", "the id of a task, or an input in its place", task.taskId);

  const near = [...rest.keys()].find((key) => NEAR_CONVERSATION.test(columnName(key)));
  if (near !== undefined)
    throw invalidDataset(`expected user_turns or user_instructions, found ${describeValue(near)}`);
  const typo = [...rest.keys()].find((key) => NEAR_MUST_PASS.test(columnName(key)));
  if (typo !== undefined) throw invalidDataset(`expected must_pass, found ${describeValue(typo)}`);
  const cell = decodeJsonText(rest.get("metadata"));
  const nested =
    typeof cell === "object" && !Array.isArray(cell) && readObject(take("metadata"), "");
  const metadata = { ...Object.fromEntries(rest), ...nested };
  return Object.keys(metadata).length > 0 ? { ...task, metadata } : task;
}

function readMustPass(value: unknown): boolean | undefined {
  // In a spreadsheet, people mark the rows and leave the others blank.
  return /^[x✓✔]$/i.test(String(value)) || readYesNo(value, "must_pass");
}

/** A cell holds a list as JSON, as Python prints one, or as names with separators between them. */
function readTools(value: unknown): ExpectedTool[] | undefined {
  const field = "expected_tools";
  const decoded = decodeJsonText(value);
  if (typeof decoded !== "string") return parseExpectedTools(decoded, field);
  const text = decoded.trim();
  if (/^(|nan|null)$/i.test(text)) return undefined;

  const python = decodePythonDict(`{'list': ${text}}`) as { list?: unknown } | string;
  if (typeof python === "object" && Array.isArray(python.list))
    return parseExpectedTools(python.list, field);
  const names = text.replace(/^\[(.*)\]$/s, "$1").split(/[,;|\n]|->|→/);
  if (/^(none|n\/a|-+)$/i.test(text) || names.some((name) => /[(){}[\]"'“”‘’]/.test(name)))
    throw invalidField(field, "comma-separated names, a JSON list, or [] for no calls", value);
  return parseExpectedTools(names.map((name) => name.trim()).filter(Boolean), field);
}
