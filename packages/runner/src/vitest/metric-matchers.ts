import {
  type Measurement,
  type Model,
  type Rule,
  RulesMetric,
  type TestCase,
  type ToolCall,
  ToolCorrectnessMetric,
  type ToolCorrectnessOptions,
} from "@eea/core";
import { mapConcurrently } from "@eea/core/internal/concurrency";
import { InputError, parseWith } from "@eea/core/internal/errors";
import { concurrencySchema, Grader, parseTestCase } from "@eea/core/internal/grading";
import { findCrash, parseExpectedTools } from "@eea/core/internal/record";
import { plural } from "@eea/core/internal/text";
import type { MetricSpec } from "@eea/traces";
import { loadMetrics } from "@eea/traces/internal";
import * as z from "zod";
import { type MatchResult, toList } from "./match-result";

export interface PassMetricOptions extends Pick<TestCase, "expectedOutput"> {
  /** The judge, for a metric that has none of its own. */
  model?: Model;
  /** How many runs are graded at once. 4 by default. */
  concurrency?: number;
}

const passOptionsSchema = z.strictObject({
  expectedOutput: z.unknown().optional(),
  model: z.custom<Model>().optional(),
  concurrency: concurrencySchema,
});

interface Checked {
  testCase: TestCase;
  passed: boolean;
  reason: string;
}

const MOST_SHOWN = 10;

export function toCallTools(
  this: { isNot: boolean },
  received: unknown,
  expected: readonly (string | ToolCall)[],
  options: ToolCorrectnessOptions = {},
): MatchResult {
  // `.not.toCallTools(["delete"])` must not pass merely because something else was called too.
  const metric = new ToolCorrectnessMetric(
    this.isNot ? { match: "superset", ...options } : options,
  );
  const expectedTools = parseExpectedTools(expected, "toCallTools");
  const checked = toCases(received).map((testCase) =>
    checkedBy(metric, testCase, metric.measure({ ...testCase, expectedTools })),
  );
  if (!this.isNot) return allPass(checked, "make the expected calls");
  const callers = checked.filter(({ passed }) => passed);
  return {
    pass: callers.length > 0,
    message: () =>
      describe(`Expected no run to make these calls, but ${callers.length} did:`, callers, checked),
  };
}

export function toFollowRules(
  received: unknown,
  rules: string | readonly Rule[] | { rules: readonly Rule[] },
): MatchResult | Promise<MatchResult> {
  if (typeof rules === "string") return toPassMetric(received, { metric: "rules", rules });
  const metric = new RulesMetric(rules);
  const checked = toCases(received).map((one) => checkedBy(metric, one, metric.measure(one)));
  return allPass(checked, "follow the rules");
}

export async function toPassMetric(
  received: unknown,
  spec: MetricSpec,
  options: PassMetricOptions = {},
): Promise<MatchResult> {
  const { model, concurrency, expectedOutput } = parseWith(
    passOptionsSchema,
    options,
    "toPassMetric options",
  );
  const grader = new Grader({ metrics: await loadMetrics({ metrics: [spec] }), model });
  const checked = await mapConcurrently(toList(received), { concurrency }, async (record, stop) => {
    const testCase = parseTestCase(record);
    const given = expectedOutput === undefined ? record : { ...(record as object), expectedOutput };
    const { grades } = await grader.grade(given, { signal: stop });
    // Thrown, so that `.not` can't turn a run that was not graded into a pass.
    const error = grades.find((grade) => grade.status === "error");
    if (error) throw new InputError(error.code, `A run could not be graded: ${error.reason}`);
    const failed = grades.filter(({ status }) => status === "failed");
    const reason = (failed.length > 0 ? failed : grades).map((grade) => grade.reason).join("\n");
    return { testCase, passed: failed.length === 0, reason };
  });
  return allPass(checked, `pass ${grader.metrics.map(({ name }) => name).join(" and ")}`);
}

function toCases(received: unknown): TestCase[] {
  return toList(received).map(parseTestCase);
}

function checkedBy(
  { threshold }: { threshold: number },
  testCase: TestCase,
  { score, reason }: Measurement,
): Checked {
  return { testCase, passed: score >= threshold, reason };
}

function allPass(given: readonly Checked[], wanted: string): MatchResult {
  const checked = given.map((one) => {
    const crash = one.passed && one.testCase.run && findCrash(one.testCase.run);
    return crash ? { ...one, passed: false, reason: `The run crashed: ${crash}` } : one;
  });
  const failed = checked.filter(({ passed }) => !passed);
  const subject = checked.length === 1 ? "the run" : `all ${plural(checked.length, "run")}`;
  const count = checked.length === 1 ? "" : `, but ${failed.length} did not`;
  return {
    pass: failed.length === 0,
    message: () =>
      failed.length > 0
        ? describe(`Expected ${subject} to ${wanted}${count}:`, failed, checked)
        : describe(`Did not expect ${subject} to ${wanted}:`, checked, checked),
  };
}

function describe(headline: string, shown: readonly Checked[], all: readonly Checked[]): string {
  const lines = shown.slice(0, MOST_SHOWN).flatMap((one) => {
    const reasons = one.reason.split("\n");
    if (all.length === 1) return reasons;
    const { taskId, trial } = one.testCase;
    const name = [
      `run ${all.indexOf(one) + 1}`,
      taskId && `task ${taskId}`,
      trial != null && `trial ${trial}`,
    ];
    return [`${name.filter(Boolean).join(", ")}:`, ...reasons.map((line) => `  ${line}`)];
  });
  if (shown.length > MOST_SHOWN) lines.push(`and ${shown.length - MOST_SHOWN} more`);
  return [headline, ...lines].join("\n  ");
}
