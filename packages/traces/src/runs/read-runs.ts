import type { AgentRun } from "@eea/core";
import { openRuns } from "./open-runs";
import { checkOptions, type ReadOptions } from "./options";

/**
 * The runs in files, folders and globs, one at a time. `-` is standard input. Runs come in the order
 * of the input, except that those made of spans come last.
 *
 * @throws An error that names the file, line and field of the first bad record.
 * @example
 * for await (const run of readRuns(["logs/"])) console.log(run.taskId, run.events.length);
 */
export async function* readRuns(
  paths: string | readonly string[],
  options: ReadOptions = {},
): AsyncGenerator<AgentRun> {
  checkOptions(options, {}, "readRuns options");
  yield* (await openRuns(paths, options)).read();
}
