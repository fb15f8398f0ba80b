import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Experiment, Warning } from "@eea/core";
import { locatePath } from "./result-folder";

/** The runs that an experiment was compared with, as far as they are still there. `named` is its baseline's file. */
export function findBaselineRuns(
  experiment: Experiment,
  folder: string,
): { named?: string; path?: string; warnings: Warning[] } {
  const { baseline } = experiment;
  if (baseline === null) return { warnings: [] };
  const locate = (path: string): string => locatePath(experiment, folder, path);
  const inProject = baseline.runs?.match(/\.eea[\\/]baselines[\\/].*$/)?.[0];
  const whole = [baseline.runs, inProject].flatMap((it) => (it ? locate(it) : [])).find(existsSync);
  const path = locate(baseline.path);
  if (whole) return { named: path, path: whole, warnings: [] };

  const warn = (problem: string): Warning[] => [
    {
      code: "baseline_changed",
      message: `The baseline ${baseline.path} ${problem}. The verdict is the stored one.`,
    },
  ];
  if (!existsSync(path)) return { warnings: warn("is gone, so its trials are not shown") };
  const isNewer = statSync(path).mtimeMs > statSync(join(folder, "runs.jsonl")).mtimeMs;
  const problem =
    "was written after this experiment, so its trials may not be those that were compared";
  return { named: path, path, warnings: isNewer ? warn(problem) : [] };
}
