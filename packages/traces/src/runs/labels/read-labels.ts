import { isInputError } from "@eea/core";
import { describeValue, InputError } from "@eea/core/internal/errors";
import { isObject } from "@eea/core/internal/json";
import { invalidField, readLabel, readNumber } from "@eea/core/internal/record";
import { parseJsonValues } from "../../bytes/json/read-json-values";
import { locatedError } from "../../bytes/located-error";
import { columnName, readTable } from "../../bytes/read-table";
import { readText } from "../../bytes/read-text";
import { readYesNo } from "../../bytes/yes-no";
import { type Label, saysRandom } from "./label";

interface Row {
  line?: number;
  cells: Record<string, unknown>;
}

/** The labels of a CSV, JSON or JSON Lines file, by fingerprint or else by run id. */
export async function readLabels(path: string): Promise<Map<string, Label>> {
  const labels = new Map<string, Label>();
  for (const { line, cells } of await readRows(path)) {
    try {
      // A leading apostrophe keeps a spreadsheet from running a cell as a formula.
      const runId = readLabel(cells.runid, "run_id")?.replace(/^'(?=[=+@-])/, "");
      if (runId === undefined) throw invalidField("run_id", "the id of a run", cells.runid);
      const fingerprint = readLabel(cells.fingerprint, "fingerprint");
      const key = fingerprint ?? runId;
      const label = combine(labels.get(key), parseLabel(cells), runId);
      labels.set(key, fingerprint === undefined ? label : { ...label, runId });
    } catch (error) {
      if (!isInputError(error)) throw error;
      throw locatedError({ path, line, code: "invalid_labels", cause: error.message });
    }
  }
  const saysAnything = ({ success, cost, taskId }: Label): boolean =>
    (success ?? cost ?? taskId) !== undefined;
  if ([...labels.values()].some(saysAnything)) return labels;
  throw invalidLabels(`${path}: no row has a success, cost or task_id beside its run_id`);
}

async function readRows(path: string): Promise<Row[]> {
  const text = await readText(path);
  if (/^\s*(\{|\[\s*\{)/.test(text)) return jsonRows(path, text);
  try {
    const table = readTable(text, (columns) => columns.length > 1 && columns.includes("runid"));
    if (table) return table.rows;
  } catch (error) {
    throw isInputError(error) ? invalidLabels(`${path}, ${error.message}`) : error;
  }
  const found = describeValue(text.trim().split(/[\r\n]/, 1)[0]);
  throw invalidLabels(
    `${path}: expected a header with run_id and success, cost or task_id, found ${found}`,
  );
}

function jsonRows(path: string, text: string): Row[] {
  return parseJsonValues(text, path).map(({ value, line }) => {
    const members = Object.entries(isObject(value) ? value : {});
    return {
      line,
      cells: Object.fromEntries(members.map(([key, cell]) => [columnName(key), cell])),
    };
  });
}

function parseLabel({ success, cost, taskid, task, sample }: Row["cells"]): Label {
  const verdict = readYesNo(success, "success");
  const isPicked = verdict !== undefined && sample !== undefined && !saysRandom(sample);
  const label: Label = {
    success: verdict,
    isPicked: isPicked || undefined,
    cost: readNumber(typeof cost === "string" ? plainNumber(cost) : cost, "cost"),
    taskId: readLabel(taskid ?? task, "task_id"),
  };
  return Object.fromEntries(Object.entries(label).filter(([, value]) => value !== undefined));
}

/** A number without its currency sign, and with a decimal comma as a point where that is certain. */
function plainNumber(cell: string): string {
  const number = cell.replace(/^[$€£]\s*|\s*[$€£]$/g, "");
  // 1,250 is a thousand and a quarter in one country, and one and a quarter in the next.
  if (/^-?[1-9]\d{0,2},\d{3}$/.test(number)) {
    throw invalidField("cost", "a number with a decimal point and no thousands separator", cell);
  }
  return number.replace(/^(-?\d+),(\d+(?:e[+-]?\d+)?)$/i, "$1.$2");
}

/** Two rows for one run may add to each other, but not disagree. */
function combine(earlier: Label | undefined, label: Label, runId: string): Label {
  for (const [field, value] of Object.entries(earlier ?? {})) {
    const other = label[field as keyof Label];
    if (other !== undefined && other !== value) {
      throw invalidLabels(`an earlier row labels the run ${describeValue(runId)} differently`);
    }
  }
  return { ...earlier, ...label };
}

function invalidLabels(message: string): InputError {
  return new InputError("invalid_labels", message);
}
