import { lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@eea/core/internal/errors";
import { onDisk } from "@eea/runtime";
import { configsIn } from "../config/configs-in";
import { STARTER_FILES } from "./starter-files";

/**
 * Writes a config, a dataset and a tiny agent into a folder, and gives their paths.
 *
 * @throws An error with the code `already_exists`, before it writes anything, if the folder has a
 *   config or a file of one of those names.
 */
export function initEval(folder = "."): string[] {
  const taken = [...new Set([...configsIn(folder), ...Object.keys(STARTER_FILES)])]
    .map((name) => join(folder, name))
    .filter((path) => onDisk(path, () => lstatSync(path, { throwIfNoEntry: false })));
  if (taken.length > 0) {
    throw new InputError(
      "already_exists",
      `${taken.join(", ")} ${taken.length > 1 ? "exist" : "exists"} already, so nothing was written. Name a new folder for the example.`,
    );
  }
  onDisk(folder, () => mkdirSync(folder, { recursive: true }));
  return Object.entries(STARTER_FILES).map(([name, text]) => {
    const path = join(folder, name);
    onDisk(path, () => writeFileSync(path, text, { flag: "wx" }));
    return path;
  });
}
