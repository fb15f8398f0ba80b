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
import { trialKey } from "../trials/trial";
import { toCommittedRun } from "./committed-run";

/**
 * The runs of a baseline, masked. A merge of two branches keeps the lines of both, so a trial may be
 * there twice. It counts once, in the version that fits the task and the metrics as they are now.
 */
export async function readBaselineFile(path: string, suite: Suite): Promise<AgentRun[]> {
  const tasks = new Map(suite.tasks.map((task) => [task.taskId, task]));
  const rank = (run: AgentRun): number =>
    2 * Number(isSameTask(tasks.get(run.taskId ?? ""), readStamp(run)?.task)) +
    Number(readStamp(run)?.grading === suite.fingerprints.grading);
  const runs = new Map<unknown, AgentRun>();
  try {
    for await (const run of readRuns([path], { onWarning() {} })) {
      const stamp = readStamp(run);
      if (stamp?.variant !== undefined)
        throw new InputError("invalid_baseline", `${path} has the runs of several variants.`);
      const key = stamp ? trialKey(readTrialId(run)) : runs.size;
      const earlier = runs.get(key);
      if (!earlier || rank(run) > rank(earlier))
        runs.set(key, stamp?.digests ? run : suite.secrets.maskRun(run));
    }
  } catch (error) {
    if (!isInputError(error)) throw error;
    throw new InputError("invalid_baseline", `The baseline can't be read: ${error.message}`);
  }
  return [...runs.values()];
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
