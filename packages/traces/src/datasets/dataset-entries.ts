import { isObject, type JsonObject } from "@eea/core/internal/json";
import { withoutFence } from "@eea/core/internal/text";
import type { Entry } from "../bytes/json/entry";
import { parseJsonValues } from "../bytes/json/read-json-values";
import { readText } from "../bytes/read-text";
import { parseYaml } from "../bytes/read-yaml";
import { isOlderTurn } from "./adk-eval-set";
import { COLUMNS, isOneOf } from "./columns";
import { csvEntries, workbookEntries } from "./table-entries";
import type { DatasetEntry } from "./task";

/** The keys under which a JSON or YAML file may hold its list of tasks. */
const LIST_KEYS = ["tasks", "cases", "tests", "examples", "dataset", "goldens"];
/** These may be any list, so they count only if their items have an input. */
const GENERIC_LIST_KEYS = ["samples", "data", "events", "rows"];

/** With one of these, an object is a task in EEA's own layout. */
export const OWN_COLUMNS = [
  "input",
  "expected_output",
  "expected_tools",
  "must_pass",
  "user_turns",
  "user_instructions",
  "expected_state",
];

/** A file's name decides its format. If the name says nothing, its first lines do. */
export async function readEntries(path: string): Promise<DatasetEntry[]> {
  const extension = /\.(\w+)(\.gz)?$/.exec(path.toLowerCase())?.[1] ?? "";
  if (/^(xls[xmb]?|ods)$/.test(extension)) return workbookEntries(path);
  const text = withoutFence(await readText(path));
  if (text.trim() === "") return [];
  if (/^[ct]sv$/.test(extension)) return csvEntries(text, path);
  if (/^ya?ml$/.test(extension)) return yamlEntries(text, path);
  if (/json/.test(extension) || /^\s*[[{]/.test(text)) return jsonEntries(text, path);
  const isYaml = /^(---|- |\w+:\s)/.test(text.replace(/^\s*#.*/gm, "").trimStart());
  return isYaml ? yamlEntries(text, path) : csvEntries(text, path);
}

export function hasColumn(value: unknown, columns: readonly string[]): value is JsonObject {
  return isObject(value) && Object.keys(value).some((key) => isOneOf(key, columns));
}

/** Between a task and its expected text there may be these keys, as in `assert: [{value: 1.10}]`. */
const AROUND_EXPECTED = [
  ...LIST_KEYS,
  ...GENERIC_LIST_KEYS,
  ...COLUMNS.outputs,
  "defaultTest",
  "assert",
];

function isText(keys: readonly string[], isInList: boolean): boolean {
  if (!isInList && isOneOf(keys.at(-1) ?? "", [...COLUMNS.id, "input", "expected_output"]))
    return true;
  if (isOneOf(keys.at(-1) ?? "", ["user_turns"])) return true;
  // The other names count only for the task itself. An argument may be called `target` or `value` too.
  const [key = "", ...inside] = keys.filter(
    (one) => !isOneOf(one, AROUND_EXPECTED) && !one.startsWith("$"),
  );
  return (
    inside.length === 0 &&
    isOneOf(key, [...COLUMNS.expectedOutput, ...(keys.includes("assert") ? ["value"] : [])])
  );
}

function yamlEntries(text: string, path: string): DatasetEntry[] {
  const { value, findLine } = parseYaml(text, path, isText);
  const key = findListKey(value);
  const file = key === undefined ? undefined : (value as JsonObject);
  const list = key === undefined ? value : file?.[key];
  if (!Array.isArray(list)) return list === undefined ? [] : [{ value }];
  const above = key === undefined ? [] : [key];
  return list.map((item, index) => ({ value: item, file, line: findLine(...above, index) }));
}

/** The file's values, with the turns of a bare ADK conversation put back into their list. */
function jsonEntries(text: string, path: string): DatasetEntry[] {
  const entries: Entry[] = [];
  for (const entry of parseJsonValues(text, path, "invalid_expected")) {
    const last = entries.at(-1);
    const opensList =
      !entry.index && isOlderTurn(entry.value) && !hasColumn(entry.value, OWN_COLUMNS);
    if (last?.document === entry.document && last.index === undefined)
      (last.value as unknown[]).push(entry.value);
    else entries.push(opensList ? { ...entry, index: undefined, value: [entry.value] } : entry);
  }
  return entries.flatMap(({ value, line, index }): DatasetEntry[] => {
    const list = findListKey(value);
    if (list === undefined) return [{ value, line, index }];
    const file = value as Record<string, unknown[]>;
    return (file[list] ?? []).map((item, at) => ({ value: item, file, list, index: at }));
  });
}

function findListKey(value: unknown): string | undefined {
  if (!isObject(value) || hasColumn(value, OWN_COLUMNS)) return undefined;
  // A task may have `examples` or `tests` of its own.
  const isTask =
    hasColumn(value, COLUMNS.input) &&
    hasColumn(value, [...COLUMNS.expectedOutput, ...COLUMNS.outputs]);
  const holdsTasks = (key: string): boolean => {
    const list = (value as JsonObject)[key];
    const hasInput = (item: unknown): boolean => hasColumn(item, ["input", "inputs", "question"]);
    return Array.isArray(list) && (LIST_KEYS.includes(key) || list.some(hasInput));
  };
  return isTask ? undefined : [...LIST_KEYS, ...GENERIC_LIST_KEYS].find(holdsTasks);
}
