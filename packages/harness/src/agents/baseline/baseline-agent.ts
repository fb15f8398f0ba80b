import type { AgentHandlers } from "../protocol/handlers";
import { answerFromNotes } from "./recall/answer-from-notes";
import { recall, remember } from "./recall/notes";
import { toolPicker } from "./tool-picker";
import { applyRules, learnRules } from "./word-rules";

/** An agent with no model: search and general rules, and no knowledge of how tasks are worded. */
export function baselineAgent(): AgentHandlers {
  return {
    async learn({ items }, { memory }) {
      for (const item of items) await remember(item, memory);
    },
    answer(request, { memory, strategy }) {
      const ruled = applyRules(request.question, strategy);
      if (ruled) return ruled;
      // No general rule turns prose into a program.
      if (request.answerType === "code") return { answer: null, confidence: 0 };
      return answerFromNotes(request, (query) => recall(query, memory));
    },
    act: toolPicker(),
    reflect: learnRules,
  };
}
