import { describeValue } from "../text/describe-value";
import { InputError } from "./errors";

/**
 * The version that this release writes of each stored format. Adding a key raises none. Raise one
 * only when an earlier release would misread the format, and migrate in that format's reader.
 */
export const FORMAT_VERSIONS = {
  run: 1,
  report: 1,
  summary: 1,
  dataset: 1,
  harnessResult: 1,
  experimentJournal: 2,
  harnessJob: 2,
  journal: 3,
  memory: 1,
  modelCache: 1,
} as const;

/**
 * Gives the version of stored data, for its reader to migrate from. Data without one is version 1.
 * Data that a later release wrote is refused rather than misread.
 *
 * @param subject What was being read, to open the message: "this run".
 */
export function checkFormatVersion(
  format: keyof typeof FORMAT_VERSIONS,
  stored: unknown,
  subject: string,
): number {
  const version = Number(stored ?? 1);
  const newest = FORMAT_VERSIONS[format];
  if (version <= newest) return version;
  const fix = version > newest ? " Upgrade EEA to read it." : "";
  throw new InputError(
    "unsupported_version",
    `${subject} has format_version ${describeValue(stored)}, and this release reads version ${newest}.${fix}`,
  );
}
