import { chmodSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";

/** A process group, or the path of a temporary folder. */
export type Leftover = ProcessGroup | string;

interface ProcessGroup {
  /** The leader's process id. */
  id: number;
  /** The value of `MARKER` in its environment. */
  marker: string;
  /** When the leader started, in the kernel's ticks. Known only on Linux. */
  started?: number;
}

/** An environment variable with another value in each group, so that whatever one starts can be found. */
export const MARKER = "EEA_MARKER";

export function processGroup(id: number, marker: string): ProcessGroup {
  return { id, marker, started: startTime(id) };
}

export function signalGroup(id: number, signal: NodeJS.Signals): void {
  quietly(() => process.kill(-id, signal));
}

/** Processes go first, since they may still be writing to the folders. */
export function cleanUp(leftovers: readonly Leftover[]): void {
  for (const leftover of leftovers) if (typeof leftover !== "string") killGroup(leftover);
  for (const leftover of leftovers) if (typeof leftover === "string") removeFolder(leftover);
}

function removeFolder(folder: string): void {
  const remove = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  try {
    remove();
  } catch {
    // Some tools, such as Go's, leave read-only folders. What remains is only a temporary file.
    quietly(() => makeWritable(folder));
    quietly(remove);
  }
}

/**
 * Kills the group and, on Linux, whatever left it, as a daemon does. Those are the processes that
 * are no older than the group's leader and have inherited its marker.
 */
function killGroup({ id, marker, started }: ProcessGroup): void {
  signalGroup(id, "SIGKILL");
  if (started === undefined) return;
  const killed = new Set<number>();
  const escaped = (pid: number): boolean =>
    !killed.has(pid) &&
    (startTime(pid) ?? -1) >= started &&
    readProc(pid, "environ").includes(`${MARKER}=${marker}\0`);
  // One of them may start another while the list is read.
  for (let round = 0; round < 10; round++) {
    const found = readdirSync("/proc").map(Number).filter(Boolean).filter(escaped);
    if (found.length === 0) return;
    for (const pid of found) {
      quietly(() => process.kill(pid, "SIGKILL"));
      killed.add(pid);
    }
  }
}

function startTime(pid: number): number | undefined {
  // Field 22 of proc_pid_stat(5). The second field is a name in brackets, which may hold spaces.
  const ticks = readProc(pid, "stat").split(") ").at(-1)?.split(" ")[19];
  return ticks === undefined ? undefined : Number(ticks);
}

function readProc(pid: number, file: string): string {
  return quietly(() => readFileSync(`/proc/${pid}/${file}`, "utf8")) ?? "";
}

function makeWritable(folder: string): void {
  chmodSync(folder, 0o700);
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) makeWritable(join(folder, entry.name));
  }
}

/** For work on something that may no longer exist. */
function quietly<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
