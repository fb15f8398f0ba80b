import { type ChildProcess, spawn } from "node:child_process";
import { mkdtempSync, realpathSync } from "node:fs";
import type { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onExit } from "signal-exit";
import { watchdogPath } from "../programs";
import { cleanUp, type Leftover } from "./clean-up";

/** A waiting Node process would take 40 MB, so a shell waits, and keeps the last whole line for it. */
const WAIT_THEN_RUN = 'lines=$(tail -n 2); printf "%s\\n" "$lines" | "$0" "$1"';

const open = new Set<Leftover>();
let watchdog: ChildProcess | undefined;

/**
 * Makes sure that a process group or a folder goes away however this process ends: in an exit
 * handler after an error or Ctrl-C, and through a watchdog process after `kill -9`.
 *
 * @returns A function that cleans it up now.
 */
export function watch(leftover: Leftover): () => void {
  open.add(leftover);
  // Folders alone are not worth a process.
  if (typeof leftover !== "string") watchdog ??= startWatchdog();
  tellWatchdog();
  return () => {
    if (!open.delete(leftover)) return;
    cleanUp([leftover]);
    tellWatchdog();
  };
}

export interface TemporaryFolder {
  path: string;
  remove(): void;
}

export function temporaryFolder(): TemporaryFolder {
  const path = realpathSync(mkdtempSync(join(tmpdir(), "eea-")));
  return { path, remove: watch(path) };
}

function tellWatchdog(): void {
  watchdog?.stdin?.write(`${JSON.stringify([...open])}\n`);
}

function startWatchdog(): ChildProcess {
  const child = spawn("/bin/sh", ["-c", WAIT_THEN_RUN, process.execPath, watchdogPath()], {
    detached: true,
    env: { PATH: process.env.PATH },
    stdio: ["pipe", "ignore", "ignore"],
  });
  // It is a second line of defense, so the run continues without it, and doesn't wait for it.
  child.on("error", () => {}).unref();
  (child.stdin as Socket).on("error", () => {}).unref();
  onExit(() => {
    cleanUp([...open]);
    child.kill("SIGKILL");
  });
  return child;
}
