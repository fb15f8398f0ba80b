import { FORMAT_VERSIONS } from "../errors/format-version";
import { type EntropicAgentScore, explorationEfficiency } from "../evaluator/entropic-agent-score";
import { standardDeviation } from "../numeric/standard-deviation";
import { ModelCalls } from "../prices/model-calls";
import type { PriceList } from "../prices/price-list";
import type { AgentRun } from "../run/types";
import { ActionCounts } from "./action-counts";
import { GapCounts } from "./gap-counts";
import { gapWarnings } from "./gap-warnings";
import { LatencyCounts } from "./latency-counts";
import type { EntropyReport } from "./report";
import type { SummaryState } from "./state";
import { TaskCounts } from "./task-counts";
import { Totals } from "./totals";
import { warningsFor } from "./warnings";

/** The counts behind one report: of all runs, or of one group. */
export class Tally {
  readonly #actions = new ActionCounts();
  readonly #tasks = new TaskCounts();
  readonly #totals = new Totals();
  readonly #gaps = new GapCounts();
  readonly #latency = new LatencyCounts();
  readonly #modelCalls = new ModelCalls();

  get needsPrices(): boolean {
    return this.#modelCalls.needPrices;
  }

  add(run: AgentRun): void {
    this.#tasks.add(run, this.#actions.add(run.events));
    this.#totals.add(run);
    this.#gaps.add(run);
    this.#modelCalls.addRun(run);
    if (run.latencyMs !== undefined) this.#latency.add(run.latencyMs);
  }

  state(): SummaryState {
    return {
      names: this.#actions.state(),
      tasks: this.#tasks.state(),
      totals: this.#totals.state(),
      gaps: this.#gaps.state(),
      latency: this.#latency.state(),
      modelCalls: this.#modelCalls.state(),
    };
  }

  merge(state: SummaryState): void {
    this.#actions.merge(state.names);
    this.#tasks.merge(state.tasks);
    this.#totals.merge(state.totals);
    this.#gaps.merge(state.gaps);
    this.#latency.merge(state.latency);
    this.#modelCalls.merge(state.modelCalls);
  }

  /** There must be at least one run. */
  report(score: EntropicAgentScore, prices?: PriceList): EntropyReport {
    const { counts, cost, costSquared, gain, agents, errored } = this.#totals;
    const outcomes = this.#tasks.pooledOutcomes();
    const { runs, trials } = outcomes;
    const action = this.#actions.entropy("actions");
    const tool = this.#actions.entropy("calls");
    const trajectory = this.#tasks.pooledTrajectoryEntropy();
    const outcome = outcomes.entropy();
    const { tasks, ...taskFigures } = this.#tasks.figures();

    const successRate = trials.runs === 0 ? null : trials.successes / trials.runs;
    const informationGain = counts.withGain === 0 ? 0 : gain.value / counts.withGain;
    const meanCost = counts.withCost === 0 ? 0 : cost.value / counts.withCost;
    const inputs = { successRate, informationGain, actionEntropy: action.bits, meanCost };
    const { inputTokens, outputTokens } = counts;

    const report: EntropyReport = {
      kind: "entropy",
      formatVersion: FORMAT_VERSIONS.report,
      runs,
      actionEntropy: action.bits,
      actionEntropyNormalized: action.normalized,
      toolEntropy: tool.bits,
      toolEntropyNormalized: tool.normalized,
      trajectoryEntropy: trajectory.bits,
      trajectoryEntropyNormalized: trajectory.normalized,
      successRate,
      informationGain,
      explorationEfficiency: explorationEfficiency(inputs, score.entropyFloor),
      meanCost,
      entropicAgentScore: score.compute(inputs),
      robustness: {
        runs,
        trajectoryEntropy: trajectory.bits,
        trajectoryEntropyNormalized: trajectory.normalized,
        outcomeEntropy: outcome.bits,
        outcomeEntropyNormalized: outcome.normalized,
        successRate,
        costMean: meanCost,
        costStd: counts.withCost === 0 ? 0 : standardDeviation(counts.withCost, cost, costSquared),
      },
      tasks,
      measured: {
        success: trials.runs,
        cost: counts.withCost,
        informationGain: counts.withGain,
        toolErrors: runs - this.#gaps.of("tool_errors_unknown").runs,
        latency: this.#latency.runs,
      },
      ...taskFigures,
      transitionEntropy: this.#actions.transitionEntropy(),
      toolCounts: this.#actions.toolCounts(),
      toolErrors: counts.toolErrors,
      repeatedCalls: counts.repeatedCalls,
      usage: counts.withUsage === 0 ? null : { inputTokens, outputTokens },
      usd: prices ? this.#modelCalls.priceWith(prices, runs) : null,
      latencyMs: this.#latency.figures(),
      warnings: [],
    };
    const withoutTaskId = this.#tasks.loose.runs;
    const facts = { ...counts, errored, withoutTaskId, hasSeveralAgents: agents.size > 1 };
    return {
      ...report,
      warnings: [...gapWarnings(this.#gaps, report), ...warningsFor(report, facts, score)],
    };
  }
}
