/** A config and a function agent run in this process, and can do whatever a program can. */
import { constants } from "node:os";
import { OperationError } from "@eea/core/internal/errors";
import { withoutDigests } from "@eea/core/internal/text";
import { currentTrial, Secrets } from "@eea/runner/internal";
import { EXIT } from "../../terminal/exit";
import { tell } from "../../terminal/messages";
import { SIGNALS } from "./supervisor";

export interface Hosting {
  /** Aborts on Ctrl-C. */
  signal: AbortSignal;
  /** Aborts when the user's code has failed outside any trial. */
  stop: AbortSignal;
  /** Masks all that is written to standard error from now on. */
  secrets: Secrets;
}

/** Runs work that calls the user's code. What that prints goes to standard error, away from the report. */
export async function hostUserCode<Result>(
  work: (hosting: Hosting) => Promise<Result>,
): Promise<Result> {
  const [interrupt, stop, secrets] = [new AbortController(), new AbortController(), new Secrets()];
  const { exit } = process;
  const { write } = process.stdout;
  const cwd = process.cwd();
  let interruption: number | undefined;
  // Ctrl-C comes both from the terminal and from the supervisor, which is what ends a second one.
  const onSignal = (signal: NodeJS.Signals): void => {
    interruption ??= 128 + constants.signals[signal];
    interrupt.abort(new OperationError("interrupted", "Interrupted."));
  };
  const onExit = (): void => {
    if (interruption !== undefined || process.exitCode === EXIT.unfinished) return;
    tell("error", "The config or the agent ended the process before there was a verdict.");
    process.exitCode = EXIT.unfinished;
  };

  maskOutput(secrets);
  for (const name of SIGNALS) process.on(name, onSignal);
  process.on("exit", onExit);
  confineCrashes(stop);
  try {
    return await work({ signal: interrupt.signal, stop: stop.signal, secrets });
  } catch (error) {
    if (interruption !== undefined) exit(interruption);
    throw error;
  } finally {
    process.stdout.write = write;
    process.chdir(cwd);
    for (const name of SIGNALS) process.off(name, onSignal);
    process.off("exit", onExit);
    process.exitCode = undefined;
  }
}

class ExitCall extends Error {}

/**
 * From now on, an uncaught error or a call of `process.exit` crashes the trial that it came from, and no
 * other. That is never undone, since an agent that timed out may still be running.
 *
 * @param stop Is aborted with an error that came from no trial.
 */
export function confineCrashes(stop: AbortController): void {
  const { exit } = process;
  process.on("uncaughtException", (cause: unknown) => {
    if (cause instanceof ExitCall || currentTrial.getStore()?.crash(cause)) return;
    const message = `The agent threw outside any trial: ${(cause as Error)?.stack ?? cause}`;
    stop.abort(new OperationError("agent_error", message, { cause }));
  });
  process.exit = (...code) => {
    const trial = currentTrial.getStore();
    if (trial === undefined) return exit(...code);
    const error = new ExitCall(`The agent called process.exit(${code.join()}).`);
    trial.crash(error);
    throw error;
  };
}

/** From now on, all that this process prints goes to standard error, with its secrets masked. */
export function maskOutput(secrets: Secrets): void {
  const write = process.stderr.write.bind(process.stderr) as (...args: unknown[]) => boolean;
  process.stderr.write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
    const text = typeof chunk === "string" ? chunk : Buffer.from(chunk).toString();
    const masked = secrets.mask(text);
    return write(masked === text ? chunk : withoutDigests(masked), ...rest);
  };
  process.stdout.write = process.stderr.write;
  console.log = console.info = console.debug = console.error;
}
