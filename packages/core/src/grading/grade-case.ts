import { InputError, messageOf } from "../errors/errors";
import { valueAt } from "../json/json";
import { isFatal, type Model } from "../model/model";
import { totalUsage } from "../run/events";
import type { Usage } from "../run/types";
import { describeValue } from "../text/describe-value";
import { parseTestCase } from "./test-case";
import type { Metric, MetricContext, MetricResult, TestCase, Verdict } from "./types";

/** Every metric's result for one case. Only a fatal error of a model is thrown. */
export async function gradeCase(
  record: unknown,
  index: number,
  metrics: readonly Metric[],
  context: MetricContext,
): Promise<MetricResult[]> {
  let testCase: TestCase;
  try {
    testCase = parseTestCase(record);
  } catch (error) {
    const invalid = new InputError("invalid_case", messageOf(error));
    return metrics.map((metric) => resultOf(index, {}, metric, errorVerdict(metric, invalid)));
  }
  const results: MetricResult[] = [];
  for (const metric of metrics) {
    const bills: { usage?: Usage }[] = [];
    const model = metric.model ?? context.model;
    const metered = { ...context, model: model && meter(model, bills) };
    const result = resultOf(index, testCase, metric, await verdictOf(metric, testCase, metered));
    const usage = totalUsage(bills);
    results.push(usage ? { ...result, usage } : result);
  }
  return results;
}

function resultOf(
  index: number,
  { taskId, trial, runId }: TestCase,
  metric: Metric,
  verdict: Verdict,
): MetricResult {
  const labels = { taskId: taskId ?? null, trial: trial ?? null, ...(runId && { runId }) };
  return { index, ...labels, metric: metric.name, ...verdict };
}

async function verdictOf(
  metric: Metric,
  testCase: TestCase,
  context: MetricContext,
): Promise<Verdict> {
  const { threshold } = metric;
  try {
    const { score, reason = "" } = await metric.measure(testCase, context);
    if (typeof score !== "number" || !(score >= 0 && score <= 1)) {
      throw new InputError(
        "invalid_score",
        `Expected a score from 0 to 1, found ${describeValue(score)}`,
      );
    }
    return { status: score >= threshold ? "passed" : "failed", score, threshold, reason };
  } catch (error) {
    if (isFatal(error)) throw error;
    return errorVerdict(metric, error);
  }
}

function errorVerdict({ threshold }: Metric, error: unknown): Verdict {
  const given = valueAt(error, "code");
  const code = typeof given === "string" ? given : "metric_failed";
  return { status: "error", score: null, threshold, reason: messageOf(error), code };
}

/** The same model, noting what each request cost, whether or not its reply was of use. */
function meter(model: Model, bills: { usage?: Usage }[]): Model {
  return {
    id: model.id,
    settings: model.settings,
    async generate(request) {
      try {
        const response = await model.generate(request);
        bills.push(response);
        return response;
      } catch (error) {
        if (error instanceof Error && "usage" in error) bills.push(error as { usage?: Usage });
        throw error;
      }
    },
  };
}
