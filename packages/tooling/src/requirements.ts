/**
 * What some tests need beyond Node. They skip with a notice where it is absent, as in
 * `describe.skipIf(lacksPublicData())`. `.ci/run` installs the programs, so it allows no skip but for
 * absent public data, and for `llama-server`, which is too large to install each time.
 */
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fromRoot } from "./workspace";

/** A path in the folder of public traces, news and feeds, which is not part of the repository. */
export function publicData(...parts: string[]): string {
  return resolve(process.env.EEA_TEST_DATA ?? fromRoot("../shared/data"), ...parts);
}

export function lacksPublicData(): boolean {
  return skipping(!existsSync(publicData()), "the public data folder (EEA_TEST_DATA)");
}

/** The full path of a program on `PATH`. */
export function findProgram(name: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

export function lacksProgram(name: string): boolean {
  return skipping(findProgram(name) === undefined, `the program ${name}`);
}

export function lacksPythonModule(name: string): boolean {
  const { status } = spawnSync("python3", ["-c", `import ${name}`]);
  return skipping(status !== 0, `the Python module ${name}`);
}

function skipping(absent: boolean, what: string): boolean {
  if (absent) process.stderr.write(`Skipping tests that need ${what}.\n`);
  return absent;
}
