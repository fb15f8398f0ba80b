import * as z from "zod";
import { isAsyncIterable, isIterable } from "../collections/iterables";
import { mapConcurrently } from "../concurrency/map-concurrently";
import { InputError } from "../errors/errors";
import { parseWith } from "../errors/parse-with";
import type { RunRecord } from "../run/types";
import { Grader, type GraderOptions } from "./grader";
import { concurrencySchema, functionSchema } from "./metric-options";
import type { GradeReport, TestCase } from "./types";

export interface EvaluateOptions extends GraderOptions {
  /** Test cases or runs. They may come as a stream, of which only the results are kept. */
  testCases: Iterable<TestCase | RunRecord> | AsyncIterable<TestCase | RunRecord>;
  /** How many cases are graded at once. 4 by default. */
  concurrency?: number;
  /** Called after each case. `total` is known when `testCases` is an array. */
  onProgress?: (progress: { done: number; total?: number }) => void;
  signal?: AbortSignal;
}

const optionsSchema = z.strictObject({
  testCases: z.custom(
    (value) => isIterable(value) || isAsyncIterable(value),
    "expected a list of test cases or runs",
  ),
  concurrency: concurrencySchema,
  onProgress: functionSchema().optional(),
  signal: z.instanceof(AbortSignal).optional(),
});

/**
 * Grades each case with each metric. A case that can't be graded gets the status `error`, and the
 * others go on. It rejects only when nothing could work: for wrong options, no cases, no model, or
 * a model's fatal error such as a wrong key.
 *
 * @example
 * const { summary } = await evaluate({
 *   testCases: [{ toolsCalled: [{ name: "search" }], expectedTools: [{ name: "search" }] }],
 *   metrics: [new ToolCorrectnessMetric()],
 * }); // { total: 1, passed: 1, failed: 0, errors: 0 }
 */
export async function evaluate(options: EvaluateOptions): Promise<GradeReport> {
  const { metrics, model, minPassRate, ...own } = options ?? {};
  const { concurrency, signal } = parseWith(optionsSchema, own, "evaluate options");
  const grader = new Grader({ metrics, model, minPassRate }, "evaluate options");
  const { testCases, onProgress } = options;

  const total = Array.isArray(testCases) ? testCases.length : undefined;
  let done = 0;
  const cases = await mapConcurrently(testCases, { concurrency, signal }, async (record, stop) => {
    const graded = await grader.grade(record, { signal: stop });
    stop.throwIfAborted();
    done++;
    onProgress?.({ done, total });
    return graded;
  });
  if (cases.length === 0)
    throw new InputError("no_cases", "There is nothing to grade: testCases is empty.");
  return grader.report(cases);
}
