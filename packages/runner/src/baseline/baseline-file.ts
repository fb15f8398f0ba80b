/** The file that users commit. It has a line for each run, and nothing that every save would change. */
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type AgentRun, isInputError } from "@eea/core";
import { InputError } from "@eea/core/internal/errors";
import { naturalOrder } from "@eea/core/internal/text";
import { onDisk, writeAtomically } from "@eea/runtime";
import { readRuns } from "@eea/traces";
import { runLine } from "@eea/traces/internal";
import { isSameTask, type Suite } from "../config/load-suite";
import { readStamp, readTrialId } from "../experiment/stamp";
import { toCommittedRun } from "./committed-run";

/** Always taking the better of two copies would make a baseline that an unchanged agent can't reach. */
const CLEARLY_BETTER = 0.5;

/**
 * The runs of a baseline, masked. A merge of two branches keeps the lines of both, so a task may be there
 * twice. One copy counts: the one that fits the task and the metrics as they are now, or else one in which
 * the task was clearly fixed, or else the first.
 */
export async function readBaselineFile(path: string, suite: Suite): Promise<AgentRun[]> {
  const tasks = new Map(suite.tasks.map((task) => [task.taskId, task]));
  const rank = (run: AgentRun): number =>
    2 * Number(isSameTask(tasks.get(run.taskId ?? ""), readStamp(run)?.task)) +
    Number(readStamp(run)?.grading === suite.fingerprints.grading);
  const copies = new Map<string, Map<string | undefined, Map<unknown, AgentRun>>>();
  try {
    for await (const run of readRuns([path], { onWarning() {} })) {
      const stamp = readStamp(run);
      if (stamp?.variant !== undefined)
        throw new InputError("invalid_baseline", `${path} has the runs of several variants.`);
      const ofTask = copies.get(run.taskId ?? "") ?? new Map();
      const copy = ofTask.get(stamp?.experiment) ?? new Map<unknown, AgentRun>();
      copies.set(run.taskId ?? "", ofTask.set(stamp?.experiment, copy));
      copy.set(stamp ? run.trial : copy.size, stamp?.digests ? run : suite.secrets.maskRun(run));
    }
  } catch (error) {
    if (!isInputError(error)) throw error;
    throw new InputError("invalid_baseline", `The baseline can't be read: ${error.message}`);
  }
  return [...copies.values()].flatMap((ofTask) =>
    Array.from(ofTask.values(), (copy) => [...copy.values()]).reduce((chosen, copy) => {
      const gain = rank(copy[0] as AgentRun) - rank(chosen[0] as AgentRun);
      return gain > 0 || (gain === 0 && passRate(copy) - passRate(chosen) >= CLEARLY_BETTER)
        ? copy
        : chosen;
    }),
  );
}

function passRate(runs: readonly AgentRun[]): number {
  return runs.filter(({ success }) => success).length / runs.length;
}

/** Replaces the file at once, with its runs in order of task and trial, so that its diffs are small. */
export async function writeBaselineFile(
  path: string,
  runs: AsyncIterable<AgentRun>,
): Promise<void> {
  const lines: { taskId: string; trial: number; text: string }[] = [];
  for await (const run of runs)
    lines.push({ ...readTrialId(run), text: runLine(toCommittedRun(run)) });
  lines.sort((a, b) => naturalOrder(a.taskId, b.taskId) || a.trial - b.trial);
  await writeAtomically(
    path,
    lines.map(({ text }) => text),
  );
  if (!path.endsWith(".gz")) askForUnionMerge(path);
}

/** Without this, git reports a conflict wherever two branches added or changed neighboring lines. */
function askForUnionMerge(path: string): void {
  const file = join(dirname(path), ".gitattributes");
  const pattern = `/${basename(path).replace(/[^\w.-]/g, "?")}`;
  onDisk(file, () => {
    const text = existsSync(file) ? readFileSync(file, "utf8") : "";
    if (text.includes(pattern.slice(1))) return;
    appendFileSync(file, `${/[^\n]$/.test(text) ? "\n" : ""}${pattern} merge=union\n`);
  });
}

/** Saving replaces the file, so it must hold nothing but an earlier baseline. */
export function checkIsBaseline(path: string): void {
  if (!existsSync(path) || path.endsWith(".gz")) return;
  const text = onDisk(path, () => readFileSync(path, "latin1"));
  const isOwn = /"eea":\s*\{[^}]*"task"/.test(text) && !text.includes('"grades":[');
  if (isOwn || text.trim() === "") return;
  const message = `${path} is not a baseline that the runner saved, so it won't be replaced. Remove it, or name another file.`;
  throw new InputError("invalid_option", message);
}
