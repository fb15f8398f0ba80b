import { measureGain } from "../../entropy/information-gain";
import { countRepeatedCalls } from "../../findings/repeated-calls";
import { readBrokenRules } from "../../grading/rules/broken-rules";
import { valueAt } from "../../json/json";
import { findCrash, findOutage } from "../../run/crash";
import { countTokens } from "../../run/events";
import type { AgentRun } from "../../run/types";
import type { PackedSteps, StepTable, TrialStep } from "./step-table";

/** What a comparison keeps of a run: about 200 bytes, however long its transcript. */
export class Trial {
  readonly taskId: AgentRun["taskId"];
  readonly trial: AgentRun["trial"];
  success: AgentRun["success"];
  readonly reward: AgentRun["reward"];
  readonly metricScores: AgentRun["metricScores"];
  readonly cost: AgentRun["cost"];
  readonly latencyMs: AgentRun["latencyMs"];
  readonly metadata: AgentRun["metadata"];
  readonly tokens: number | undefined;
  readonly informationGain: number | undefined;
  readonly repeatedCalls: number;
  /** Why the run crashed or was stopped. */
  readonly error: string | undefined;
  /** Whether an outage ended it, which is no crash. */
  readonly isOutage: boolean;
  /** Absent if it was not checked against rules. */
  readonly brokenRules: readonly string[] | undefined;
  /** The fingerprint of the metrics that graded it, if EEA did. */
  readonly grading: string | undefined;
  /** Whether it is from a committed baseline, which has only digests of its arguments. */
  readonly hasDigests: boolean;
  /** Why its first failed model request failed. */
  readonly modelError: string | undefined;
  /** Its value for the option `by`. */
  readonly group: string | null;
  /** As `packArguments` gives them. On large input, only a sample of the trials keeps them. */
  arguments: string | undefined;
  readonly #table: StepTable;
  readonly #steps: PackedSteps;

  /** @param shared The values that many trials have one copy of. */
  constructor(
    run: AgentRun,
    shared: Pick<Trial, "taskId" | "metadata" | "group" | "grading" | "metricScores">,
    table: StepTable,
  ) {
    this.taskId = shared.taskId;
    this.trial = run.trial;
    this.isOutage = findOutage(run) !== undefined;
    this.success = this.isOutage ? undefined : run.success;
    this.reward = run.reward;
    this.metricScores = shared.metricScores;
    // A run that an outage cut short would look cheap and fast.
    this.cost = this.isOutage ? undefined : run.cost;
    this.latencyMs = this.isOutage ? undefined : run.latencyMs;
    this.metadata = shared.metadata;
    this.tokens = this.isOutage ? undefined : countTokens(run);
    this.informationGain = measureGain(run);
    this.repeatedCalls = countRepeatedCalls(run.events);
    this.error = findCrash(run);
    this.brokenRules = readBrokenRules(run);
    this.hasDigests = valueAt(run.metadata?.eea, "digests") === true;
    this.grading = shared.grading;
    this.modelError = run.events.find(
      ({ kind, error }) => kind === "llm" && error !== undefined,
    )?.error;
    this.group = shared.group;
    this.#table = table;
    this.#steps = table.pack(run.events);
  }

  /** A new list each time. */
  get events(): TrialStep[] {
    return this.#table.unpack(this.#steps);
  }
}
