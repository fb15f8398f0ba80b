import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import split from "split2";
import { MARKER, processGroup, signalGroup } from "./clean-up";
import { inSandbox, type Sandbox } from "./sandbox";
import { watch } from "./watch";

/** How long to wait for the last output of a process whose pipes something else holds open. */
const DRAIN_MS = 1000;

export interface ProcessOptions {
  cwd: string;
  /** Its whole environment, but for `EEA_MARKER`. */
  env: NodeJS.ProcessEnv;
  sandbox?: Sandbox;
  /** Takes each piece of its log: its standard error, and the lines that `onLine` declines. */
  onLog?(text: string): void;
}

export interface ProcessEnd {
  /** `null` if a signal ended it, or if it could not be run. */
  code: number | null;
  /** Why it could not be run. */
  error?: Error;
  /** As in "exited with code 1" or "was ended by SIGKILL". */
  description: string;
}

export interface LineReader {
  /** Takes a line of standard output. A line for which it returns `false` is added to the log. */
  onLine(line: string): unknown;
  /** In characters. After a longer line, nothing more is read. */
  longestLine: number;
  onLongLine(): void;
}

/** A subprocess. It takes all that it has started with it when it ends, and never outlives this one. */
export class SupervisedProcess {
  /** Read it at once, as a stream or through `readLines`, or the process may block. */
  readonly stdout: Readable;
  /** Resolves once its output has been read and all that it started has ended. It never rejects. */
  readonly ended: Promise<ProcessEnd>;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #onLog: ProcessOptions["onLog"];
  readonly #kill: () => void;
  #grace: Promise<unknown> | undefined;

  /** @param command A program and its arguments. No shell is involved. */
  constructor(command: readonly string[], { cwd, env, sandbox, onLog }: ProcessOptions) {
    const [program = "", ...args] = sandbox ? inSandbox(command, sandbox) : command;
    const marker = randomUUID();
    const child = spawn(program, args, { cwd, detached: true, env: { ...env, [MARKER]: marker } });
    this.#child = child;
    this.#onLog = onLog;
    this.#kill = child.pid === undefined ? () => {} : watch(processGroup(child.pid, marker));
    this.stdout = child.stdout;
    // Writing to a process that has died fails, and its exit says more than that error would.
    child.stdin.on("error", () => {});
    child.stderr.setEncoding("utf8").on("data", (text: string) => onLog?.(text));

    const closed = new Promise((resolve) => child.once("close", resolve));
    this.ended = new Promise<ProcessEnd>((resolve) => {
      child.once("error", (error) =>
        resolve({ code: null, error, description: `could not be run (${error.message})` }),
      );
      child.once("exit", (code, signal) =>
        resolve({
          code,
          description: signal ? `was ended by ${signal}` : `exited with code ${code}`,
        }),
      );
    }).then(async (end) => {
      await this.#grace;
      // What it left running would hold its output open.
      this.#kill();
      await Promise.race([closed, sleep(DRAIN_MS, undefined, { ref: false })]);
      for (const stream of child.stdio) stream?.destroy();
      return end;
    });
  }

  /** Resolves once the process has taken the line, or has ended. */
  writeLine(line: string): Promise<void> {
    return new Promise((resolve) => this.#child.stdin.write(`${line}\n`, () => resolve()));
  }

  /** Closes its standard input, after what has been written. */
  endInput(): void {
    this.#child.stdin.end();
  }

  readLines({ onLine, longestLine, onLongLine }: LineReader): void {
    this.stdout
      .pipe(split("\n", String, { maxLength: longestLine }))
      .on("data", (line: string) => onLine(line) === false && this.#onLog?.(`${line}\n`))
      .on("error", () => {
        this.stdout.destroy();
        onLongLine();
      });
  }

  /**
   * Kills it and all that it started.
   *
   * @param graceMs How long it gets to end by itself first, after a SIGINT. Python flushes its
   * spans on that signal, and not on SIGTERM.
   */
  async stop(graceMs = 0): Promise<ProcessEnd> {
    const { pid, exitCode, signalCode } = this.#child;
    if (graceMs > 0 && pid !== undefined && exitCode === null && signalCode === null) {
      // A shell may die of the signal at once, while the program that it runs is still flushing.
      const closed = new Promise((resolve) => this.#child.once("close", resolve));
      this.#grace = Promise.race([closed, sleep(graceMs, undefined, { ref: false })]);
      signalGroup(pid, "SIGINT");
      await this.#grace;
    }
    this.#kill();
    return this.ended;
  }
}
