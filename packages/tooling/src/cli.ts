import { execa, type Options, type ResultPromise } from "execa";
import { fromRoot } from "./workspace";

type CliOptions = Pick<Options, "cwd" | "env" | "input" | "detached">;

/** The built CLI, or the installed one that `EEA_CLI` names. */
export const CLI_PATH: string = process.env.EEA_CLI ?? fromRoot("apps/cli/dist/cli.js");

/** Runs the built CLI as a process. A non-zero exit code is a result here, not an error. */
export function eea(args: string[], options: CliOptions = {}): ResultPromise<{ reject: false }> {
  return execa(process.execPath, [CLI_PATH, ...args], { ...options, reject: false });
}
