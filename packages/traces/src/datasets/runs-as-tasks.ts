import type { AgentRun } from "@eea/core";
import { InputError } from "@eea/core/internal/errors";
import { changesSomething, mayLackCalls } from "@eea/core/internal/grading";
import { canonicalJson, isObject, type JsonObject } from "@eea/core/internal/json";
import { findInterruption, hasRecordedSteps, toolCalls } from "@eea/core/internal/record";
import { firstFew, mapKey, naturalOrder, plural, withoutDigests } from "@eea/core/internal/text";

/**
 * Turns runs into the rows of a dataset: what the user said, and the calls that changed something.
 * The column `only_changes` tells `tool-correctness` to leave out the other calls too.
 *
 * @param warn Is told at the end what was left out, and which tasks need correcting.
 */
export async function* runsAsTasks(
  runs: AsyncIterable<AgentRun>,
  warn: (message: string) => void,
): AsyncGenerator<JsonObject> {
  const ids = new Map<string, number>();
  /** For each thing that a user asked, the id of the task for each set of calls. */
  const written = new Map<string, Map<string, string>>();
  const leftOut = new Map<string, number>();
  const leaveOut = (why: string): unknown => leftOut.set(why, (leftOut.get(why) ?? 0) + 1);
  const [reads, masked] = [new Set<string>(), new Set<string>()];
  const maskedInputs: string[] = [];
  const unrecorded: string[] = [];

  for await (const run of runs) {
    const turns = run.userTurns?.map(({ text }) => text).filter((text) => text.trim()) ?? [];
    const input = turns[0] ?? run.input;
    const flaw = input === undefined ? "with no record of what the user said" : findFlaw(run);
    if (flaw !== undefined) {
      leaveOut(flaw);
      continue;
    }
    const calls = toolCalls(run).filter(({ error }) => error === undefined);
    for (const call of calls) if (!changesSomething(call)) reads.add(call.name);
    const ignored = new Set<string>();
    const expected = calls
      .filter(changesSomething)
      .map(({ name, args }) => ({ name, args: withoutMasked(args, [], ignored) }));

    const asked = turns.length > 1 ? { user_turns: turns } : { input };
    const question = mapKey(canonicalJson(asked));
    const answer = mapKey(canonicalJson(expected.map((call) => canonicalJson(call)).sort()));
    const versions = written.get(question) ?? new Map<string, string>();
    if (versions.has(answer)) {
      leaveOut("that would repeat a task");
      continue;
    }
    const id = takeId(run, ids);
    written.set(question, versions.set(answer, id));
    for (const path of ignored) masked.add(path || "all of a call's arguments");
    ignored.delete("");
    if (isMasked(canonicalJson(asked))) maskedInputs.push(id);
    if (!hasRecordedSteps(run)) unrecorded.push(id);
    yield {
      id,
      ...asked,
      expected_tools: expected,
      only_changes: true,
      ...(ignored.size > 0 && { ignore_args: [...ignored] }),
    };
  }

  const omissions = Array.from(leftOut, ([why, runs]) => `Left out ${plural(runs, "run")} ${why}.`);
  if (ids.size === 0)
    throw new InputError("no_cases", ["No run can become a task.", ...omissions].join(" "));
  for (const omission of omissions) warn(omission);
  if (reads.size > 0) {
    const names = [...reads].sort(naturalOrder).join(", ");
    warn(
      `The tasks don't expect these tools, whose names say that they only read: ${names}. If one changes something, add its calls to expected_tools.`,
    );
  }
  if (masked.size > 0)
    warn(`The tasks don't check these masked arguments: ${firstFew([...masked], 20)}.`);
  if (maskedInputs.length > 0)
    warn(`Fill in the masked text in what the user says in ${firstFew(maskedInputs, 20)}.`);
  if (unrecorded.length > 0)
    warn(
      `No call is expected in ${firstFew(unrecorded, 20)}, whose runs recorded no step at all. Check that the agent's calls are recorded.`,
    );
  const conflicts = [...written.values()]
    .filter(({ size }) => size > 1)
    .map((versions) => `(${firstFew([...versions.values()])})`);
  if (conflicts.length > 0)
    warn(
      `Some tasks ask the same and expect different calls: ${firstFew(conflicts, 20)}. Keep the right one of each group.`,
    );
}

/** Why a run's calls are not all that its task needs. */
function findFlaw(run: AgentRun): string | undefined {
  if (findInterruption(run) !== undefined) return "that a crash, a limit or an outage cut short";
  return mayLackCalls(run) ? "that may lack some calls" : undefined;
}

/** @param taken For each id, the number at which to start looking for a free copy of it. */
function takeId({ taskId, runId }: AgentRun, taken: Map<string, number>): string {
  const name = taskId ?? runId ?? "task";
  let id = name;
  let copy = Math.max(taken.get(mapKey(name)) ?? 2, taskId ? 0 : taken.size + 1);
  while (taken.has(mapKey(id))) id = `${name}-${copy++}`;
  taken.set(mapKey(id), 2);
  if (id !== name) taken.set(mapKey(name), copy);
  return id;
}

/** A copy without the masked values, whose paths are added to `paths`. In a list, each becomes `null`. */
function withoutMasked(value: unknown, keys: readonly string[], paths: Set<string>): unknown {
  if (Array.isArray(value))
    return value.map((item, at) => withoutMasked(item, [...keys, String(at)], paths) ?? null);
  if (isObject(value)) {
    const members = Object.entries(value)
      .map(([key, member]) => [key, withoutMasked(member, [...keys, key], paths)])
      .filter(([, member]) => member !== undefined);
    return Object.fromEntries(members);
  }
  if (typeof value !== "string" || !isMasked(value)) return value;
  paths.add(keys.join("."));
  return undefined;
}

function isMasked(text: string): boolean {
  return withoutDigests(text).includes("[masked]");
}
