/** The file that users commit. It has a line for each run, and nothing that every save would change. */
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type AgentRun, isInputError } from "@eea/core";
import { flatMapLazily } from "@eea/core/internal/collections";
import { InputError, invalidOption } from "@eea/core/internal/errors";
import { naturalOrder } from "@eea/core/internal/text";
import { onDisk, writeAtomically } from "@eea/runtime";
import { readRuns } from "@eea/traces";
import { type Extent, runLine, SpillFile } from "@eea/traces/internal";
import { isSameTask, type Suite } from "../config/load-suite";
import { readStamp, readTrialId, type Stamp } from "../experiment/stamp";
import { toCommittedRun } from "./committed-run";

/** Always taking the better of two copies would make a baseline that an unchanged agent can't reach. */
const CLEARLY_BETTER = 0.5;

/** The lines that one experiment wrote for one task. */
export interface StoredTask {
  /** Absent for runs that the runner didn't make. */
  stamp: Stamp | undefined;
  /** The numbers of its trials. Reading a run takes its number out, so a repeated line counts once. */
  unread: Set<number>;
  passed: number;
}

/**
 * The tasks of a baseline, by id. A merge of two branches keeps the lines of both, so a task may be there
 * twice. One copy counts: the one that fits the task and the metrics as they are now, or else one in which
 * the task was clearly fixed, or else the first.
 */
export async function listStoredTasks(
  path: string,
  suite: Suite,
): Promise<Map<string, StoredTask>> {
  const copies = new Map<string, Map<string, StoredTask>>();
  for await (const run of readLines(path)) {
    const [{ variant, taskId, trial }, stamp] = [readTrialId(run), readStamp(run)];
    if (variant) throw unreadable(`${path} has the runs of several variants.`);
    const ofTask = copies.get(taskId) ?? new Map<string, StoredTask>();
    const copy = ofTask.get(nameCopy(stamp)) ?? { stamp, unread: new Set(), passed: 0 };
    copies.set(taskId, ofTask.set(nameCopy(stamp), copy));
    if (stamp && copy.unread.has(trial)) continue;
    copy.unread.add(stamp ? trial : copy.unread.size);
    if (run.success) copy.passed++;
  }
  const tasks = new Map(suite.tasks.map((task) => [task.taskId, task]));
  const choose = ([taskId, ofTask]: [string, Map<string, StoredTask>]): [string, StoredTask] => {
    const rank = ({ stamp }: StoredTask): number =>
      2 * Number(isSameTask(tasks.get(taskId), stamp?.task)) +
      Number(stamp?.grading === suite.fingerprints.grading);
    const isBetter = (copy: StoredTask, other: StoredTask): boolean =>
      rank(copy) === rank(other)
        ? copy.passed / copy.unread.size - other.passed / other.unread.size >= CLEARLY_BETTER
        : rank(copy) > rank(other);
    return [taskId, [...ofTask.values()].reduce((best, it) => (isBetter(it, best) ? it : best))];
  };
  return new Map(Array.from(copies, choose));
}

/** The runs of these tasks that have not been read yet, masked. */
export async function* readStoredRuns(
  path: string,
  tasks: ReadonlyMap<string, StoredTask>,
  { secrets }: Suite,
): AsyncGenerator<AgentRun> {
  if ([...tasks.values()].every(({ unread }) => unread.size === 0)) return;
  for await (const run of readLines(path)) {
    const [task, stamp] = [tasks.get(run.taskId ?? ""), readStamp(run)];
    if (task === undefined || nameCopy(stamp) !== nameCopy(task.stamp)) continue;
    if (!stamp || task.unread.delete(run.trial ?? 0))
      yield stamp?.digests ? run : secrets.maskRun(run);
  }
}

function nameCopy(stamp: Stamp | undefined): string {
  return [stamp?.experiment, stamp?.task, stamp?.grading].join();
}

async function* readLines(path: string): AsyncGenerator<AgentRun> {
  try {
    yield* readRuns([path], { onWarning() {} });
  } catch (error) {
    throw isInputError(error) ? unreadable(error.message) : error;
  }
}

function unreadable(cause: string): InputError {
  return new InputError("invalid_baseline", `The baseline can't be read: ${cause}`);
}

/** Replaces the file at once, with its runs in order of task and trial, so that its diffs are small. */
export async function writeBaselineFile(
  path: string,
  runs: AsyncIterable<AgentRun>,
): Promise<void> {
  const unsorted = new SpillFile();
  try {
    const lines: { taskId: string; trial: number; extent: Extent }[] = [];
    for await (const run of runs) {
      const extent = unsorted.write(Buffer.from(runLine(toCommittedRun(run))));
      const { taskId, trial } = readTrialId(run);
      lines.push({ taskId, trial, extent });
    }
    lines.sort((a, b) => naturalOrder(a.taskId, b.taskId) || a.trial - b.trial);
    await writeAtomically(
      path,
      flatMapLazily(lines, ({ extent }) => [unsorted.read(extent)]),
    );
  } finally {
    unsorted.close();
  }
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
  throw invalidOption(message);
}
