import { isInputError } from "@eea/core";
import { InputError, toMessage } from "@eea/core/internal/errors";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "no such file or folder",
  ENOTDIR: "no such file or folder",
  EACCES: "permission denied",
  EISDIR: "expected a file, found a folder",
  ELOOP: "the link leads back to itself",
  Z_BUF_ERROR: "the gzip data is cut off",
  Z_DATA_ERROR: "the gzip data is damaged",
};

/** The error for a file that could not be opened or read. */
export function unreadable(path: string, error: unknown): InputError {
  if (isInputError(error)) return error;
  const { code = "", path: culprit = path } = error as NodeJS.ErrnoException;
  const message = `${culprit}: ${CAUSES[code] ?? toMessage(error)}`;
  return new InputError(code === "ENOENT" ? "file_not_found" : "unreadable_file", message, {
    cause: error,
  });
}
