import { chmodSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";

/** A temporary folder, and the process group that works in it. */
export interface Leftover {
  folder: string;
  group?: ProcessGroup;
}

export interface ProcessGroup {
  /** The leader's process id. */
  id: number;
  /** When the leader started, in the kernel's ticks. Known only on Linux. */
  started?: number;
}

/** Set in an agent's environment to the phase's folder, so that whatever it starts can be found. */
export const PHASE_MARKER = "EEA_PHASE";

export function processGroup(id: number): ProcessGroup {
  return { id, started: startTime(id) };
}

export function cleanUp({ folder, group }: Leftover): void {
  if (group) endProcesses(group, folder);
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
export function endProcesses({ id, started }: ProcessGroup, folder: string): void {
  kill(-id);
  if (started === undefined) return;
  const marker = `${PHASE_MARKER}=${folder}\0`;
  const killed = new Set<number>();
  const escaped = (pid: number): boolean =>
    !killed.has(pid) &&
    (startTime(pid) ?? -1) >= started &&
    readProc(pid, "environ").includes(marker);
  // One of them may start another while the list is read.
  for (let round = 0; round < 10; round++) {
    const found = readdirSync("/proc").map(Number).filter(Boolean).filter(escaped);
    if (found.length === 0) return;
    for (const pid of found) {
      kill(pid);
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

function kill(pid: number): void {
  quietly(() => process.kill(pid, "SIGKILL"));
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
