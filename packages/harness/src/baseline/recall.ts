import type { AgentHandlers } from "../protocol/handlers";

/** The baseline's `learn` and `answer`. */
export function recallHandlers(): Pick<AgentHandlers, "learn" | "answer"> {
  return {};
}
