import type { RunRow } from "../../api";

/** A run's id, without the folders of one that is made from its file's path. */
export function shortId({ runId }: Pick<RunRow, "runId">): string {
  return runId.replace(/^.*[\\/](?=[^\\/]*\.\w+#\d+$)/, "");
}

/** In UTC, as the days are. */
export function dateTime(time: number | string): string {
  return new Date(time).toISOString().slice(0, 16).replace("T", " ");
}

export function describeIdentity(row: RunRow): string {
  const { taskId, trial, agent, isBaseline } = row;
  const parts = [
    isBaseline && "baseline",
    taskId !== null && `task ${taskId}`,
    trial !== null && `trial ${trial}`,
    agent,
  ];
  return parts.filter(Boolean).join(" · ");
}
