import { describeError } from "../errors/error-chain";
import { InputError, isInputError, isOperationError, toMessage } from "../errors/errors";
import { isOutageError } from "../errors/outage";
import { valueAt } from "../json/json";
import { isFatal, type Model } from "../model/model";
import { ModelMeter } from "../model/model-meter";
import { findCrash, findOutage, OUTAGE } from "../run/crash";
import { asText } from "../text/as-text";
import { describeValue } from "../text/describe-value";
import { truncate } from "../text/truncate";
import { findLabel, type Label } from "./labels/label";
import { missingCallsError, watchCalls } from "./missing-calls";
import { forbiddenTool } from "./rules/broken-rules";
import { mayLackCalls, parseTestCase } from "./test-case";
import type { Grade, Metric, MetricContext, MetricResult, TestCase } from "./types";

/** One metric's grade, with what its judge cost. */
export type CaseGrade = Grade & Pick<MetricResult, "usage" | "usd"> & { brokenRules?: string[] };

export interface GradingOptions {
  signal?: AbortSignal;
  /** By metric: a grade that is known already, and so is not made again. */
  known?: readonly (CaseGrade | undefined)[];
  /** Stands in for each judge, as to record its replies or to give recorded ones. */
  wrapJudge?(judge: Model): Model;
}

/** All that a report needs of one case. It is plain JSON, so it can be stored and read back. */
export interface GradedCase extends Pick<MetricResult, "taskId" | "trial" | "runId"> {
  /** In the order of the metrics. */
  grades: CaseGrade[];
  label?: Label;
  crashed?: boolean;
}

/** Every metric's grade of one case. Only a fatal error of a model is thrown. */
export async function gradeCase(
  record: unknown,
  metrics: readonly Metric[],
  { signal, known = [], wrapJudge, ...options }: GradingOptions & { model?: Model },
): Promise<GradedCase> {
  let testCase: TestCase;
  try {
    testCase = parseTestCase(record);
  } catch (error) {
    const invalid = new InputError("invalid_case", toMessage(error));
    const grades = metrics.map((metric) => errorGrade(metric, invalid));
    return { taskId: null, trial: null, grades };
  }
  const { taskId = null, trial = null, runId, run } = testCase;
  const crash = run && findCrash(run);
  const label = findLabel(testCase);
  const grades: GradedCase["grades"] = [];
  for (const [column, metric] of metrics.entries()) {
    const judge = metric.model ?? options.model;
    const meter = judge && new ModelMeter(wrapJudge?.(judge) ?? judge);
    const grade =
      known[column] ?? (await gradeWith(metric, testCase, { model: meter?.model, signal }));
    grades.push(meter?.isUsed ? { ...grade, ...(await meter.read()) } : grade);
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

/**
 * A crashed run without a label fails every metric, and an outage leaves a run ungraded. No judge is
 * paid for either, but rules still look at what it did until then.
 */
async function gradeWith(
  metric: Metric,
  testCase: TestCase,
  context: MetricContext,
): Promise<CaseGrade> {
  const { run } = testCase;
  const [crash, outage] = [run && findCrash(run), run && findOutage(run)];
  const isLabelled = (findLabel(testCase)?.source ?? "crash") !== "crash";
  const lacksAnswer = testCase.actualOutput == null && metric.needs?.includes("actualOutput");
  if (!outage && (!crash || (isLabelled && !lacksAnswer)))
    return measure(metric, testCase, context);
  const { threshold, findBrokenRules } = metric;
  const measured = findBrokenRules && (await measure(metric, testCase, context));
  const brokenRules = metric
    .findBrokenRules?.(testCase)
    .filter((rule) => !outage || forbiddenTool(rule));
  const rules = brokenRules && { brokenRules };
  if (measured?.status === "failed" && brokenRules?.length)
    return { ...measured, score: 0, ...rules };
  const cause = truncate((crash ?? outage) as string, 300);
  const reason = crash
    ? `The run crashed${lacksAnswer ? " before it answered" : ""}: ${cause}`
    : `An outage ended the run: ${cause}`;
  return crash
    ? { status: "failed", score: 0, threshold, reason, ...rules }
    : { status: "error", score: null, threshold, reason, code: OUTAGE, ...rules };
}

async function measure(
  metric: Metric,
  testCase: TestCase,
  context: MetricContext,
): Promise<CaseGrade> {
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
    return {
      status,
      score,
      threshold,
      reason: asText(reason ?? ""),
      ...(metric.findBrokenRules && {
        brokenRules: status === "passed" ? [] : metric.findBrokenRules(testCase),
      }),
    };
  } catch (error) {
    if (isFatal(error)) throw error;
    return errorGrade(metric, error);
  }
}

function errorGrade({ threshold }: Metric, error: unknown): Grade {
  const given = valueAt(error, "code");
  const isOwn = isInputError(error) || isOperationError(error);
  const other = typeof given === "string" ? given : "metric_failed";
  const code = !isOwn && isOutageError(error) ? OUTAGE : other;
  const reason = isOwn ? toMessage(error) : describeError(error);
  return { status: "error", score: null, threshold, reason, code };
}
