/** What `eea blame` stored in an experiment's folder. It is read anew each time, so a reload shows a new one. */
import { existsSync, readdirSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import type { Blame, Report, Warning } from "@eea/core";
import { toMessage } from "@eea/core/internal/errors";
import { command } from "@eea/report/internal";
import { loadView, ON_PAGE } from "@eea/report/internal/page";
import type { RunDetail, StoredVerdict } from "../../api";
import { drawReport } from "../drawn-reports";
import { completeRow, type Loaded } from "../run-lists";
import { locatePath, readReport } from "./result-folder";

/** The newest for each run, by its id. One that can't be read gives a warning. */
export function readBlames(folder: string): { blames: Map<string, Blame>; warnings: Warning[] } {
  const root = join(folder, ".blame");
  const files = (existsSync(root) ? readdirSync(root) : [])
    .map((id) => join(root, id, "blame.json"))
    .filter((file) => existsSync(file))
    .map((file) => ({ file, time: statSync(file).mtimeMs }))
    .sort((a, b) => a.time - b.time);
  const blames = new Map<string, Blame>();
  const warnings: Warning[] = [];
  for (const { file } of files) {
    try {
      const report = readReport(file);
      if (report.kind === "blame") blames.set(report.runId, report);
    } catch (error) {
      warnings.push({ code: "invalid_report", message: toMessage(error) });
    }
  }
  return { blames, warnings };
}

/** A run's blame or, if it failed and has a recording, the command that makes one. */
export async function showBlame(
  { folder, report }: { folder?: string; report?: Report },
  { row, replay }: RunDetail,
): Promise<Pick<RunDetail, "blame" | "blameCommand">> {
  if (folder === undefined || row.isBaseline) return {};
  const blame = readBlames(folder).blames.get(row.runId);
  if (blame)
    return { blame: { ...(await drawReport(blame)), step: blame.step, reply: blame.reply } };
  const config =
    report?.kind === "experiment" && report.config
      ? [relative("", locatePath(report, folder, report.config)) || "."]
      : [];
  return row.success === false && replay?.requests && existsSync(join(folder, "exchanges"))
    ? { blameCommand: command("eea blame", config, { run: row.runId, outputDir: folder }) }
    : {};
}

export async function listBlamedRuns(
  loaded: Loaded,
  blames: ReadonlyMap<string, Blame>,
): Promise<StoredVerdict["blamed"]> {
  const rows = loaded.index.rows.filter((row) => !row.isBaseline && blames.has(row.runId));
  return Promise.all(
    rows.map(async (row) => {
      const run = completeRow(loaded, row);
      const blame = blames.get(run.runId) as Blame;
      const blocks = (await loadView(blame)).blocks(blame, ON_PAGE);
      return { run, finding: blocks.find((block) => block.type === "title")?.text ?? "" };
    }),
  );
}
