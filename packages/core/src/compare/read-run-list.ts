import { isAsyncIterable, isIterable } from "../collections/iterables";
import { InputError, invalidOption } from "../errors/errors";
import { AgentRun } from "../run/agent-run";
import { readItems } from "../run/fields";
import type { RunRecord } from "../run/types";
import { describeValue } from "../text/describe-value";

/** Checks an argument that must hold at least one run. An error names it and the run at fault. */
export function readRunList(records: Iterable<RunRecord>, name: string): AgentRun[] {
  if (!isIterable(records)) {
    const found = isAsyncIterable(records)
      ? "a stream. Collect its runs in an array first"
      : describeValue(records);
    throw invalidOption(`${name}: expected a list of runs, found ${found}`);
  }
  const runs = readItems(records, name, AgentRun.from);
  if (runs.length === 0) throw new InputError("no_runs", `${name}: expected at least one run`);
  return runs;
}
