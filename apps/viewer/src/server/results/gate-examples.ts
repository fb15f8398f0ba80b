import type { AgentRun, Comparison, Experiment } from "@eea/core";
import { readBrokenRules } from "@eea/core/internal/grading";
import { countTokens, findCrash } from "@eea/core/internal/record";

type ExperimentGate = Experiment["failedGates"][number];

/** For each gate that an experiment failed, the run that shows best why. */
export class GateExamples {
  readonly #experiment: Experiment;
  readonly #best = new Map<ExperimentGate, { place: number; weight: number }>();
  /** For each failing task of each variant, a weight that falls with its place in the report. */
  readonly #failing: Map<string, number>;

  constructor(experiment: Experiment) {
    this.#experiment = experiment;
    this.#failing = new Map(
      experiment.failingTasks.map(({ variant, taskId }, at) => [
        taskKey(variant, taskId),
        1 / (at + 2),
      ]),
    );
  }

  add(run: AgentRun, place: number): void {
    const { failedGates, variants, comparison } = this.#experiment;
    const variant = variants.length > 0 ? run.agent : undefined;
    if (variant !== undefined && variant === variants[0]) return;
    const own =
      comparison?.kind === "multi_comparison"
        ? comparison.candidates.find(({ name }) => name === variant)
        : (comparison ?? undefined);
    for (const gate of failedGates) {
      // Of several variants, only those that failed a gate speak for it.
      if (
        comparison?.failedGates.some((it) => it === gate) &&
        !own?.failedGates.some((it) => it === gate)
      )
        continue;
      const weight = this.#weigh(gate, run, variant, own);
      if (weight > (this.#best.get(gate)?.weight ?? 0)) this.#best.set(gate, { place, weight });
    }
  }

  /** The place of a gate's run. A gate may have none, as when runs are missing. */
  find(gate: ExperimentGate): number | undefined {
    return this.#best.get(gate)?.place;
  }

  /** How well a run shows why a gate failed, from 0 for not at all. */
  #weigh(
    gate: ExperimentGate,
    run: AgentRun,
    variant: string | undefined,
    comparison: Comparison | undefined,
  ): number {
    const { failingTasks, forbiddenCalls } = this.#experiment;
    const failure =
      run.success === false
        ? (this.#failing.get(taskKey(variant, run.taskId)) ?? Number.EPSILON)
        : 0;
    const isOfTask = ({ taskId }: { taskId: string }): boolean => taskId === run.taskId;
    switch (gate) {
      case "task":
        return comparison?.brokenTasks.some(isOfTask) ? failure : 0;
      case "must_pass":
        return run.success !== true && failingTasks.some((task) => task.mustPass && isOfTask(task))
          ? 1 + failure
          : 0;
      case "rules": {
        const broken = readBrokenRules(run) ?? [];
        const isWorse = comparison?.rules?.some(
          ({ rule, worse }) => worse && broken.includes(rule),
        );
        const isForbidden = forbiddenCalls.some(({ tool }) =>
          run.events.some(({ name }) => name === tool),
        );
        return isWorse || isForbidden ? 2 : Math.min(broken.length, 1);
      }
      case "crashes":
        return Number(findCrash(run) !== undefined);
      case "incomplete":
        return run.success === undefined ? 1 : failure;
      case "cost":
        return run.cost ?? 0;
      case "tokens":
        return countTokens(run) ?? 0;
      case "latency":
        return run.latencyMs ?? 0;
      case "behavior":
        return (
          Number(comparison?.behavior.findings[0]?.example?.taskId === run.taskId) +
          failure +
          Number.EPSILON
        );
      case "score": {
        const name = comparison?.measures.find((it) => it.gate === gate && it.worse)?.name ?? "";
        const score = name === "reward" ? run.reward : run.metricScores?.[name];
        // Positive, and the higher the lower the score is.
        return score === undefined ? 0 : Math.PI - Math.atan(score);
      }
      default:
        return failure;
    }
  }
}

function taskKey(variant: string | undefined, taskId: string | undefined): string {
  return JSON.stringify([variant, taskId]);
}
