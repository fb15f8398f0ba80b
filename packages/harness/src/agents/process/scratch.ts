import { type ChildProcess, spawn } from "node:child_process";
import { mkdtempSync, realpathSync } from "node:fs";
import type { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onExit } from "signal-exit";
import { programPath } from "../../programs";
import { cleanUp, endProcesses, type Leftover, type ProcessGroup, processGroup } from "./clean-up";

const open = new Set<Leftover>();
let reaper: ChildProcess | undefined;

/**
 * A temporary folder, and the processes in it. Both end however the harness does: in an exit
 * handler after an error or Ctrl-C, and through a watchdog process after `kill -9`.
 */
export class Scratch implements Leftover {
  readonly folder: string = realpathSync(mkdtempSync(join(tmpdir(), "eea-")));
  group: ProcessGroup | undefined;

  constructor() {
    open.add(this);
    tellReaper();
  }

  /** @param pid The leader of a process group. */
  adopt(pid: number): void {
    this.group = processGroup(pid);
    reaper ??= startReaper();
    tellReaper();
  }

  endProcesses(): void {
    if (this.group) endProcesses(this.group, this.folder);
    this.group = undefined;
  }

  dispose(): void {
    cleanUp(this);
    open.delete(this);
    tellReaper();
  }
}

function tellReaper(): void {
  reaper?.stdin?.write(`${JSON.stringify([...open])}\n`);
}

function startReaper(): ChildProcess {
  const child = spawn(process.execPath, [programPath("reaper")], {
    detached: true,
    env: {},
    stdio: ["pipe", "ignore", "ignore"],
  });
  // It is a second line of defense, so the run continues without it, and doesn't wait for it.
  child.on("error", () => {}).unref();
  (child.stdin as Socket).on("error", () => {}).unref();
  onExit(() => {
    open.forEach(cleanUp);
    child.kill("SIGKILL");
  });
  return child;
}
