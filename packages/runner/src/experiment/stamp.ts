import type { AgentRun } from "@eea/core";
import type { CaseGrade } from "@eea/core/internal/grading";
import { isObject } from "@eea/core/internal/json";
import type { ReplayStamp } from "../replay/recording";
import type { TrialId } from "../trials/trial";

/** What the runner notes on each run, in `metadata.eea`. Grading adds `grades` there. */
export interface Stamp {
  /** The fingerprints of the task, and of the metrics, rules and judge. */
  task: string;
  grading: string;
  variant?: string;
  /** Absent from the runs of release 0.2.0. */
  experiment?: string;
  commit?: string;
  /** Marks a run of a committed baseline, which has only digests of its arguments and errors. */
  digests?: true;
  /** The `never` rules that were broken in earlier attempts, which an outage ended. */
  broken_in_retries?: string[];
  replay?: ReplayStamp;
  /** What its model calls cost in US dollars, if every one is priced. */
  usd?: number;
  /** Otherwise, what those that are priced cost. */
  usd_at_least?: number;
  /** Why the config's `cost` function gave no price. */
  cost_error?: string;
  /** What the judge replied, by the digest of the request, so that grading it again is free. */
  judge_replies?: Record<string, unknown>;
  /** By a metric's fingerprint, the grades that can't be made again without the masked secrets. */
  unmasked_grades?: Record<string, CaseGrade & { metric: string }>;
}

export function readStamp({ metadata }: AgentRun): Stamp | undefined {
  const stamp = metadata?.eea;
  return isObject(stamp) && typeof stamp.task === "string"
    ? (stamp as unknown as Stamp)
    : undefined;
}

/** A copy of a run with these fields added to its stamp. */
export function withStamp(run: AgentRun, fields: Partial<Stamp>): AgentRun {
  return { ...run, metadata: { ...run.metadata, eea: { ...readStamp(run), ...fields } } };
}

export function readTrialId(run: AgentRun): TrialId {
  return {
    variant: readStamp(run)?.variant ?? "",
    taskId: run.taskId ?? "",
    trial: run.trial ?? 0,
  };
}
