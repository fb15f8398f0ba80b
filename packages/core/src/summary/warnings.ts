import { listWarnings } from "../errors/list-warnings";
import type { EntropicAgentScore } from "../evaluator/entropic-agent-score";
import type { Warning } from "../run/types";
import { groupDigits, plural } from "../text/plural";
import type { EntropyReport } from "./report";
import type { Counts } from "./state";

/** What a warning may depend on that the report doesn't hold. */
type Facts = Counts & {
  errored: number;
  withoutTaskId: number;
  hasSeveralAgents: boolean;
};

/** With fewer runs than this, all of them differing is no surprise. */
const SATURATION_RUNS = 10;
/** The share of log₂(runs), the most that trajectory entropy can be, from which it is saturated. */
const SATURATION_SHARE = 0.9;

/** Everything that would make a reader take a figure of this report for more than it is. */
export function warningsFor(
  report: EntropyReport,
  facts: Facts,
  score: EntropicAgentScore,
): Warning[] {
  const { runs, measured } = report;

  const some = (count: number): string =>
    `${groupDigits(count)} of ${plural(runs, "run")} ${count === 1 ? "has" : "have"}`;
  const isPartial = (count: number): boolean => count > 0 && count < runs;

  const ceiling = Math.log2(runs);
  return listWarnings({
    trajectory_entropy_saturated:
      runs >= SATURATION_RUNS &&
      report.trajectoryEntropy >= SATURATION_SHARE * ceiling &&
      `Nearly every run takes its own path, so trajectory entropy (${report.trajectoryEntropy.toFixed(2)} of a possible ${ceiling.toFixed(2)} bits) mostly reflects the number of runs. To tell agents apart, use within-task or transition entropy.`,
    errored_runs:
      facts.errored > 0 &&
      `${groupDigits(facts.errored)} of ${plural(runs, "run")} errored or hit a limit. metadata.error says why.`,
    missing_task_id:
      facts.withoutTaskId > 0 &&
      `${some(facts.withoutTaskId)} no task id, which per-task figures need.`,
    derived_task_id:
      facts.withDerivedTaskId > 0 &&
      `${some(facts.withDerivedTaskId)} a task id made from the first user input, so runs that open with the same words count as one task.`,
    several_agents:
      facts.hasSeveralAgents && "The runs come from several agents, and these figures mix them.",
    reward_without_success:
      facts.withOnlyAReward > 0 &&
      `${some(facts.withOnlyAReward)} a reward but no success. A reward's scale is yours, so set success to have them counted.`,
    partial_success:
      isPartial(measured.success) &&
      `Only ${some(measured.success)} a success label. The success figures cover those alone.`,
    partial_cost:
      isPartial(measured.cost) &&
      `Only ${some(measured.cost)} a cost. The mean cost covers those alone.`,
    partial_usage:
      isPartial(facts.withUsage) &&
      `Only ${some(facts.withUsage)} token counts, so the totals are too low.`,
    partial_beliefs:
      facts.withHalfAGain > 0 &&
      `${some(facts.withHalfAGain)} only one of before and after, and information gain leaves them out.`,
    cost_swamps_score:
      costSwampsScore(report, score) &&
      "Cost outweighs everything else in the score. Give it in a larger unit, or lower the cost weight.",
  });
}

/** Cost swamps the score when it takes more than the other terms give, and than full success would. */
function costSwampsScore(report: EntropyReport, score: EntropicAgentScore): boolean {
  if (report.entropicAgentScore === null) return false;
  const penalty = score.costWeight * report.meanCost;
  return (
    Math.abs(penalty) > Math.max(Math.abs(report.entropicAgentScore + penalty), score.successWeight)
  );
}
