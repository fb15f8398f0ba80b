/**
 * A function agent runs inside `eea run`, and one that never yields keeps every timer and signal
 * handler of its process from running. So the work is done in a child process, which this one watches.
 */
import { spawn } from "node:child_process";
import { mkdtempSync, openSync, readSync, rmSync, writeSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import type { TrialRequest } from "@eea/runner/internal";
import { MARKER, processGroup, watch } from "@eea/runtime";

/** The variable that tells the child that it is supervised, and what earlier children left it. */
export const HANDOVER = "EEA_SUPERVISED";
/** The child's descriptors: a pipe that closes when the supervisor dies, and the file of its status. */
export const [LIFELINE, STATUS] = [3, 4];
export const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
export const BEAT_MS = 200;
/** How long a blocked child gets to answer Ctrl-C. */
const GRACE_MS = 1000;
const LONGEST_STATUS = 2 ** 16;

export interface Handover {
  /** The experiment to resume, and its trials that blocked until their timeout. */
  folder?: string;
  blocked: TrialRequest[];
}

export interface Status {
  /** It goes up as long as the child's event loop runs. */
  beat: number;
  folder?: string;
  /** The trial whose code ran last, if it was a trial's. */
  running?: TrialRequest;
}

export function needsSupervisor([command, ...args]: readonly string[]): boolean {
  const runsNoAgent = args.some((arg) => /^(-h|--help|--dry-run|--queue(=.*)?)$/.test(arg));
  return (
    (command === "run" || command === "blame") &&
    !runsNoAgent &&
    process.env[HANDOVER] === undefined
  );
}

/** A trial that blocks until its timeout is killed with its process, and a new one resumes the experiment. */
export async function supervise(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "eea-"));
  const file = openSync(join(folder, "status"), "w+");
  rmSync(folder, { recursive: true });
  let handover: Handover = { blocked: [] };
  for (;;) {
    const end = await runChild(handover, file);
    if (typeof end === "number") process.exit(end);
    handover = { folder: end.folder, blocked: [...handover.blocked, end.running as TrialRequest] };
  }
}

/** Gives the exit code, or the last status of a child that a trial blocked. */
function runChild(handover: Handover, file: number): Promise<number | Status> {
  writeSync(file, "\n", 0);
  const marker = `${process.pid}-${Date.now()}`;
  const child = spawn(process.execPath, [...process.execArgv, ...process.argv.slice(1)], {
    env: { ...process.env, [HANDOVER]: JSON.stringify(handover), [MARKER]: marker },
    stdio: ["inherit", "inherit", "inherit", "pipe", file],
  });
  // A blocked child can't notice that this process was killed, and what blocks it is often a program.
  const cleanUp = watch(processGroup(child.pid as number, marker));
  let end: number | Status | undefined;
  let interruption: number | undefined;
  const kill = (result: number | Status): void => {
    end ??= result;
    child.kill("SIGKILL");
  };
  // Counted in checks rather than by the clock, since both processes may have been suspended.
  let [beat, silentMs] = [-1, 0];
  const onSignal = (signal: NodeJS.Signals): void => {
    if (interruption !== undefined) kill(interruption);
    interruption = 128 + constants.signals[signal];
    silentMs = 0;
    child.kill(signal);
  };
  const timer = setInterval(() => {
    const status = readStatus(file);
    silentMs = status?.beat === beat ? silentMs + BEAT_MS : 0;
    beat = status?.beat ?? -1;
    if (interruption !== undefined && silentMs >= GRACE_MS) kill(interruption);
    else if (status?.running && silentMs > status.running.timeoutMs + BEAT_MS) kill(status);
  }, BEAT_MS);
  for (const signal of SIGNALS) process.on(signal, onSignal);
  return new Promise((resolve) => {
    child.once("exit", (code, signal) => {
      clearInterval(timer);
      cleanUp();
      for (const name of SIGNALS) process.off(name, onSignal);
      resolve(end ?? code ?? 128 + constants.signals[signal as NodeJS.Signals]);
    });
  });
}

/** The status is the file's first line. It is `undefined` before the first, and while one is half written. */
function readStatus(file: number): Status | undefined {
  const bytes = Buffer.allocUnsafe(LONGEST_STATUS);
  const [line = ""] = bytes
    .toString("utf8", 0, readSync(file, bytes, 0, bytes.length, 0))
    .split("\n");
  try {
    return JSON.parse(line) as Status;
  } catch {
    return undefined;
  }
}
