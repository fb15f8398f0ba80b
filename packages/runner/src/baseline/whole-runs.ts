import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import type { AgentRun } from "@eea/core";
import { onDisk } from "@eea/runtime";
import { readRuns, writeRuns } from "@eea/traces";
import type { Suite } from "../config/load-suite";

/** Other branches have baselines of their own, so a few that are not in use are kept. */
const UNUSED_KEPT = 3;

/**
 * What a baseline's file leaves out. It lies in `.eea/`, which git ignores, in a folder for each
 * experiment that the file has runs of. So it can't be taken for another baseline's.
 */
export class WholeRuns {
  readonly #root: string;
  readonly #folder: string;

  constructor(baselinePath: string, { configFile, folder }: Suite) {
    const home = configFile ? folder : dirname(resolve(baselinePath));
    this.#root = join(home, ".eea", "baselines");
    const name = relative(home, resolve(baselinePath)).replace(/[^\w.-]+|\.\./g, "_");
    this.#folder = join(this.#root, name);
  }

  /** The path of one of an experiment's files. */
  file(experiment: string, name = "runs.jsonl.gz"): string {
    return join(this.#folder, experiment.replace(/[^\w-]/g, "_"), name);
  }

  has(experiment: string): boolean {
    return existsSync(this.file(experiment));
  }

  read(experiment: string): AsyncIterable<AgentRun> {
    return readRuns([this.file(experiment)], { onWarning() {} });
  }

  async write(
    experiment: string,
    runs: AsyncIterable<AgentRun> | Iterable<AgentRun>,
  ): Promise<void> {
    onDisk(this.#root, () => {
      mkdirSync(this.#root, { recursive: true });
      writeFileSync(join(this.#root, ".gitignore"), "*\n");
    });
    await writeRuns(this.file(experiment), runs);
  }

  /** Removes the oldest of the experiments that the baseline no longer has runs of. */
  prune(inUse: ReadonlySet<string | undefined>): void {
    onDisk(this.#folder, () => {
      const unused = readdirSync(this.#folder)
        .filter((name) => !inUse.has(name))
        .map((name) => join(this.#folder, name))
        .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
      for (const path of unused.slice(UNUSED_KEPT)) rmSync(path, { recursive: true, force: true });
    });
  }
}
