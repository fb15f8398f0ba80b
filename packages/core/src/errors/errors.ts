import { describeValue } from "../text/describe-value";

/**
 * Errors are split by whose fault they are. Each has a stable `code`, and its message names the fix.
 * Tell them apart by `name` or `code` rather than `instanceof`: a package can be installed twice.
 */
abstract class CodedError extends Error {
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** The caller gave a wrong option or unreadable data. The CLI exits with 2. */
export class InputError extends CodedError {
  override readonly name = "InputError";
}

/** The error for a wrong option or argument. */
export function invalidOption(message: string): InputError {
  return new InputError("invalid_option", message);
}

/** The same for a value of the wrong kind: "runs: expected a list, found 7". */
export function wrongValue(expectation: string, found: unknown): InputError {
  return invalidOption(`${expectation}, found ${describeValue(found)}`);
}

/** The work could not be finished: a model, agent, queue or disk failed. The CLI exits with 3. */
export class OperationError extends CodedError {
  override readonly name = "OperationError";
}

/** Whether EEA refused an option or unreadable data. The error has a stable `code`. */
export function isInputError(error: unknown): error is InputError {
  return error instanceof Error && error.name === "InputError";
}

/** Whether a model, agent, queue or disk kept EEA from finishing. The error has a stable `code`. */
export function isOperationError(error: unknown): error is OperationError {
  return error instanceof Error && error.name === "OperationError";
}

/** The message of whatever was thrown. */
export function toMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
