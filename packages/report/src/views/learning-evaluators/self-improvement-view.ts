import type { ImprovementIteration, SelfImprovementReport } from "@eea/core";
import { plural } from "@eea/core/internal/text";
import type { Block } from "../../document/block";
import { fixed, percent } from "../../document/numbers";
import { listSection, paragraph, table } from "../blocks";
import { costBlocks } from "../harness/cost";
import { nextOnAgent } from "../next-step";
import type { View } from "../view";
import { failureBlocks } from "./failures";

export const selfImprovementView: View<SelfImprovementReport> = {
  blocks: (report, context) => [
    report.improved
      ? { type: "title", text: `${report.agentName} improved itself`, tone: "good" }
      : { type: "title", text: `${report.agentName} showed no improvement` },
    paragraph(resultInWords(report)),
    { type: "heading", text: "Iterations" },
    iterationsTable(report),
    paragraph(legend(report), "quiet"),
    ...listSection(
      "The last strategy",
      report.strategy.split("\n").filter((line) => line.trim() !== ""),
    ),
    ...failureBlocks(report.errors),
    ...costBlocks(report.cost),
    nextOnAgent("grade how it learns from feedback in twelve more offices", context, "run", {
      levels: "L8",
    }),
  ],
};

function resultInWords({ test, improved, iterations }: SelfImprovementReport): string {
  const { items, initialScore, finalScore, gain, interval, pValue } = test;
  const tested = `On ${plural(items, "test item")} that played no part in the loop, it got ${percent(initialScore)} right`;
  if (!iterations.some(({ kept }) => kept)) return `No change was worth keeping. ${tested}.`;
  const doubt =
    pValue > 0.05
      ? "chance could explain"
      : "guessing among the answers in its feedback could explain";
  const points = (share: number): string => fixed(100 * share, 0);
  return (
    `${tested} at first and ${percent(finalScore)} with its last strategy. That is a change of ` +
    `${points(gain)} points (95% interval: ${interval.map(points).join(" to ")})` +
    (improved || gain <= 0 ? "." : `, which ${doubt}.`)
  );
}

function iterationsTable({ iterations, iterationScores }: SelfImprovementReport): Block {
  const shown = (score: number | null = null): string => (score === null ? "-" : percent(score));
  return table(
    ["#", "Training", "Validation", "Progress", { title: "New strategy" }],
    iterations.map((iteration, index) => [
      String(index + 1),
      shown(iteration.trainingScore),
      shown(iteration.validationScore),
      shown(iterationScores[index]),
      outcome(iteration),
    ]),
  );
}

function outcome({ kept, strategy, validationScore, trainingScore }: ImprovementIteration): string {
  if (kept) return "kept";
  if (validationScore !== null) return "dropped: no better";
  if (strategy !== null) return "unchanged";
  return trainingScore === 1 ? "none: nothing to mend" : "none: the agent failed";
}

function legend({ seed }: SelfImprovementReport): string {
  return (
    "Training is the old strategy's score on the items that the agent then reflects on. Validation " +
    "is the new one's, and decides whether it is kept, so it flatters the winner. Progress is the " +
    `kept one's, on other items. Seed ${seed}.`
  );
}
