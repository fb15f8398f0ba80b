import { isInputError } from "@eea/core";
import { OperationError, toMessage } from "@eea/core/internal/errors";

/** Does work on a file of the output folder, and names the file if the disk refuses. */
export function onDisk<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    if (isInputError(cause)) throw cause;
    throw new OperationError("write_failed", `Can't use ${path}: ${toMessage(cause)}`, { cause });
  }
}
