import { InputError, toMessage } from "@eea/core/internal/errors";
import { concatenate, readStored } from "../bytes/open-content";

/**
 * The sheets of an Excel workbook, from their first rows, with each cell as text. A formula gives
 * the value that it had when the file was saved.
 */
export async function readWorkbook(path: string): Promise<{ name: string; rows: string[][] }[]> {
  const { default: readExcelFile } = await import("read-excel-file/node");
  const bytes = await concatenate(readStored(path));
  const sheets = await readExcelFile(bytes).catch((cause) => {
    const message = `${path}: can't be read as a workbook. Save it as .xlsx or CSV, without a password. (${toMessage(cause)})`;
    throw new InputError("invalid_expected", message, { cause });
  });
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    rows: data.map((row) => row.map(cellText)),
  }));
}

function cellText(cell: unknown): string {
  if (cell instanceof Date) {
    // A time of day alone is stored on the day before Excel's calendar begins.
    const [day = "", time = ""] = new Date(Math.round(+cell / 1000) * 1000)
      .toISOString()
      .split(/[T.]/);
    const clock = time.replace(/:00$/, "");
    return day < "1900" ? clock : clock === "00:00" ? day : `${day} ${clock}`;
  }
  // Excel shows 15 digits, so 0.1 + 0.2 is 0.3 there.
  if (typeof cell === "number" && !Number.isInteger(cell))
    return String(Number(cell.toPrecision(15)));
  return String(cell ?? "").replace(/\r\n?/g, "\n");
}
