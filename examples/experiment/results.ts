import { mkdir, writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { type AgentRun, EntropyEvaluator, type EntropyReport, toJSON } from "@eea/core";
import { writeRuns } from "@eea/traces";
import { fromUserFolder } from "./command-line";

/** A column of the printed table: its heading, and its cell for one agent. */
export type Column = [heading: string, cell: (report: EntropyReport, runs: AgentRun[]) => string];

const COLUMNS: Column[] = [
  ["runs", ({ runs }) => String(runs)],
  [
    "success",
    ({ successRate }) => (successRate === null ? "-" : `${Math.round(100 * successRate)}%`),
  ],
  ["flaky tasks", ({ flakyTasks }) => String(flakyTasks)],
  ["tool entropy", ({ toolEntropy }) => toolEntropy.toFixed(2)],
];

/** Writes `runs.jsonl` and each agent's `AGENT.summary.json`, and prints a row for each agent. */
export async function publishResults(
  folder: string,
  runsByAgent: ReadonlyMap<string, AgentRun[]>,
  moreColumns: Column[],
): Promise<void> {
  await mkdir(folder, { recursive: true });
  await writeRuns(join(folder, "runs.jsonl"), [...runsByAgent.values()].flat());

  const columns = [...COLUMNS, ...moreColumns];
  const rows = [["agent", ...columns.map(([heading]) => heading)]];
  for (const [agent, runs] of runsByAgent) {
    const report = new EntropyEvaluator().evaluate(runs);
    const json = `${JSON.stringify(toJSON(report), null, 2)}\n`;
    await writeFile(join(folder, `${agent}.summary.json`), json);
    rows.push([agent, ...columns.map(([, cell]) => cell(report, runs))]);
  }
  console.log(table(rows));
  console.log(`\nWrote the runs and summaries to ${relative(fromUserFolder("."), folder) || "."}`);
}

function table(rows: string[][]): string {
  const align = (cell: string, column: number): string => {
    const width = Math.max(...rows.map((row) => row[column]?.length ?? 0));
    return column === 0 ? cell.padEnd(width) : cell.padStart(width);
  };
  return rows.map((row) => row.map(align).join("  ")).join("\n");
}
