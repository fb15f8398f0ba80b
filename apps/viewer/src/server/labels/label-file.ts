import { existsSync } from "node:fs";
import { isInputError } from "@eea/core";
import { mapValues } from "@eea/core/internal/collections";
import { InputError } from "@eea/core/internal/errors";
import { normalizeName } from "@eea/core/internal/text";
import { writeAtomically } from "@eea/runtime";
import type { RunName } from "@eea/traces/internal";
import { columnName, readTable, readText, readYesNo, saysRandom } from "@eea/traces/internal";
import Papa from "papaparse";
import type { UserLabel } from "../../api";

type Cells = Record<string, string | undefined>;

interface Sheet {
  headings: string[];
  rows: Cells[];
}

const HEADINGS = ["run_id", "success", "note", "sample", "labelled_at", "fingerprint"];
/** A row with nothing but these columns says nothing of its run. */
const BOOKKEEPING = ["runid", "labelledat", "fingerprint"];
/** A spreadsheet takes such a cell for a formula, unless an apostrophe comes first. */
const FORMULA = /^'*\s*[=+\-@]/;
const ESCAPE = /^'(?='*\s*[=+\-@])/;
/** Without it, Excel reads UTF-8 in the system's code page. */
const BYTE_ORDER_MARK = "\ufeff";

/** A row without a fingerprint, as 0.2.0 wrote them, is for any run with its id. */
export interface LabelRow extends RunName, UserLabel {
  /** In ISO 8601, or empty. */
  labelledAt: string;
}

/**
 * A CSV file of labels. Each change reads it afresh and replaces it whole, so a kill leaves a
 * complete file, and rows and columns that were added in a spreadsheet are kept.
 */
export class LabelFile {
  /**
   * @param isForInput False for a file that may be about other runs too, such as a parent folder's.
   * @param isStray True for a file that only lies near the runs. It may be someone else's, so it is
   *   never changed, and any other file's label comes first.
   */
  constructor(
    readonly path: string,
    readonly isForInput: boolean = true,
    readonly isStray: boolean = false,
  ) {}

  /** Whether the file is absent, or has just the columns that the viewer writes or wrote. */
  async isOwn(): Promise<boolean> {
    if (!existsSync(this.path)) return true;
    const isHeader = (columns: string[]): boolean =>
      [HEADINGS, HEADINGS.slice(0, -1)].some(
        (own) => columns.join() === own.map(columnName).join(),
      );
    return readTable(await readText(this.path), isHeader) !== undefined;
  }

  async read(): Promise<LabelRow[]> {
    return (await this.#readSheet()).rows.map((cells) => this.#readRow(cells));
  }

  /**
   * @param findRuns The runs that a row without a fingerprint is for. It becomes a row for each.
   * @param keepsEmptyRow Whether a row that says nothing stays, to hide the label of a stray file.
   */
  async change(
    run: RunName,
    { success, note, isRandom }: Partial<UserLabel>,
    findRuns: (runId: string) => RunName[],
    keepsEmptyRow: boolean,
  ): Promise<void> {
    const sheet = await this.#readSheet();
    const named = new Set(sheet.rows.map(({ fingerprint }) => fingerprint));
    sheet.rows = sheet.rows.flatMap((cells): Cells[] => {
      const { runId, fingerprint } = this.#readRow(cells);
      const runs = fingerprint ? [] : findRuns(runId).filter((it) => !named.has(it.fingerprint));
      return runs.length > 0 ? runs.map(({ fingerprint }) => ({ ...cells, fingerprint })) : [cells];
    });
    const isOwnRow = ({ fingerprint }: Cells): boolean => fingerprint === run.fingerprint;
    if (!sheet.rows.some(isOwnRow))
      sheet.rows.push({ runid: run.runId, fingerprint: run.fingerprint });
    for (const cells of sheet.rows.filter(isOwnRow)) {
      if (success !== undefined) cells.success = success === null ? "" : String(success);
      if (note !== undefined) cells.note = note;
      if (isRandom) cells.sample = "random";
      if (success === null) cells.sample = "";
      cells.labelledat = new Date().toISOString();
    }
    const isEmpty = (cells: Cells): boolean =>
      Object.keys(cells).every((column) => BOOKKEEPING.includes(column) || !cells[column]);
    const data = sheet.rows
      .filter((cells) => keepsEmptyRow || !(isOwnRow(cells) && isEmpty(cells)))
      .map((cells) => sheet.headings.map((heading) => cells[columnName(heading)] ?? ""));
    // Quotes keep a cell whole in a spreadsheet that splits lines at semicolons or tabs.
    const text = Papa.unparse([sheet.headings, ...data], {
      escapeFormulae: FORMULA,
      quotes: (cell: string) => /[;\t|]/.test(cell),
    });
    await writeAtomically(this.path, [BYTE_ORDER_MARK, text, "\r\n"]);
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
      rows: table.rows.map(({ cells }) => mapValues(cells, (cell) => cell?.replace(ESCAPE, ""))),
    };
  }

  #readRow(cells: Cells): LabelRow {
    const { runid = "", fingerprint = "", success, note = "", sample, labelledat = "" } = cells;
    return {
      runId: normalizeName(runid),
      fingerprint,
      success: this.#located(() => readYesNo(success, "success")) ?? null,
      note,
      isRandom: saysRandom(sample),
      labelledAt: labelledat,
    };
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
