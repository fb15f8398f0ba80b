import { existsSync } from "node:fs";
import { isInputError } from "@eea/core";
import { InputError } from "@eea/core/internal/errors";
import { normalizeName } from "@eea/core/internal/text";
import { writeAtomically } from "@eea/runtime";
import { columnName, readTable, readText, readYesNo } from "@eea/traces/internal";
import Papa from "papaparse";
import type { Label } from "../api";

type Cells = Record<string, string | undefined>;

interface Sheet {
  headings: string[];
  rows: Cells[];
}

const HEADINGS = ["run_id", "success", "note", "sample", "labelled_at"];
/** A spreadsheet takes such a cell for a formula, unless an apostrophe comes first. */
const FORMULA = /^'*\s*[=+\-@]/;
const ESCAPE = /^'(?='*\s*[=+\-@])/;
/** Without it, Excel reads UTF-8 in the system's code page. */
const BYTE_ORDER_MARK = "\ufeff";

/**
 * The CSV file that labels are saved in. Each change reads it afresh and replaces it whole, so a
 * kill leaves a complete file, and rows and columns that were added in a spreadsheet are kept.
 */
export class LabelFile {
  #lastChange: Promise<unknown> = Promise.resolve();

  constructor(readonly path: string) {}

  /** Whether the file is absent, or has just the columns that the viewer writes. */
  async isOwn(): Promise<boolean> {
    if (!existsSync(this.path)) return true;
    const isHeader = (columns: string[]): boolean =>
      columns.join() === HEADINGS.map(columnName).join();
    return readTable(await readText(this.path), isHeader) !== undefined;
  }

  async read(): Promise<Map<string, Label>> {
    return this.#readLabels(await this.#readSheet());
  }

  /** Resolves, with all labels, once the change is on disk. Changes are made in the order asked. */
  change(runId: string, change: Partial<Label>): Promise<Map<string, Label>> {
    const done = this.#lastChange.then(() => this.#change(runId, change));
    this.#lastChange = done.catch(() => undefined);
    return done;
  }

  async #change(
    runId: string,
    { success, note, isRandom }: Partial<Label>,
  ): Promise<Map<string, Label>> {
    const sheet = await this.#readSheet();
    const isOwnRow = (cells: Cells): boolean => rowId(cells) === runId;
    if (!sheet.rows.some(isOwnRow)) sheet.rows.push({ runid: runId });
    for (const cells of sheet.rows.filter(isOwnRow)) {
      if (success !== undefined) cells.success = success === null ? "" : String(success);
      if (note !== undefined) cells.note = note;
      if (isRandom) cells.sample = "random";
      if (success === null) cells.sample = "";
      cells.labelledat = new Date().toISOString();
    }
    const isEmpty = ({ runid: _id, labelledat: _time, ...rest }: Cells): boolean =>
      !Object.values(rest).some(Boolean);
    sheet.rows = sheet.rows.filter((cells) => !(isOwnRow(cells) && isEmpty(cells)));

    const labels = this.#readLabels(sheet);
    const data = sheet.rows.map((cells) =>
      sheet.headings.map((heading) => cells[columnName(heading)] ?? ""),
    );
    // Quotes keep a cell whole in a spreadsheet that splits lines at semicolons or tabs.
    const text = Papa.unparse([sheet.headings, ...data], {
      escapeFormulae: FORMULA,
      quotes: (cell: string) => /[;\t|]/.test(cell),
    });
    await writeAtomically(this.path, [BYTE_ORDER_MARK, text, "\r\n"]);
    return labels;
  }

  async #readSheet(): Promise<Sheet> {
    const text = existsSync(this.path) ? await readText(this.path) : "";
    if (text.trim() === "") return { headings: HEADINGS, rows: [] };
    const table = this.#located(() => readTable(text, (columns) => columns.includes("runid")));
    if (table === undefined) {
      throw new InputError(
        "invalid_labels",
        `${this.path}: expected a CSV header with run_id. Save labels to another file.`,
      );
    }
    const columns = table.headings.map(columnName);
    return {
      headings: [
        ...table.headings,
        ...HEADINGS.filter((name) => !columns.includes(columnName(name))),
      ],
      rows: table.rows.map(({ cells }) =>
        Object.fromEntries(
          Object.entries(cells).map(([name, cell]) => [name, cell?.replace(ESCAPE, "")]),
        ),
      ),
    };
  }

  #readLabels({ rows }: Sheet): Map<string, Label> {
    const readLabel = ({ success, note = "", sample }: Cells): Label => ({
      success: this.#located(() => readYesNo(success, "success")) ?? null,
      note,
      isRandom: sample?.toLowerCase() === "random",
    });
    return new Map(rows.map((cells) => [rowId(cells), readLabel(cells)]));
  }

  #located<Value>(read: () => Value): Value {
    try {
      return read();
    } catch (error) {
      if (!isInputError(error)) throw error;
      throw new InputError("invalid_labels", `${this.path}, ${error.message}`, { cause: error });
    }
  }
}

function rowId({ runid = "" }: Cells): string {
  return normalizeName(runid);
}
