import type { MetacognitionDimension, MetacognitionReport } from "@eea/core";
import { figure, paragraph } from "../blocks";
import { costBlocks } from "../harness/cost";
import { nextOnAgent } from "../next-step";
import type { View } from "../view";
import { failureBlocks } from "./failures";

const LABELS: [MetacognitionDimension, string][] = [
  ["accuracy", "Accuracy"],
  ["calibration", "Calibration"],
  ["uncertainty", "Uncertainty"],
  ["reflection", "Reflection"],
  ["adaptation", "Adaptation"],
  ["transfer", "Transfer"],
];

export const metacognitionView: View<MetacognitionReport> = {
  blocks: ({ agentName, seed, dimensions, reasoning, errors, cost }, context) => [
    { type: "title", text: `What ${agentName} knows about its own knowledge` },
    paragraph(`Each dimension runs from 0 to 1. Seed ${seed}.`, "quiet"),
    {
      type: "figures",
      figures: LABELS.map(([key, label]) => figure(label, dimensions[key], reasoning[key])),
    },
    ...failureBlocks(errors),
    ...costBlocks(cost),
    nextOnAgent("see how well it grades the answers of others", context, "run", { levels: "L11" }),
  ],
};
