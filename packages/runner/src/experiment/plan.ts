import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Gate, isInputError, type Warning } from "@eea/core";
import {
  type CompareSettings,
  compareLists,
  parseCompareOptions,
  TrialList,
} from "@eea/core/internal/compare";
import { describeValue, InputError, invalidOption } from "@eea/core/internal/errors";
import { globPattern } from "@eea/core/internal/text";
import { agentView } from "@eea/traces/internal";
import { type Baseline, readBaseline } from "../baseline/read-baseline";
import { findRunsToKeep, type Saving } from "../baseline/save-baseline";
import { type CodeVersion, readCodeVersion } from "../code/code-version";
import type { EvalSettings } from "../config/eval-config";
import type { Suite, SuiteTask } from "../config/load-suite";
import { planReplay, type ReplayPlan } from "../replay/plan-replay";
import { checkPaths, type NamedPath } from "./check-paths";
import {
  allowsStoppingEarly,
  chooseGates,
  type ExperimentGate,
  joinGateChoices,
} from "./choose-gates";
import { FOLDER_FILES } from "./folder-files";
import { refuseJudging } from "./grade-run";
import type { ParsedOptions } from "./options";
import { type Round, splitIntoRounds } from "./rounds";

const BASELINE_FILE = "eea.baseline.jsonl";

/** All that is settled before the first trial. */
export interface Plan {
  suite: Suite;
  code: CodeVersion;
  tasks: SuiteTask[];
  trials: number;
  timeoutMs: number;
  retries: number;
  concurrency: number | undefined;
  maxCost: number | undefined;
  minPassRate: number | undefined;
  rounds: Round[];
  /** Every agent's name, and those that are judged: all but a variant that is the baseline. */
  variants: string[];
  candidates: string[];
  gates: ExperimentGate[];
  settings: CompareSettings;
  /** Whether there is a baseline or a first variant to compare with. */
  compares: boolean;
  baseline: Baseline | undefined;
  saving: Saving | undefined;
  /** Absent unless the config has `replay`. */
  replay: ReplayPlan | undefined;
  /** The baseline that is about to be replaced, if it can be compared with the new one. */
  replaced: Baseline | undefined;
  warnings: Warning[];
}

export interface PlanContext {
  /** The files that the caller will write the report to. */
  reports?: readonly string[];
  /** A dry run asks no judge and stores nothing. */
  isDry?: boolean;
}

/** Joins the config with the options, and refuses what would fail later, while that costs nothing. */
export async function makePlan(
  suite: Suite,
  options: ParsedOptions,
  context: PlanContext,
): Promise<Plan> {
  const setting = <Key extends keyof EvalSettings>(key: Key): EvalSettings[Key] =>
    (options as EvalSettings)[key] ?? suite.config[key];
  const tasks = selectTasks(suite.tasks, options.task);
  const variants = [...suite.agents.keys()];
  const hasVariants = variants.length > 1;
  const saves = options.saveBaseline ?? false;
  if (hasVariants && (options.baseline || saves))
    throw invalidOption(
      "With variants, the first one is the baseline, so no other is read or saved.",
    );

  const path = options.baseline ?? join(suite.givenFolder, BASELINE_FILE);
  const outputs = checkOutputs(suite, path, options, context.reports ?? []);
  const code = await readCodeVersion(suite, outputs);
  const beforeJudging = options.offline ? refuseJudging : undefined;
  const grading = { isDry: context.isDry, signal: options.signal, beforeJudging };
  const readsBaseline =
    !hasVariants && !saves && (options.baseline !== undefined || existsSync(path));
  const baseline = readsBaseline ? await readBaseline(path, suite, tasks, grading) : undefined;
  const saving = saves
    ? { path, file: resolve(path), kept: await findRunsToKeep(path, suite, tasks, grading) }
    : undefined;

  const compares = hasVariants || baseline !== undefined;
  const choice = joinGateChoices(suite.config, options);
  if (!suite.grader && !suite.config.metrics && !choice.allow?.includes("incomplete"))
    throw new InputError(
      "invalid_config",
      `${suite.configFile ?? "config"}: metrics is missing, and no task has expected_output, expected_tools or expected_state. Name metrics or rules, or give metrics: [] if the agent's runs have their own success. To see only how consistent the agent is, add --allow incomplete.`,
    );
  const idle = choice.failOn?.find((gate) => !["incomplete", "rules", "must_pass"].includes(gate));
  if (idle && !compares && !saves)
    throw new InputError(
      "no_baseline",
      `The gate "${idle}" needs a baseline, and there is no ${path}.`,
    );
  const minPassRate = setting("minPassRate");
  const gates = chooseGates(choice, {
    compares,
    saves,
    hasRules: suite.grader?.checksRules ?? false,
    hasMustPass: tasks.some(({ mustPass }) => mustPass),
    hasTasksWithoutBaseline:
      !hasVariants && tasks.some(({ taskId }) => !baseline?.trials.has(taskId)),
    hasMinPassRate: minPassRate !== undefined,
  });
  const named = choice.failOn?.filter((gate) => gate !== "must_pass");
  const settings = parseCompareOptions({
    failOn: choice.failOn?.length && named?.length === 0 ? undefined : named,
    allow: choice.allow?.filter((gate): gate is Gate => gate !== "min_pass_rate"),
    margin: setting("margin"),
    tolerance: setting("tolerance"),
  });
  if (baseline && named?.length) checkHasData(baseline, settings);

  const trials = setting("trials") ?? 8;
  const replay = await planReplay(suite, options, { path, baseline, trials });
  const stopsEarly =
    compares &&
    allowsStoppingEarly(choice) &&
    minPassRate === undefined &&
    setting("stopEarly") !== false;
  return {
    ...{
      suite,
      code,
      tasks,
      trials,
      minPassRate,
      variants,
      gates,
      replay,
      compares,
      baseline,
      saving,
    },
    settings: { ...settings, pairedTrials: replay?.isPaired },
    timeoutMs: setting("timeoutMs") ?? 600_000,
    retries: setting("retries") ?? 3,
    concurrency: setting("concurrency"),
    maxCost: setting("maxCost"),
    rounds: splitIntoRounds(trials, stopsEarly),
    candidates: hasVariants ? variants.slice(1) : variants,
    replaced: saves && !context.isDry ? await readReplaced(path, suite, tasks) : undefined,
    warnings: [
      ...warnOfMissingInput(tasks),
      ...(baseline?.warnings ?? []),
      ...(replay?.warnings ?? []),
    ],
  };
}

/** The runs of so many trials of every task. */
export function countRuns({ tasks, variants }: Plan, trials: number): number {
  return tasks.length * variants.length * trials;
}

/** Gives the full paths of all that will be written. */
function checkOutputs(
  suite: Suite,
  baseline: string,
  { outputDir, saveBaseline }: ParsedOptions,
  reports: readonly string[],
): string[] {
  const { runs, report, journal } = FOLDER_FILES;
  const inFolder = outputDir ? [runs, report, journal].map((name) => join(outputDir, name)) : [];
  const ofBaseline: NamedPath = [baseline, "the baseline"];
  const written: NamedPath[] = [
    ...inFolder.map((path): NamedPath => [path, "a file of the experiment's folder"]),
    ...(saveBaseline ? [ofBaseline] : []),
    ...reports.map((path): NamedPath => [path, "the report"]),
  ];
  const code = suite.modules.map((path): NamedPath => [path, "part of the agent's code"]);
  checkPaths([...code, ...suite.inputs, ...(saveBaseline ? [] : [ofBaseline])], written);
  return [baseline, ...written.map(([path]) => path)].map((path) => resolve(path));
}

/** This comparison only informs, so it is left out where it would fail or cost something. */
async function readReplaced(
  path: string,
  suite: Suite,
  tasks: readonly SuiteTask[],
): Promise<Baseline | undefined> {
  const beforeJudging = (): never => {
    throw invalidOption("The judge has changed.");
  };
  if (!existsSync(path)) return undefined;
  return readBaseline(path, suite, tasks, { beforeJudging }).catch((error) => {
    if (!isInputError(error)) throw error;
    return undefined;
  });
}

/** A misnamed input is metadata, which the agent may not read. */
function warnOfMissingInput(tasks: readonly SuiteTask[]): Warning[] {
  const columns = [...new Set(tasks.flatMap(({ metadata }) => Object.keys(metadata ?? {})))];
  if (
    columns.length === 0 ||
    tasks.some((task) => (agentView(task).input ?? task.userInstructions) !== undefined)
  )
    return [];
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
  throw invalidOption(
    `No task matches ${describeValue(globs[idle])}. Task ids look like ${some.join(", ")}.`,
  );
}

/** A gate such as `cost` that the baseline has no data for throws here, rather than after the trials. */
function checkHasData({ trials }: Baseline, settings: CompareSettings): void {
  const list = TrialList.of([...trials.values()].flat());
  compareLists({ baseline: list, candidate: list }, settings);
}
