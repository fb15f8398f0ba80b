import { isInputError, isOperationError } from "@eea/core";
import { toMessage } from "@eea/core/internal/errors";
import { CommanderError } from "commander";
import { hintFor, nameFlags } from "./hints";
import { tell } from "./messages";

export const EXIT = { gateFailed: 1, badInput: 2, unfinished: 3 } as const;

/** What V8 and Node.js throw at the limits that no larger heap lifts. The errors have no code. */
const TOO_LARGE =
  /^(Invalid string length|Cannot create a string longer|(Map|Set) maximum size exceeded|Array buffer allocation failed)/;

/** Says why a gate failed, and makes the command end with the code for that. */
export function failGate(reason: string): void {
  tell("failed", reason);
  process.exitCode ??= EXIT.gateFailed;
}

/** Explains what stopped the command, and sets the exit code by whose fault it was. */
export function reportFailure(error: unknown): void {
  if (error instanceof CommanderError) {
    // Commander has printed its own message, or the help that was asked for.
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.badInput;
    return;
  }
  if (error instanceof Error && TOO_LARGE.test(error.message) && !isInputError(error)) {
    process.exitCode = EXIT.unfinished;
    tell("error", `The input is too large for this report (${error.message}).`);
    tell("hint", "Read fewer runs at a time. Of the formats, JSON holds the most.");
    return;
  }
  process.exitCode = isInputError(error) ? EXIT.badInput : EXIT.unfinished;
  const isExpected =
    isInputError(error) ||
    isOperationError(error) ||
    (error instanceof Error && "syscall" in error);
  const text = isExpected
    ? nameFlags(toMessage(error))
    : `This is a fault in EEA. Please report it.\n${(error as Error)?.stack ?? error}`;
  tell("error", text);
  const hint = isInputError(error) && hintFor(error);
  if (hint) tell("hint", hint);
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
