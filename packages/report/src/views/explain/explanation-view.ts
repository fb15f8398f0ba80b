import type { TaskExplanation } from "@eea/core";
import { truncate } from "@eea/core/internal/text";
import { paragraph } from "../blocks";
import { nextAsPage } from "../next-step";
import type { View } from "../view";
import { TRIALS_ON_PAGE, trialSections } from "./trial-sections";

const TRIALS_IN_TEXT = { mostSteps: 100, longestText: 200, restAt: "--format json" };

export const explanationView: View<TaskExplanation> = {
  name: "Explanation",
  blocks: (explanation, context) => [
    { type: "title", text: `Task ${truncate(explanation.taskId ?? "without an id", 80)}` },
    paragraph(explanation.summary),
    ...trialSections(
      explanation,
      context.isPage ? { ...TRIALS_ON_PAGE, isWide: true } : TRIALS_IN_TEXT,
    ),
    nextAsPage("write a page with each call's arguments and result", context, "explain", {
      task: explanation.taskId ?? "ID",
      output: "task.html",
    }),
  ],
};
