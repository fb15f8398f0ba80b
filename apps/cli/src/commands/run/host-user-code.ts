/** A config and a function agent run in this process, and can do whatever a program can. */
import { constants } from "node:os";
import { OperationError } from "@eea/core/internal/errors";
import { EXIT, reportFailure } from "../../terminal/exit";
import { tell } from "../../terminal/messages";

/**
 * Runs work that calls the user's code. What that prints goes to standard error, away from the
 * report. Neither an uncaught error nor `process.exit(0)` in it can pass for a verdict. The signal
 * aborts on Ctrl-C.
 */
export async function hostUserCode<Result>(
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const stop = new AbortController();
  let interruption: number | undefined;
  const onSignal = (signal: NodeJS.Signals): void => {
    if (interruption !== undefined) process.exit(interruption);
    interruption = 128 + constants.signals[signal];
    stop.abort(new OperationError("interrupted", "Interrupted."));
  };
  const onUncaught = (cause: unknown): void => {
    const message = `The agent threw outside any trial: ${(cause as Error)?.stack ?? cause}`;
    stop.abort(new OperationError("agent_error", message, { cause }));
  };
  const onExit = (): void => {
    if (interruption !== undefined || process.exitCode === EXIT.unfinished) return;
    tell("error", "The config or the agent ended the process before there was a verdict.");
    process.exitCode = EXIT.unfinished;
  };
  const { write } = process.stdout;
  process.stdout.write = process.stderr.write.bind(process.stderr);
  process.on("SIGINT", onSignal).on("SIGTERM", onSignal).on("exit", onExit);
  // Left in place, since an agent that timed out may still be running.
  process.on("uncaughtException", onUncaught);
  console.log = console.info = console.debug = console.error;
  try {
    return await work(stop.signal);
  } catch (error) {
    if (interruption !== undefined) process.exit(interruption);
    throw error;
  } finally {
    process.stdout.write = write;
    process.off("SIGINT", onSignal).off("SIGTERM", onSignal).off("exit", onExit);
    process.exitCode = undefined;
  }
}

/** Ends the process after the work, whatever timers or connections the user's code has left open. */
export function exitOnceWritten(work: () => Promise<void>): void {
  const flushed = (stream: NodeJS.WriteStream): Promise<unknown> =>
    new Promise((resolve) => stream.write("", resolve));
  work()
    .catch(reportFailure)
    .then(() => Promise.all([process.stdout, process.stderr].map(flushed)))
    .then(() => process.exit());
}
