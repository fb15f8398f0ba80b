import type { AgentHandlers } from "../protocol/handlers";
import { toolPicker } from "./tool-picker";

const LONGEST_STRATEGY = 10_000;

/** The baseline's `act` and `reflect`, and its `answer` where code is asked for. */
export function actionHandlers(): Pick<AgentHandlers, "act" | "reflect" | "answer"> {
  return {
    act: toolPicker(),
    // It can't generalize, so it keeps notes. The newest come first, since a cap cuts off the end.
    reflect: ({ strategy, feedback }) => ({
      strategy: [...feedback.map((entry) => JSON.stringify(entry)).reverse(), strategy]
        .join("\n")
        .slice(0, LONGEST_STRATEGY),
    }),
    // No general rule turns prose into a program.
    answer: () => ({ answer: null, confidence: 0 }),
  };
}
