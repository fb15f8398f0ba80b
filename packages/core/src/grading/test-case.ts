import { listCalls } from "../compare/calls";
import { InputError } from "../errors/errors";
import { isObject, MAX_DEPTH, nestsDeeperThan } from "../json/json";
import { tooDeep } from "../json/parse-json";
import { hasRecordedSteps, toolCalls } from "../run/events";
import { invalidField, readCount, readError, readLabel, readList, readObject } from "../run/fields";
import { parseExpectedTools } from "../run/parse-expected-tools";
import { parseRun } from "../run/parse-run";
import type { AgentRun } from "../run/types";
import { findAllGaps } from "../summary/gap-counts";
import { isMissingCall } from "../summary/gaps";
import type { StateChange } from "./state/state-change";
import type { CaseField, TestCase, ToolCall } from "./types";

/** Checks a test case or a run, and gives it as a case whose calls have their arguments in `args`. */
export function parseTestCase(record: unknown): TestCase {
  if (!isObject(record)) throw invalidField("testCases", "test cases or runs", record);
  if (nestsDeeperThan(record, MAX_DEPTH)) throw tooDeep();

  if (record.events != null || record.trajectory != null) {
    const run = parseRun(record);
    const { taskId, runId, trial, input, output, expectedTools, metadata } = run;
    return {
      taskId,
      runId,
      trial,
      input,
      actualOutput: output ?? record.actualOutput,
      expectedOutput: record.expectedOutput ?? metadata?.expected_output,
      toolsCalled: toolCalls(run),
      expectedTools,
      ...readState(metadata?.expected_state, metadata?.state_change),
      metadata,
      run,
    };
  }
  return {
    taskId: readLabel(record.taskId, "taskId"),
    runId: readLabel(record.runId, "runId"),
    trial: readCount(record.trial, "trial"),
    input: record.input,
    actualOutput: record.actualOutput,
    expectedOutput: record.expectedOutput,
    toolsCalled: parseToolsCalled(record.toolsCalled),
    expectedTools: parseExpectedTools(record.expectedTools, "expectedTools"),
    ...readState(record.expectedState, record.stateChange),
    metadata: readObject(record.metadata, "metadata"),
  };
}

function readState(
  expected: unknown,
  change: unknown,
): Pick<TestCase, "expectedState" | "stateChange"> {
  const isChange = isObject(change) && isObject(change.before) && isObject(change.after);
  return {
    ...(isObject(expected) && { expectedState: expected }),
    ...(isChange && { stateChange: change as unknown as StateChange }),
  };
}

/** A call that was made is spelled like an expected one, and may also have an outcome. */
function parseToolsCalled(value: unknown): ToolCall[] | undefined {
  const items = readList(value, "toolsCalled");
  if (items === undefined) return undefined;
  const parts = items.map((item) => {
    if (!isObject(item)) return { call: item };
    const { result, error, ...call } = item;
    return { call, result, error: readError(error) };
  });
  const calls = parts.map(({ call }) => call);
  return parseExpectedTools(calls, "toolsCalled")?.map((call, index) => ({
    ...call,
    result: parts[index]?.result,
    error: parts[index]?.error,
  }));
}

/**
 * The calls of a case, if it has a record of them. An empty record proves that nothing was done. So
 * a run's plain actions count too, and a run with no events has no record.
 */
export function recordedCalls({ run, toolsCalled }: TestCase): readonly ToolCall[] | undefined {
  if (run === undefined)
    return toolsCalled?.map((it) => ({ ...it, args: it.args ?? it.parameters }));
  if (!hasRecordedSteps(run)) return undefined;
  return listCalls(run);
}

/** Whether the reader of a run's trace met something that may be a call, and could not read it. */
export function mayLackCalls(run: AgentRun): boolean {
  return findAllGaps(run).some(isMissingCall);
}

const FIXES: Record<CaseField, string> = {
  input: "Give the case or run the input that the agent got.",
  actualOutput: "Give it the agent's final answer, which in a run is output.",
  toolsCalled: "Give it the calls that the agent made, or [] for none.",
  expectedOutput: "Give the run, or its task in a dataset, an expected_output.",
  expectedTools: "Give the run, or its task in a dataset, expected_tools ([] for no calls).",
  expectedState: "Give its task an expected_state ({} if nothing may change).",
  stateChange: "The runner stores it for a config whose environment has a state function.",
};

/** A field that a metric can't do without. An empty list or text is a value like any other. */
export function requireField<Field extends CaseField>(
  testCase: TestCase,
  field: Field,
): NonNullable<TestCase[Field]> {
  const value = testCase[field];
  if (value != null) return value;
  const error = field === "stateChange" && testCase.metadata?.state_error;
  const fix = error ? `The final state could not be read: ${error}` : FIXES[field];
  throw new InputError("missing_field", `The case has no ${field}. ${fix}`);
}
