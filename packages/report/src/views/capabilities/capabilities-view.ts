import type { Capability, CapabilityReport } from "@eea/core";
import { plural, truncate } from "@eea/core/internal/text";
import type { Block } from "../../document/block";
import { fixed } from "../../document/numbers";
import { listSection, paragraph, table } from "../blocks";
import { costBlocks } from "../harness/cost";
import { nextOnAgent } from "../next-step";
import type { View } from "../view";

const CAPABILITIES: [key: Capability, label: string, meaning: string][] = [
  ["toolUse", "Tool use", "Picks the right tool among decoys."],
  ["planning", "Planning", "Reaches a goal at the least cost."],
  ["reasoning", "Reasoning", "Follows a chain of invented rules."],
  ["transfer", "Transfer", "Uses a method in another domain."],
  ["collaboration", "Collaboration", "Agrees with two copies of itself."],
];

export const capabilitiesView: View<CapabilityReport> = {
  blocks: (report, context) => [
    { type: "title", text: `Capabilities of ${report.agentName}` },
    paragraph(
      `It scored ${fixed(report.overallScore)} of 1 on average, over ${plural(Object.values(report.tasks).flat().length, "task")} with the seed ${report.seed}.`,
    ),
    scoreTable(report),
    ...misses(report),
    ...failures(report),
    ...costBlocks(report.cost),
    nextOnAgent("see each task and its answer", context, "capabilities", {
      output: "capabilities.json",
    }),
  ],
};

function scoreTable({ capabilities, intervals }: CapabilityReport): Block {
  return table(
    [{ title: "Capability" }, "Score", "95% interval", { title: "What it takes" }],
    CAPABILITIES.map(([key, label, meaning]) => [
      label,
      fixed(capabilities[key]),
      intervals[key].map((end) => fixed(end)).join(" to "),
      meaning,
    ]),
  );
}

function misses({ tasks }: CapabilityReport): Block[] {
  const items = CAPABILITIES.flatMap(([key, label]) => {
    const miss = tasks[key].find(({ score, error }) => score < 1 && !error);
    return miss ? `${label}, ${miss.id}: ${truncate(miss.reasoning, 200)}` : [];
  });
  return listSection("The first miss in each", items);
}

function failures({ tasks }: CapabilityReport): Block[] {
  const items = CAPABILITIES.flatMap(([key, label]) => {
    const errors = tasks[key].flatMap(({ error }) => error ?? []);
    const [first] = errors;
    return first
      ? `${label}, ${errors.length} of ${tasks[key].length}. In the first, the agent ${truncate(first.message, 300)}`
      : [];
  });
  return listSection("Tasks that scored 0 because the agent failed", items);
}
