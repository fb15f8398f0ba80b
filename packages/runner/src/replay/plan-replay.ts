import { existsSync } from "node:fs";
import type { Warning } from "@eea/core";
import { InputError, invalidOption } from "@eea/core/internal/errors";
import { listStoredTasks } from "../baseline/baseline-file";
import type { Baseline } from "../baseline/read-baseline";
import { WholeRuns } from "../baseline/whole-runs";
import type { Suite } from "../config/load-suite";
import { FOLDER_FILES } from "../experiment/folder-files";
import type { ParsedOptions } from "../experiment/options";
import { Recordings } from "./recordings";

/** How an experiment with `replay` uses what was recorded before. */
export interface ReplayPlan {
  /** False if everything is drawn afresh, and only recorded. */
  replays: boolean;
  isOffline: boolean;
  /** By task, the stored baseline's recordings. With variants there are none, and the first one's are used. */
  byTask: Map<string, Recordings>;
  /** Whether each trial can be compared with the baseline's trial of the same number. */
  isPaired: boolean;
  warnings: Warning[];
}

interface ReplayedBaseline {
  /** The baseline's file, which is replayed also when it is about to be replaced. */
  path: string;
  baseline: Baseline | undefined;
  trials: number;
}

export async function planReplay(
  suite: Suite,
  options: ParsedOptions,
  { path, baseline, trials }: ReplayedBaseline,
): Promise<ReplayPlan | undefined> {
  const { replay: replays = true, offline: isOffline = false } = options;
  const hasVariants = suite.agents.size > 1;
  if (isOffline && !(suite.replay && replays && !hasVariants))
    throw invalidOption(
      "An offline run replays a stored baseline, so it needs replay: true in the config, and no variants.",
    );
  if (suite.replay === undefined) return undefined;

  const byTask = new Map<string, Recordings>();
  const whole = new WholeRuns(path, suite);
  const isRead = replays && !hasVariants && existsSync(path);
  // A baseline that can't be read any more may still be replaced.
  for (const [taskId, { stamp }] of isRead
    ? await listStoredTasks(path, suite).catch(() => [])
    : []) {
    const folder = whole.file(stamp?.experiment ?? "none", FOLDER_FILES.exchanges);
    if (existsSync(folder)) byTask.set(taskId, new Recordings(folder));
  }
  if (isOffline && byTask.size === 0)
    throw new InputError(
      "no_recording",
      `An offline run needs the recording of ${path}, and there is none in .eea/. Restore that folder, or save the baseline with replay: true.`,
    );

  const compared = [...(baseline?.trials ?? [])];
  const isRecorded = compared.every(([taskId, own]) =>
    own.every(({ trial = 0 }) => byTask.get(taskId)?.has({ variant: "", taskId, trial })),
  );
  const hasPairs = compared.every(([, own]) => own.length >= trials);
  const message = !isRecorded
    ? `The recording of ${path} is missing from .eea/ for some or all trials. Those run live, and no trial is paired. Restore that folder, or save the baseline again.`
    : !hasPairs &&
      `${path} has fewer trials than this experiment, so the others run live and trials are not paired. Save it again with as many.`;
  return {
    replays,
    isOffline,
    byTask,
    isPaired: replays && (hasVariants || (baseline !== undefined && !message)),
    warnings: replays && message ? [{ code: "not_paired", message }] : [],
  };
}
