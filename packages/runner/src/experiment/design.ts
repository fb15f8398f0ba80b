import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import type { Experiment, Gate, Warning } from "@eea/core";
import {
  type CompareSettings,
  compareLists,
  parseCompareOptions,
  TrialList,
} from "@eea/core/internal/compare";
import { describeValue, InputError } from "@eea/core/internal/errors";
import { globPattern } from "@eea/core/internal/text";
import { type Baseline, readBaseline } from "../baseline/read-baseline";
import { type BaselineLine, linesToKeep } from "../baseline/save-baseline";
import type { EvalSettings } from "../config/eval-config";
import type { Suite, SuiteTask } from "../config/load-suite";
import type { ParsedOptions } from "./options";
import { type Round, roundsOf } from "./rounds";

const BASELINE_FILE = "eea.baseline.jsonl";
const DEFAULT_GATES: Gate[] = ["regressed", "task", "incomplete"];
/** The rounds are designed for these. Any other gate would lose power on fewer runs, and pass. */
const SEQUENTIAL_GATES: Experiment["gates"] = [...DEFAULT_GATES, "inconclusive", "must_pass"];

/** All that is settled before the first trial. */
export interface Design {
  suite: Suite;
  tasks: SuiteTask[];
  trials: number;
  timeoutMs: number;
  concurrency: number | undefined;
  maxCost: number | undefined;
  minPassRate: number | undefined;
  rounds: Round[];
  /** Every agent's name, and those that are judged: all but a variant that is the baseline. */
  variants: string[];
  candidates: string[];
  gates: Experiment["gates"];
  /** Absent when there is nothing to compare with. */
  comparing: CompareSettings | undefined;
  baseline: Baseline | undefined;
  saving: { path: string; kept: BaselineLine[] } | undefined;
  warnings: Warning[];
}

/** Joins the config with the options, and refuses what would fail later, while that costs nothing. */
export async function designOf(suite: Suite, options: ParsedOptions): Promise<Design> {
  const setting = <Key extends keyof EvalSettings>(key: Key): EvalSettings[Key] =>
    (options as EvalSettings)[key] ?? suite.config[key];
  const tasks = selectTasks(suite.tasks, options.task);
  const variants = [...suite.agents.keys()];
  const hasVariants = variants.length > 1;
  if (hasVariants && (options.baseline || options.saveBaseline))
    throw invalid("With variants, the first one is the baseline, so no other is read or saved.");

  const path = options.baseline ?? join(suite.folder, BASELINE_FILE);
  if (existsSync(path) && suite.files.some((file) => realpathSync(file) === realpathSync(path)))
    throw invalid(`${path} is the config or the dataset. Give the baseline a file of its own.`);
  const readsBaseline =
    !hasVariants && !options.saveBaseline && (options.baseline !== undefined || existsSync(path));
  const baseline = readsBaseline ? await readBaseline(path, suite, tasks) : undefined;
  const saving = options.saveBaseline
    ? { path, kept: await linesToKeep(path, suite, tasks) }
    : undefined;

  const compares = hasVariants || baseline !== undefined;
  const failOn = setting("failOn");
  const ofComparison = (failOn ?? DEFAULT_GATES).filter((gate) => gate !== "must_pass");
  const idle = failOn && ofComparison.find((gate) => gate !== "incomplete");
  if (idle && !compares && !saving)
    throw new InputError(
      "no_baseline",
      `The gate "${idle}" needs a baseline, and there is no ${path}.`,
    );
  const minPassRate = setting("minPassRate");
  const gates: Experiment["gates"] = [
    ...ofComparison.filter((gate) => compares || gate === "incomplete"),
    ...(failOn?.length !== 0 && tasks.some(({ mustPass }) => mustPass)
      ? ["must_pass" as const]
      : []),
    ...(minPassRate === undefined ? [] : ["min_pass_rate" as const]),
  ];
  const isSequential = gates.every((gate) => SEQUENTIAL_GATES.includes(gate));
  const [margin, tolerance] = [setting("margin"), setting("tolerance")];
  const comparing = parseCompareOptions({ failOn: ofComparison, margin, tolerance });
  if (baseline && !isSequential) checkHasData(baseline, comparing);

  const trials = setting("trials") ?? 8;
  return {
    suite,
    tasks,
    trials,
    timeoutMs: setting("timeoutMs") ?? 600_000,
    concurrency: setting("concurrency"),
    maxCost: setting("maxCost"),
    minPassRate,
    rounds: roundsOf(trials, compares && isSequential && setting("stopEarly") !== false),
    variants,
    candidates: hasVariants ? variants.slice(1) : variants,
    gates,
    comparing: compares ? comparing : undefined,
    baseline,
    saving,
    warnings: [...columnWarnings(tasks), ...(baseline?.warnings ?? [])],
  };
}

/** The runs of so many trials of every task. */
export function runsOf({ tasks, variants }: Design, trials: number): number {
  return tasks.length * variants.length * trials;
}

/** A misnamed input is metadata, which the agent may not read. */
function columnWarnings(tasks: readonly SuiteTask[]): Warning[] {
  const columns = [...new Set(tasks.flatMap(({ metadata }) => Object.keys(metadata ?? {})))];
  if (columns.length === 0 || tasks.some(({ input }) => input !== undefined)) return [];
  const message = `No task has an input. The dataset's other columns are ${columns.join(", ")}.`;
  return [{ code: "dataset_columns", message }];
}

function selectTasks(tasks: SuiteTask[], globs: readonly string[] | undefined): SuiteTask[] {
  if (globs === undefined) return tasks;
  const patterns = globs.map(globPattern);
  const idle = patterns.findIndex((pattern) => !tasks.some(({ taskId }) => pattern.test(taskId)));
  if (idle === -1 && globs.length > 0)
    return tasks.filter(({ taskId }) => patterns.some((pattern) => pattern.test(taskId)));
  const some = tasks.slice(0, 3).map(({ taskId }) => describeValue(taskId));
  throw invalid(
    `No task matches ${describeValue(globs[idle])}. Task ids look like ${some.join(", ")}.`,
  );
}

/** A gate such as `cost` that the baseline has no data for throws here, rather than after the trials. */
function checkHasData({ trials }: Baseline, settings: CompareSettings): void {
  const list = TrialList.of([...trials.values()].flat());
  compareLists({ baseline: list, candidate: list }, settings);
}

function invalid(message: string): InputError {
  return new InputError("invalid_option", message);
}
