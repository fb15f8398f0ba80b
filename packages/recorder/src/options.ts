import type { AgentRun, Usage } from "@eea/core";
import { describeValue, type InputError, invalidOption } from "@eea/core/internal/errors";
import { isObject } from "@eea/core/internal/json";
import { parseRun, RUN_FIELD_NAMES } from "@eea/core/internal/record";

/**
 * A run's cost in your own unit, or a function that prices its tokens. The function is not called,
 * and the cost stays absent, when no token count is known.
 */
export type Cost = number | ((usage: Usage, run: AgentRun) => number);

/** What you know about a run. A field that you give replaces the one that was observed. */
export interface RunLabels extends Omit<AgentRun, "taskId" | "events" | "cost"> {
  taskId?: string | number;
  cost?: Cost;
}

/** The same labels for every run, or a function that labels each. */
export type LabelsPerRun = RunLabels | ((run: AgentRun, index: number) => RunLabels);

export interface RecorderOptions extends RunLabels {
  /** Leaves out all text: arguments, results, errors, replies, prompts and turns. Names and figures stay. */
  redact?: boolean;
}

const OPTIONS: readonly string[] = [...RUN_FIELD_NAMES, "metadata", "redact"];

/**
 * Refuses wrong options before the agent starts, while that loses nothing. An unknown key is an
 * error because a misspelled `redact` would record private data.
 */
export function checkOptions(options: RecorderOptions, subject: string): void {
  const refusal = (problem: string): InputError => invalidOption(`${subject} options: ${problem}`);
  if (!isObject(options)) {
    throw refusal(`expected an object such as { taskId }, found ${describeValue(options)}`);
  }
  const stray = Object.keys(options).find((key) => !OPTIONS.includes(key));
  if (stray !== undefined) {
    throw refusal(`unknown key "${stray}". The keys are ${OPTIONS.join(", ")}.`);
  }
  const { redact = false, cost, ...labels } = options;
  if (typeof redact !== "boolean") {
    throw refusal(`redact: expected true or false, found ${describeValue(redact)}`);
  }
  parseRun({ ...labels, cost: typeof cost === "function" ? undefined : cost, events: [] });
}
