import type { ExpectedTool } from "@eea/core";

/** One row of a dataset: what an agent is asked, and what is expected of it. */
export interface Task {
  taskId?: string;
  /** The user's first input. */
  input?: unknown;
  expectedOutput?: unknown;
  /** Absent when the task says nothing of tools, which is not the same as expecting no calls. */
  expectedTools?: ExpectedTool[];
  mustPass?: boolean;
  /** What else it expects, such as a column `expected_sql`. Only a user's own metric can check that. */
  unchecked?: string[];
  /** The other columns, under their own names. */
  metadata?: Record<string, unknown>;
}
