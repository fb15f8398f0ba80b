import { InputError, messageOf } from "../errors/errors";
import { valueAt } from "../json/json";
import { isFatal, type Model } from "../model/model";
import { crashOf } from "../run/crash";
import { totalUsage } from "../run/events";
import type { Usage } from "../run/types";
import { asText } from "../text/as-text";
import { describeValue } from "../text/describe-value";
import { truncate } from "../text/truncate";
import { findLabel, type Label } from "./labels/label";
import { missingCallsError, watchCalls } from "./missing-calls";
import { mayLackCalls, parseTestCase } from "./test-case";
import type { Grade, Metric, MetricContext, MetricResult, TestCase } from "./types";

/** All that a report needs of one case. It is plain JSON, so it can be stored and read back. */
export interface GradedCase extends Pick<MetricResult, "taskId" | "trial" | "runId"> {
  /** In the order of the metrics. */
  grades: (Grade & { usage?: Usage })[];
  label?: Label;
  crashed?: boolean;
}

/** Every metric's grade of one case. Only a fatal error of a model is thrown. */
export async function gradeCase(
  record: unknown,
  metrics: readonly Metric[],
  context: MetricContext,
): Promise<GradedCase> {
  let testCase: TestCase;
  try {
    testCase = parseTestCase(record);
  } catch (error) {
    const invalid = new InputError("invalid_case", messageOf(error));
    return {
      taskId: null,
      trial: null,
      grades: metrics.map((metric) => errorGrade(metric, invalid)),
    };
  }
  const { taskId = null, trial = null, runId, run } = testCase;
  const crash = run && crashOf(run);
  const label = findLabel(testCase);
  const grades: GradedCase["grades"] = [];
  for (const metric of metrics) {
    if (crash && testCase.actualOutput == null && metric.needs?.includes("actualOutput")) {
      // As an error, this run would drop out of the pass rate.
      const reason = `The run crashed before it answered: ${truncate(crash, 300)}`;
      grades.push({ status: "failed", score: 0, threshold: metric.threshold, reason });
      continue;
    }
    const replies: { usage?: Usage }[] = [];
    const model = metric.model ?? context.model;
    const metered = { ...context, model: model && meter(model, replies) };
    const grade = await measure(metric, testCase, metered);
    const usage = totalUsage(replies);
    grades.push(usage ? { ...grade, usage } : grade);
  }
  return {
    taskId,
    trial,
    ...(runId && { runId }),
    grades,
    ...(label && { label }),
    ...(crash && { crashed: true }),
  };
}

async function measure(metric: Metric, testCase: TestCase, context: MetricContext): Promise<Grade> {
  const { threshold } = metric;
  const { run } = testCase;
  let readsMissingCalls = false;
  const given =
    run && mayLackCalls(run) ? watchCalls(testCase, () => (readsMissingCalls = true)) : testCase;
  try {
    const { score, reason } = await metric.measure(given, context);
    if (typeof score !== "number" || !(score >= 0 && score <= 1)) {
      throw new InputError(
        "invalid_score",
        `Expected a score from 0 to 1, found ${describeValue(score)}`,
      );
    }
    const status = score >= threshold ? "passed" : "failed";
    if (run && readsMissingCalls && status === "passed") throw missingCallsError(run);
    // A metric written in JavaScript may give no reason, or one that is not text.
    return { status, score, threshold, reason: asText(reason ?? "") };
  } catch (error) {
    if (isFatal(error)) throw error;
    return errorGrade(metric, error);
  }
}

function errorGrade({ threshold }: Metric, error: unknown): Grade {
  const given = valueAt(error, "code");
  const code = typeof given === "string" ? given : "metric_failed";
  return { status: "error", score: null, threshold, reason: messageOf(error), code };
}

/** The same model, noting what each request cost, whether or not its reply was of use. */
function meter(model: Model, replies: { usage?: Usage }[]): Model {
  return {
    id: model.id,
    settings: model.settings,
    async generate(request) {
      try {
        const response = await model.generate(request);
        replies.push(response);
        return response;
      } catch (error) {
        if (error instanceof Error && "usage" in error) replies.push(error as { usage?: Usage });
        throw error;
      }
    },
  };
}
