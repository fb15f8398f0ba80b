import { InputError } from "../errors/errors";
import { isObject, MAX_DEPTH, nestsDeeperThan } from "../json/json";
import { tooDeep } from "../json/parse-json";
import { toolCalls } from "../run/events";
import { invalidField, readCount, readError, readLabel, readList, readObject } from "../run/fields";
import { parseExpectedTools } from "../run/parse-expected-tools";
import { parseRun } from "../run/parse-run";
import type { TestCase, ToolCall } from "./types";

/** Checks a test case or a run, and gives it as a case whose calls have their arguments in `args`. */
export function parseTestCase(record: unknown): TestCase {
  if (!isObject(record)) throw invalidField("testCases", "test cases or runs", record);
  if (nestsDeeperThan(record, MAX_DEPTH)) throw tooDeep();

  if (record.events != null || record.trajectory != null) {
    const run = parseRun(record);
    const { taskId, runId, trial, input, output, expectedTools, metadata } = run;
    const toolsCalled = toolCalls(run);
    const actualOutput = output ?? record.actualOutput;
    return { taskId, runId, trial, input, actualOutput, toolsCalled, expectedTools, metadata, run };
  }
  return {
    taskId: readLabel(record.taskId, "taskId"),
    runId: readLabel(record.runId, "runId"),
    trial: readCount(record.trial, "trial"),
    input: record.input,
    actualOutput: record.actualOutput,
    toolsCalled: parseToolsCalled(record.toolsCalled),
    expectedTools: parseExpectedTools(record.expectedTools, "expectedTools"),
    metadata: readObject(record.metadata, "metadata"),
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

const FIXES = {
  input: "Give the case or run the input that the agent got.",
  actualOutput: "Give it the agent's final answer, which in a run is output.",
  toolsCalled: "Give it the calls that the agent made, or [] for none.",
  expectedTools:
    "Give the run expected_tools ([] for no calls), or use --expected with a case for it.",
};

/** A field that a metric can't do without. An empty list or text is a value like any other. */
export function requireField<Field extends keyof typeof FIXES>(
  testCase: TestCase,
  field: Field,
): NonNullable<TestCase[Field]> {
  const value = testCase[field];
  if (value != null) return value;
  throw new InputError("missing_field", `The case has no ${field}. ${FIXES[field]}`);
}
