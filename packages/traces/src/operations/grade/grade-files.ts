import type { AgentRun, EvaluateOptions, GradeReport, Metric, Model, Warning } from "@eea/core";
import { mapConcurrently } from "@eea/core/internal/concurrency";
import {
  concurrencySchema,
  type GradedCase,
  Grader,
  type LazyGradeReport,
  withPlainLists,
} from "@eea/core/internal/grading";
import { ModelCalls } from "@eea/core/internal/prices";
import * as z from "zod";
import { SpilledList } from "../../bytes/spilled-list";
import { defaultMetrics } from "../../datasets/default-metrics";
import { readDataset } from "../../datasets/read-dataset";
import { openRuns } from "../../runs/open-runs";
import { checkOptions, type ReadOptions } from "../../runs/options";
import { writeRuns } from "../../runs/write-runs";
import { Expectations, type ExpectedField, type Joined } from "./expectations";
import { loadMetrics, METRIC_CHOICE_KEYS, type MetricChoice, unusedOption } from "./load-metrics";
import { refuseSplitSessions } from "./split-sessions";
import { ToolsSeen } from "./tools-seen";

export interface GradeFilesOptions
  extends ReadOptions,
    MetricChoice,
    Pick<EvaluateOptions, "concurrency" | "minPassRate" | "signal"> {
  /** The path of a dataset. Unless `metrics` is given, all that it expects is checked. */
  expected?: string;
  /** The runs are a deliberate subset of the dataset. Otherwise a task without a run is an error. */
  allowMissing?: boolean;
  /** The judge for each metric that has none of its own, or a function that makes it. */
  model?: Model | (() => Model);
  /** Writes the runs to this JSON Lines file, with `metric_scores` and the metrics' `success`. */
  saveRuns?: string;
  /** Called after each run. `total` is known when a model judges. */
  onGraded?: EvaluateOptions["onProgress"];
}

const path = z.string().min(1).optional();

const ownShape = {
  expected: path,
  saveRuns: path,
  allowMissing: z.boolean().optional(),
  concurrency: concurrencySchema,
  signal: z.instanceof(AbortSignal).optional(),
  onGraded: z.function().optional(),
  // `loadMetrics` and `Grader` check these.
  ...Object.fromEntries(
    [...METRIC_CHOICE_KEYS, "model", "minPassRate"].map((key) => [key, z.unknown().optional()]),
  ),
};

/** Runs are graded in batches, so that they can be saved in order without being kept. */
const BATCH_PER_WORKER = 32;

/**
 * Grades the runs in files, folders and globs, as `eea grade` does. Having the whole input, it
 * also checks the tools that globs and rules name, which `evaluate` can't.
 *
 * @example
 * await gradeFiles("runs.jsonl", { expected: "tasks.csv", metrics: ["answer"], rules: "rules.yaml" });
 */
export async function gradeFiles(
  paths: string | readonly string[],
  options: GradeFilesOptions = {},
): Promise<GradeReport> {
  return withPlainLists(await gradeLazily(paths, options, () => {}, []));
}

/**
 * `gradeFiles` for a command. The results wait on disk, so that memory doesn't grow with the input.
 *
 * @param mask May change each case in place, before it is stored for the report.
 * @param cases Where the results are stored.
 */
export async function gradeLazily(
  paths: string | readonly string[],
  options: GradeFilesOptions,
  mask: (graded: GradedCase) => void,
  cases: SpilledList<GradedCase> | GradedCase[] = new SpilledList(),
): Promise<LazyGradeReport> {
  const subject = "gradeFiles options";
  const { concurrency, signal, expected, saveRuns } = checkOptions(options, ownShape, subject);
  const tasks = expected ? await readDataset(expected) : [];
  const chosen = options.metrics ?? defaultMetrics(tasks);
  const metrics = await loadMetrics(chosen.length > 0 ? { ...options, metrics: chosen } : options);
  const { minPassRate, onGraded } = options;
  const grader = new Grader(
    { metrics, model: createJudge(options, metrics), minPassRate },
    subject,
  );
  const expectations = expected ? new Expectations(expected, tasks, metrics) : undefined;
  const warnings: Warning[] = [];
  const modelCalls = new ModelCalls();
  const tools = new ToolsSeen();
  const keep = (one: GradedCase): void => {
    mask(one);
    cases.push(one);
  };
  const input = await openRuns(
    paths,
    { ...options, onWarning: (warning) => warnings.push(warning) },
    { withIds: options.labels !== undefined },
  );

  async function* joinedRuns(): AsyncGenerator<Joined> {
    const checkSession = options.sessionKey ? undefined : refuseSplitSessions(metrics);
    for await (const run of input.read()) {
      checkSession?.(run);
      modelCalls.addRun(run);
      const joined = expectations?.join(run) ?? { run, problems: {} };
      tools.add(joined.run);
      yield joined;
    }
    // A glob that keeps nothing is refused here, before a judge is paid.
    tools.check(grader);
  }

  async function* labelledRuns(): AsyncGenerator<AgentRun> {
    // Before a judge is paid, all input is read, so that a fault in it costs nothing.
    const isJudged = metrics.some(({ needsModel }) => needsModel);
    const size = isJudged ? Number.POSITIVE_INFINITY : BATCH_PER_WORKER * concurrency;
    let done = 0;
    for await (const batch of inBatches(joinedRuns(), size)) {
      const graded = await mapConcurrently(batch, { concurrency, signal }, async (joined, stop) => {
        const one = explainMissingValues(
          await grader.grade(joined.run, { signal: stop }),
          joined,
          metrics,
        );
        stop.throwIfAborted();
        done++;
        onGraded?.({ done, total: isJudged ? batch.length : undefined });
        return one;
      });
      for (const [index, one] of graded.entries()) {
        if (saveRuns) yield grader.label((batch[index] as Joined).run, one);
        // A run's own success may answer another question than the labels do, as beside a rubric.
        const hasLabel = input.labelledIds.size === 0 || input.labelledIds.has(one.runId ?? "");
        keep(hasLabel ? one : { ...one, label: undefined });
      }
    }
  }

  if (saveRuns) await writeRuns(saveRuns, labelledRuns());
  // With nothing to save, it yields nothing, and its first step does all the work.
  else await labelledRuns().next();

  // Rules know which arguments they never met only after the last run is graded.
  warnings.push(...tools.check(grader), ...(expectations?.warnings() ?? []));
  if (!options.allowMissing)
    for (const one of expectations?.casesWithoutRuns(metrics) ?? []) keep(one);
  const report = grader.lazyReport(cases);
  warnings.push(...report.warnings);
  for (const warning of warnings) options.onWarning?.(warning);
  const agent = (await modelCalls.price())?.total ?? null;
  return { ...report, usd: { ...report.usd, agent }, warnings };
}

function createJudge({ model }: GradeFilesOptions, metrics: readonly Metric[]): Model | undefined {
  if (typeof model !== "function") return model;
  if (metrics.some(({ needsModel }) => needsModel)) return model();
  throw unusedOption("model", ["task-completion", "goal-accuracy", "rubric"]);
}

/** A metric knows only that a run has no expected value. The join knows why. */
function explainMissingValues(
  graded: GradedCase,
  { problems }: Joined,
  metrics: readonly Metric[],
): GradedCase {
  const grades = graded.grades.map((grade, column) => {
    if (grade.status !== "error" || grade.code !== "missing_field") return grade;
    const needs = metrics[column]?.needs ?? [];
    const reason = needs.map((field) => problems[field as ExpectedField]).find(Boolean);
    return reason ? { ...grade, code: "no_expected_case", reason } : grade;
  });
  return { ...graded, grades };
}

async function* inBatches<Item>(items: AsyncIterable<Item>, size: number): AsyncGenerator<Item[]> {
  const batch: Item[] = [];
  for await (const item of items) if (batch.push(item) >= size) yield batch.splice(0);
  yield batch;
}
