import { isInputError } from "@eea/core";
import { describeValue, type InputError } from "@eea/core/internal/errors";
import { columnName, readGrid, readTable, type Table } from "../bytes/read-table";
import { COLUMNS, isOneOf, isWithheld } from "./columns";
import { readWorkbook } from "./read-workbook";
import { type DatasetEntry, invalidDataset } from "./task";

type HeaderTest = (columns: string[]) => boolean;

const hasInput: HeaderTest = (columns) => columns.some((name) => isOneOf(name, COLUMNS.input));

/** A title above the header may have a word such as "prompt" in it, so the surer test comes first. */
const HEADER_TESTS: HeaderTest[] = [
  (columns) =>
    columns.includes("input") ||
    (columns.filter(Boolean).length > 1 &&
      (columns.some((name) => isOneOf(name, COLUMNS.id) || /^expected\d*$/.test(name)) ||
        (hasInput(columns) && columns.some(isWithheld)) ||
        ["input", "output"].every((side) => columns.some((name) => name.startsWith(side))))),
  hasInput,
];

const TOTAL = /^(?:(?:grand |sub-?)?totals?|sum|summe|gesamt|totale|totaal|合计|总计|合計)\s*:?$/i;

export function csvEntries(text: string, path: string): DatasetEntry[] {
  const table = findTable(path, (isHeader) => readTable(text, isHeader));
  if (table) return toEntries(table, path);
  throw noHeader(path, text.trim().split(/[\r\n]/, 1)[0]);
}

/** The tasks are on the one sheet that has a dataset's header. */
export async function workbookEntries(path: string): Promise<DatasetEntry[]> {
  const sheets = await readWorkbook(path);
  const found = sheets.flatMap(({ name, rows }) => {
    const table = findTable(path, (isHeader) => readGrid(rows, isHeader));
    return table ? { name, table } : [];
  });
  const filled = found.filter(({ table }) => table.rows.length > 0);
  const [first = found[0], second] = filled;
  if (first === undefined)
    throw noHeader(path, sheets[0]?.rows.find((row) => row.some(Boolean))?.join());
  if (second === undefined) return toEntries(first.table, path);
  const names = filled.map(({ name }) => describeValue(name)).join(", ");
  throw invalidDataset(`${path}: the sheets ${names} all hold tasks. Keep them on one sheet.`);
}

function findTable(
  path: string,
  read: (isHeader: HeaderTest) => Table | undefined,
): Table | undefined {
  try {
    return HEADER_TESTS.reduce<Table | undefined>((table, test) => table ?? read(test), undefined);
  } catch (error) {
    if (!isInputError(error)) throw error;
    throw invalidDataset(`${path}, ${error.message}`);
  }
}

function toEntries({ headings, rows }: Table, path: string): DatasetEntry[] {
  const named = headings.filter(Boolean);
  const columns = named.map(columnName);
  return rows.flatMap(({ line, cells }, index) => {
    const values = columns.map((name) => cells[name] || undefined);
    // Files that were joined end to end repeat their header.
    if (values.every((cell, at) => cell === undefined || cell === named[at])) return [];
    const filled = values.filter((cell) => cell !== undefined);
    if (isTotalRow(filled, index === rows.length - 1)) {
      throw invalidDataset(
        `${path}, line ${line}: ${describeValue(filled.join(", "))} is a row of totals, not a task. Delete the row. The columns are ${named.join(", ")}.`,
      );
    }
    return { line, value: Object.fromEntries(named.map((heading, at) => [heading, values[at]])) };
  });
}

/** A word such as "Total" beside nothing but figures. Among other rows, `total` may be a task's id. */
function isTotalRow(cells: readonly string[], isLast: boolean): boolean {
  const [word = "", ...others] = cells.filter((cell) => !/^[^\p{L}]*$|^=|^\d+ \p{L}+$/u.test(cell));
  return others.length === 0 && TOTAL.test(word) && (isLast || word !== word.toLowerCase());
}

function noHeader(path: string, firstRow: string | undefined): InputError {
  return invalidDataset(
    `${path}: expected a header with task_id or input, beside expected_output or expected_tools, found ${firstRow && firstRow.length < 500 ? JSON.stringify(firstRow) : describeValue(firstRow)}`,
  );
}
