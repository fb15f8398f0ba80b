import type { ExpectedTool } from "@eea/core";

/** The calls that one task should take, and the two things by which a run can be joined to it. */
export interface ExpectedCase {
  taskId?: string;
  /** The user's first input. */
  input?: unknown;
  /** Absent when the case says nothing of tools, which is not the same as expecting no calls. */
  expectedTools?: ExpectedTool[];
}
