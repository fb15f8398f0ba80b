import type { AgentHandlers } from "../protocol/handlers";

/** The baseline's `act` and `reflect`, and its `answer` where code is asked for. */
export function actionHandlers(): Pick<AgentHandlers, "act" | "reflect" | "answer"> {
  return {};
}
