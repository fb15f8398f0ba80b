import type { AgentCost, RunEstimate } from "@eea/core";
import { groupDigits, plural } from "@eea/core/internal/text";
import type { Block } from "../../document/block";
import { amount } from "../../document/numbers";
import { figure, paragraph, section } from "../blocks";
import type { View } from "../view";

export function costBlocks(cost: AgentCost | undefined): Block[] {
  if (cost === undefined) return [];
  const { requests, latencyMs, charactersRetrieved, usage } = cost;
  const { inputTokens = 0, outputTokens = 0 } = usage ?? {};
  const figures = [
    figure("Time", `${amount(latencyMs / 1000)} s`, `To reply to ${plural(requests, "request")}.`),
    figure(
      "Tokens",
      usage ? groupDigits(inputTokens + outputTokens) : null,
      `${groupDigits(inputTokens)} in and ${groupDigits(outputTokens)} out, as the agent reported.`,
      "The agent's replies had no usage.",
    ),
    figure("Retrieved", groupDigits(charactersRetrieved), "Characters read from memory."),
  ];
  return section("Cost", [{ type: "figures", figures }]);
}

export function describeEstimate({ modelRequests, inputTokens }: RunEstimate): string {
  const about = (count: number, noun: string): string => plural(Number(count.toPrecision(2)), noun);
  return `With the llm agent, this run takes about ${about(modelRequests, "model request")} and ${about(inputTokens, "input token")}.`;
}

export const estimateView: View<RunEstimate> = {
  blocks: (estimate) => [
    {
      type: "title",
      text: `The agent would get about ${plural(estimate.agentRequests, "request")}`,
    },
    paragraph(describeEstimate(estimate)),
    paragraph(
      "This counts one model request for each question or step, episodes that run to their limit, and four characters a token. Further searches can make it up to five times as many. Replies and a judge's requests come on top.",
      "quiet",
    ),
  ],
};
