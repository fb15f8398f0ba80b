import type { ExpectedTool } from "@eea/core";
import { InputError } from "@eea/core/internal/errors";
import type { JsonObject } from "@eea/core/internal/json";
import type { Place } from "../bytes/json/entry";

/** One row of a dataset: what an agent is asked, and what is expected of it. */
export interface Task {
  taskId?: string;
  /** The user's first input. */
  input?: unknown;
  /** What the user says, turn by turn. The first is `input`. Absent for a task of one turn. */
  userTurns?: string[];
  /** For a simulated user, who goes on after the scripted turns. The agent never sees them. */
  userInstructions?: string;
  /** What must change in the environment, as a JSON merge patch. */
  expectedState?: JsonObject;
  expectedOutput?: unknown;
  /** Absent when the task says nothing of tools, which is not the same as expecting no calls. */
  expectedTools?: ExpectedTool[];
  mustPass?: boolean;
  /** What else it expects, such as a column `expected_sql`. Only a user's own metric can check that. */
  unchecked?: string[];
  /** The other columns, under their own names. */
  metadata?: Record<string, unknown>;
}

/** A task or a part of an eval set, not yet checked, and where it stands in its file. */
export interface DatasetEntry extends Place {
  value: unknown;
  /** The object that holds the list of tasks, with what applies to all of them. */
  file?: JsonObject;
}

export function invalidDataset(message: string): InputError {
  return new InputError("invalid_expected", message);
}
