import { Worker } from "node:worker_threads";
import { OperationError, toMessage } from "@eea/core/internal/errors";
import { programPath } from "../../../programs";
import { LIMITS } from "./code-limits";
import type { Execution, Submission } from "./run-in-quickjs";

/** Runs submissions one at a time, in a thread that can be ended whatever the code is doing. */
export class CodeRunner {
  readonly #seconds: number;
  #worker: Worker | undefined;

  constructor(seconds: number = LIMITS.seconds) {
    this.#seconds = seconds;
  }

  /** What goes wrong once the code has started is its failure. Before that it is ours, and thrown. */
  run(submission: Submission): Promise<Execution> {
    // An engine that aborts prints a message, which must not appear in the user's report.
    this.#worker ??= new Worker(programPath("quickjs-worker"), {
      execArgv: [],
      stdout: true,
      stderr: true,
    });
    const worker = this.#worker;
    let deadline: NodeJS.Timeout | undefined;

    return new Promise<Execution>((resolve, reject) => {
      const abandon = (failure: string): void => {
        this.close().then(() => resolve({ outputs: [], failure }), reject);
      };
      worker.on("message", (message: Execution | "started") => {
        if (message !== "started") resolve(message);
        else deadline = setTimeout(abandon, 1000 * this.#seconds, "ran past the time limit");
      });
      worker.on("error", (cause) => {
        if (deadline) abandon(`stopped the engine with ${toMessage(cause)}`);
        else reject(cannotStart(cause));
      });
      worker.postMessage(submission);
    }).finally(() => {
      clearTimeout(deadline);
      worker.removeAllListeners("message").removeAllListeners("error");
    });
  }

  async close(): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    await worker?.terminate();
  }
}

function cannotStart(cause: unknown): OperationError {
  return new OperationError(
    "engine_unavailable",
    `L7 can't start its JavaScript engine: ${toMessage(cause)}. Install EEA again, or leave L7 out.`,
    { cause },
  );
}
