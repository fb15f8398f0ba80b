import type { TriageOptions, TriageReport, Warning } from "@eea/core";
import { RunTriage, triageShape } from "@eea/core/internal/triage";
import { openRuns } from "../../runs/open-runs";
import { checkOptions, type ReadOptions } from "../../runs/options";

export interface TriageFilesOptions extends ReadOptions, TriageOptions {}

/**
 * Triages the runs in files, folders and globs as they are read, as `eea triage` does. A run without
 * an id gets the one that a labels file would give it: its file and its place there.
 */
export async function triageFiles(
  paths: string | readonly string[],
  options: TriageFilesOptions = {},
): Promise<TriageReport> {
  const { top, only } = checkOptions(options, triageShape, "triageFiles options");
  const warnings: Warning[] = [];
  const triage = new RunTriage(only);
  const onWarning = (warning: Warning): void => void warnings.push(warning);
  const input = await openRuns(paths, { ...options, onWarning }, { withIds: true });
  await input.readInto((run) => triage.add(run));
  for (const warning of warnings) options.onWarning?.(warning);
  const { report } = triage.finish(top);
  return { ...report, warnings: [...warnings, ...report.warnings] };
}
