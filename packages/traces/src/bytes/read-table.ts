import { InputError } from "@eea/core/internal/errors";
import { truncate } from "@eea/core/internal/text";
import Papa from "papaparse";

export interface Table {
  /** As written, without the spaces around them. */
  headings: string[];
  rows: Row[];
}

/** A row that is not empty, with its cells by `columnName`. */
export interface Row {
  line: number;
  cells: Record<string, string | undefined>;
}

interface RawRow {
  line: number;
  cells: string[];
  /** What is wrong with its quotes. */
  problem?: string | undefined;
}

/** How many lines of titles and notes may come before the header. */
const LINES_ABOVE_HEADER = 100;
const UNCLOSED = "a quote is not closed";
const SWALLOWING = `${UNCLOSED} on this line, and the next one looks like a row of its own. If the cell really has several lines, save the file as JSON instead`;

/** "Run ID", "run-id" and "runId" are all `runid`. */
export function columnName(heading: string): string {
  return heading.toLowerCase().replace(/[\s_.-]/g, "");
}

/**
 * Reads CSV as spreadsheets save it, with any common delimiter. A title or a `sep=;` line above the
 * header is skipped.
 *
 * @param isHeader Given the `columnName` of each cell of a line. The first that passes is the header.
 * @returns `undefined` if no line is the header.
 * @throws An error with the code `invalid_table`, whose message starts with the line.
 */
export function readTable(
  text: string,
  isHeader: (columns: string[]) => boolean,
): Table | undefined {
  const lines = text.split(/\r\n?|\n/);
  for (const [index, line] of lines.slice(0, LINES_ABOVE_HEADER + 1).entries()) {
    // Only the header shows the delimiter for sure: the rows below may hold decimal commas or prose.
    const { delimiter } = Papa.parse(line).meta;
    const [cells = []] = parse(line, delimiter).data;
    if (isHeader(cells.map(columnName)))
      return toTable(splitRecords(lines.slice(index), delimiter, index + 1), delimiter);
  }
  return undefined;
}

/** Like {@link readTable}, for the rows of a spreadsheet. */
export function readGrid(
  grid: readonly string[][],
  isHeader: (columns: string[]) => boolean,
): Table | undefined {
  const start = grid
    .slice(0, LINES_ABOVE_HEADER + 1)
    .findIndex((cells) => isHeader(cells.map(columnName)));
  if (start === -1) return undefined;
  return toTable(grid.map((cells, index) => ({ line: index + 1, cells })).slice(start), "");
}

function parse(text: string, delimiter: string): Papa.ParseResult<string[]> {
  // A space after a delimiter would hide the quote that opens the next cell. A doubled one is text.
  const tidy = text.replace(new RegExp(`([${delimiter}]) "(?!"[^${delimiter}\\n])`, "g"), '$1"');
  return Papa.parse<string[]>(tidy, { delimiter, newline: "\n" });
}

function splitRecords(lines: string[], delimiter: string, headerLine: number): RawRow[] {
  const { data, errors } = parse(lines.join("\n"), delimiter);
  const width = (data[0] as string[]).length;
  const isWholeRow = (text: string): boolean => text.split(delimiter).length === width;

  // Many programs write TSV without quoting. Then each line is a row, and a stray quote is text.
  const isMisquoted = errors.length > 0 || data.length < lines.length;
  if (delimiter === "\t" && isMisquoted && lines.every((text) => !text || isWholeRow(text))) {
    const unquote = (cell: string): string =>
      /^"(?:[^"]|"")*"$/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell;
    return lines.map((text, at) => ({
      line: headerLine + at,
      cells: text.split("\t").map(unquote),
    }));
  }

  let next = 0;
  return data.map((cells, index) => {
    const start = next;
    next += cells.join().split("\n").length;
    const own = lines.slice(start, next);
    const hasSwallowedRows =
      own.length > 1 && own.every(isWholeRow) && looksLikeRows(own, cells, delimiter);
    return {
      line: headerLine + start,
      cells,
      problem: errors[0]?.row === index ? UNCLOSED : hasSwallowedRows ? SWALLOWING : undefined,
    };
  });
}

/**
 * A stray quote that a later one closes makes one valid record of several rows. A cell of several
 * lines looks the same, unless the lines start with numbered ids or its last quote is an inch mark.
 */
function looksLikeRows(
  lines: readonly string[],
  cells: readonly string[],
  delimiter: string,
): boolean {
  const [first = "", ...others] = lines.map((text) =>
    (text.split(delimiter, 1)[0] as string).replace(/\d+/g, "0"),
  );
  const areNumbered = first.includes("0") && others.every((id) => id === first);
  return areNumbered || cells.some((cell) => cell.includes("\n") && /\d$/.test(cell));
}

/** @param records The header, and the rows below it. */
function toTable(records: readonly RawRow[], delimiter: string): Table {
  const header = records[0] as RawRow;
  const headings = header.cells.map((heading) => heading.trim());
  const columns = headings.map(columnName);
  const refuse = (line: number, cause: string): InputError =>
    new InputError(
      "invalid_table",
      `line ${line}: ${cause}. The columns are ${truncate(headings.filter(Boolean).join(", "), 500)}.`,
    );
  const twice = columns.find((name, index) => name !== "" && columns.indexOf(name) !== index);
  if (twice) throw refuse(header.line, `two columns are called ${twice}`);

  const rows: Row[] = [];
  for (const { line, problem, ...record } of records) {
    if (problem) throw refuse(line, problem);
    const cells = record.cells.map((cell) => cell.trim());
    if (cells.slice(columns.length).some(Boolean)) {
      throw refuse(
        line,
        `expected ${columns.length} cells, found ${cells.length}. Put quotes around a cell that holds ${JSON.stringify(delimiter)}`,
      );
    }
    if (line > header.line && cells.some(Boolean))
      rows.push({ line, cells: Object.fromEntries(columns.map((name, at) => [name, cells[at]])) });
  }
  return { headings, rows };
}
