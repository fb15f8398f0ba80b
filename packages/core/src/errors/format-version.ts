import { describeValue } from "../text/describe-value";
import { InputError } from "./errors";

/** The version of everything that EEA stores. Data without one is version 1. */
export const FORMAT_VERSION = 1;

/**
 * Refuses stored data that a later release wrote, rather than misreading it.
 *
 * @param subject What was being read, to open the message: "this run".
 */
export function checkFormatVersion(version: unknown, subject: string): void {
  if (version == null || Number(version) === FORMAT_VERSION) return;
  const fix = Number(version) > FORMAT_VERSION ? " Upgrade EEA to read it." : "";
  throw new InputError(
    "unsupported_version",
    `${subject} has format_version ${describeValue(version)}, and this release reads version ${FORMAT_VERSION}.${fix}`,
  );
}
