import type { ExperimentPlan } from "@eea/core";
import { groupDigits, plural } from "@eea/core/internal/text";
import type { Figure } from "../../document/block";
import { amount } from "../../document/numbers";
import { joined } from "../compare/wording";
import type { View } from "../view";
import { changedTasks, describeIdleTasks, describeVerdictChance } from "./wording";

export const planView: View<ExperimentPlan> = {
  blocks(plan) {
    const { runsPlanned, rounds, tasks, trials, variants, metrics, gates, baseline, cost } = plan;
    const stopsEarly = rounds.length > 1;
    const stops = joined(rounds.slice(0, -1).map(groupDigits));
    const items = [
      `Metrics: ${metrics.join(", ") || "none, so each run's own success decides"}.`,
      `Gates: ${gates.join(", ") || "none"}.`,
      `Baseline: ${baseline?.path ?? (variants[0] ? `the variant ${variants[0]}` : "none is read")}.`,
      ...(stopsEarly ? [`It looks for a verdict after ${stops} runs.`] : []),
      ...changedTasks(baseline),
      ...describeVerdictChance(plan),
      ...describeIdleTasks(plan.idleTasks),
    ];
    const figures: Figure[] = [
      { label: "Tasks", value: groupDigits(tasks), meaning: "" },
      { label: "Trials", value: groupDigits(trials), meaning: "Of each task." },
    ];
    if (variants.length > 0)
      figures.push({
        label: "Variants",
        value: String(variants.length),
        meaning: variants.join(", "),
      });
    if (cost !== null)
      figures.push({
        label: "Cost",
        value: amount(cost),
        meaning: "Of all runs, at the baseline's mean.",
      });
    return [
      {
        type: "title",
        text: `Ready to make ${stopsEarly ? "up to " : ""}${plural(runsPlanned, "run")}`,
      },
      { type: "figures", figures },
      { type: "list", items },
    ];
  },
};
