import type { EntropyReport } from "@eea/core";
import { groupDigits, plural, truncate } from "@eea/core/internal/text";
import type { Figure } from "../../document/block";
import { amount, bits, dollars, duration } from "../../document/numbers";
import { figure } from "../blocks";

export function scoreFigures(report: EntropyReport): Figure[] {
  const { measured, informationGain, explorationEfficiency, entropicAgentScore } = report;
  const figures = [
    figure(
      "Information gain",
      measured.informationGain > 0 && bits(informationGain),
      `A run ${informationGain < 0 ? "adds this much to" : "removes this much of"} the agent's doubt about the answer.`,
      "No run has before and after.",
    ),
    figure(
      "Mean cost",
      measured.cost > 0 && amount(report.meanCost),
      `A run, in your unit, give or take ${amount(report.robustness.costStd)}.`,
      "No run has a cost.",
    ),
    figure(
      "Efficiency",
      explorationEfficiency,
      "Success for each bit of action entropy.",
      "It needs success labels.",
    ),
    figure(
      "Score",
      entropicAgentScore,
      "Success, gain and efficiency, less cost. Compare it only on the same tasks.",
      "It needs success labels.",
    ),
  ];
  return [...tokenFigure(report), ...dollarFigure(report), ...latencyFigure(report), ...figures];
}

function tokenFigure({ usage }: EntropyReport): Figure[] {
  if (usage === null) return [];
  const { inputTokens, outputTokens } = usage;
  const meaning = `In all: ${groupDigits(inputTokens)} read and ${groupDigits(outputTokens)} written.`;
  return [{ label: "Tokens", value: groupDigits(inputTokens + outputTokens), meaning }];
}

function dollarFigure({ usd, runs }: EntropyReport): Figure[] {
  if (!usd) return [];
  const { total, atLeast, pricedCalls, unpricedCalls, unknownModels } = usd;
  const label = "Dollars";
  if (total !== null) {
    const meaning = `In all, at list prices: ${dollars(total / runs)} a run.`;
    return [{ label, value: dollars(total), meaning }];
  }
  const cause =
    unknownModels.length > 0
      ? `The price list lacks ${unknownModels.map((name) => truncate(name, 60)).join(", ")}.`
      : "Their model or their tokens were not recorded.";
  if (pricedCalls === 0) return [{ label, value: "not priced", meaning: cause }];
  const meaning = `It leaves out ${plural(unpricedCalls, "model call")}. ${cause}`;
  return [{ label, value: `over ${dollars(atLeast)}`, meaning }];
}

function latencyFigure({ latencyMs, measured }: EntropyReport): Figure[] {
  if (!latencyMs) return [];
  const meaning = `The median of ${plural(measured.latency, "run")}. The 95th percentile is ${duration(latencyMs.p95)}.`;
  return [{ label: "Latency", value: duration(latencyMs.median), meaning }];
}
