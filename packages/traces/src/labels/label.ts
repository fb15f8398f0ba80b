import type { AgentRun } from "@eea/core";

/** What a row of a labels file says about a run. It overrides what the trace says. */
export type Label = Pick<AgentRun, "success" | "cost" | "taskId">;
