import { createRequire } from "node:module";
import { join } from "node:path";
import type { AgentRun } from "@eea/core";
import { fromRoot } from "@eea/tooling/workspace";
import { readRuns } from "@eea/traces";
import { execa, type ResultPromise } from "execa";

const TSX = createRequire(import.meta.url).resolve("tsx");

/** Runs an experiment in `cwd`, with none of this machine's keys, and its results in `out/`. */
export function runExample(
  name: string,
  cwd: string,
  ...flags: string[]
): ResultPromise<{ reject: false }> {
  const program = [
    "--import",
    TSX,
    fromRoot("examples", name, "main.ts"),
    "--out",
    "out",
    ...flags,
  ];
  const env = { TSX_TSCONFIG_PATH: fromRoot("tsconfig.json"), LANGSMITH_TRACING: "false" };
  return execa(process.execPath, program, { cwd, env, extendEnv: false, reject: false });
}

export async function readRunsIn(cwd: string): Promise<AgentRun[]> {
  const runs: AgentRun[] = [];
  for await (const run of readRuns([join(cwd, "out/runs.jsonl")])) runs.push(run);
  return runs;
}
