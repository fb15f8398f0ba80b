import * as z from "zod";
import { parseWith } from "../errors/parse-with";
import { canonicalJson } from "../json/canonical-json";
import type { Model } from "../model/model";
import type { AgentRun, Warning } from "../run/types";
import { sha256Hex } from "../text/digest";
import { type GradedCase, type GradingOptions, gradeCase } from "./grade-case";
import { withGradedSuccess } from "./labels/label";
import { metricSchema, missingModel, modelSchema, shareSchema } from "./metric-options";
import { withGrades } from "./stored-grades";
import { type LazyGradeReport, summarizeResults, withPlainLists } from "./summarize-results";
import { requireField } from "./test-case";
import type { CaseField, GradeReport, Metric, TestCase } from "./types";

export interface GraderOptions {
  metrics: readonly Metric[];
  /** The judge for each metric that has none of its own. */
  model?: Model;
  /** A metric with a lower pass rate fails the gate `min_pass_rate`. 1 by default. */
  minPassRate?: number;
}

const optionsSchema = z.object({
  metrics: z.array(metricSchema).min(1),
  model: modelSchema.optional(),
  minPassRate: shareSchema.default(1),
});

/** A set of metrics with their judge. It holds no results, so cases can come in any order. */
export class Grader {
  readonly metrics: readonly Metric[];
  /** The digest of {@link fingerprint} for each metric alone. */
  readonly fingerprints: readonly string[];
  readonly #model: Model | undefined;
  readonly #minPassRate: number;
  #fingerprint: string | undefined;

  /** @param subject Whose options these are, for an error to name. */
  constructor(options: GraderOptions, subject = "grading options") {
    this.#minPassRate = parseWith(optionsSchema, options, subject).minPassRate;
    this.metrics = options.metrics;
    this.#model = options.model;
    const unjudged = this.metrics.find((metric) => metric.needsModel && !this.#findJudge(metric));
    if (unjudged) throw missingModel(unjudged.name);
    this.fingerprints = this.metrics.map((metric) => shortHash(this.#describe(metric)));
  }

  get checksRules(): boolean {
    return this.metrics.some(({ findBrokenRules }) => findBrokenRules !== undefined);
  }

  /** Whether a metric says that it can't do without this field. */
  needs(field: CaseField): boolean {
    return this.metrics.some(({ needs }) => needs?.includes(field));
  }

  /** Throws if no run of this task could be graded, as when it lacks an expected output. */
  async checkTask(task: TestCase): Promise<void> {
    for (const metric of this.metrics) {
      for (const field of metric.needs ?? []) {
        if (!["actualOutput", "toolsCalled", "stateChange"].includes(field))
          requireField(task, field);
      }
      await metric.checkExpected?.(task);
    }
  }

  /** Checks the tools that the metrics name against those of the whole input, to catch typos. */
  checkToolNames(tools: ReadonlySet<string>, actions?: ReadonlySet<string>): Warning[] {
    return this.metrics.flatMap((metric) => metric.checkToolNames?.(tools, actions) ?? []);
  }

  /** Grades a test case or a run. It rejects only for a model's fatal error. */
  grade(record: unknown, options: GradingOptions = {}): Promise<GradedCase> {
    return gradeCase(record, this.metrics, { ...options, model: this.#model });
  }

  /**
   * A copy of a run with its grades, and with `success` true if every metric passed. An error leaves
   * it unlabelled, unless it crashed: a crash is a failure whatever the metrics say.
   */
  label(run: AgentRun, { grades, crashed }: GradedCase): AgentRun {
    const names = distinctNames(this.metrics);
    const named = grades.map((grade, column) => ({ ...grade, metric: names[column] as string }));
    const hasError = grades.some(({ status }) => status === "error");
    const verdict = hasError ? undefined : grades.every(({ status }) => status === "passed");
    return withGradedSuccess(withGrades(run, named, this.fingerprint()), crashed ? false : verdict);
  }

  /** The report on graded cases, which it numbers in the order given. */
  report(cases: Iterable<GradedCase>): GradeReport {
    return withPlainLists(this.lazyReport(cases));
  }

  /** The same for cases that are not in memory. It reads them once, and again for each of its lists. */
  lazyReport(cases: Iterable<GradedCase>): LazyGradeReport {
    const metrics = this.metrics.map((metric) => ({
      metric: metric.name,
      threshold: metric.threshold,
      model: this.#findJudge(metric)?.id,
    }));
    return summarizeResults(cases, metrics, this.#minPassRate);
  }

  /**
   * A digest of what decides a grade: each metric's name, threshold, settings and judge. The order
   * of the metrics and the judge's address don't count. A metric without `settings` is known by
   * the source of its `measure`.
   */
  fingerprint(): string {
    this.#fingerprint ??= shortHash(
      this.metrics
        .map((it) => this.#describe(it))
        .sort()
        .join("\n"),
    );
    return this.#fingerprint;
  }

  #describe(metric: Metric): string {
    const { name, threshold, settings = String(metric.measure).replace(/\s+/g, " ") } = metric;
    const judge = this.#findJudge(metric);
    const { baseUrl: _address, ...sampling } = judge?.settings ?? {};
    return canonicalJson({ name, threshold, settings, judge: judge && [judge.id, sampling] });
  }

  #findJudge(metric: Metric): Model | undefined {
    return metric.model ?? (metric.needsModel ? this.#model : undefined);
  }
}

/** One metric may be given twice with different options. Its second score is then `NAME-2`. */
function distinctNames(metrics: readonly Metric[]): string[] {
  const taken = new Set<string>();
  for (const { name } of metrics) {
    let free = name;
    for (let copy = 2; taken.has(free); copy++) free = `${name}-${copy}`;
    taken.add(free);
  }
  return [...taken];
}

function shortHash(text: string): string {
  return sha256Hex(text).slice(0, 16);
}
