import type { AgentRun } from "@eea/core";

/** What a row of a labels file says about a run. It overrides what the trace says. */
export interface Label extends Pick<AgentRun, "success" | "cost" | "taskId"> {
  /** The file has the column `sample`, and it doesn't say `random` for this run. */
  isPicked?: boolean;
}
