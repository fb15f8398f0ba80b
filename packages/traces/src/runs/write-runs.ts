import { AgentRun, type RunRecord, toJSON } from "@eea/core";
import { writeAtomically } from "@eea/runtime";

type Runs = Iterable<RunRecord> | AsyncIterable<RunRecord>;

/**
 * Writes runs as JSON Lines, gzipped if the path ends in `.gz`. The file is replaced only once every
 * run has been checked and written, so a failure leaves what was there.
 */
export function writeRuns(path: string, runs: Runs): Promise<void> {
  return writeAtomically(path, runLines(runs));
}

export async function* runLines(runs: Runs): AsyncGenerator<string> {
  for await (const run of runs) yield runLine(run);
}

export function runLine(run: RunRecord): string {
  return `${JSON.stringify(toJSON(AgentRun.from(run)), bigIntAsText)}\n`;
}

function bigIntAsText(_key: string, value: unknown): unknown {
  return typeof value === "bigint" ? String(value) : value;
}
