import {
  type AgentRun,
  type EntropicAgentScore,
  type EntropyReport,
  RunSummary,
  type ScoreOptions,
  type SummaryOptions,
  type Warning,
} from "@eea/core";
import { invalidOption } from "@eea/core/internal/errors";
import { addParsedRun, lazyReport, toScore, withPlainGroups } from "@eea/core/internal/summary";
import * as z from "zod";
import type { Source } from "../../bytes/sources";
import { createRunInput } from "../../runs/open-runs";
import { checkOptions, type ReadOptions, textList } from "../../runs/options";
import { needsText, prepare } from "../../runs/settings";
import { checkAssertions, parseAssertion } from "./assertions";
import { summarizeOnWorkers, type Workers } from "./summarize-on-workers";
import { threadsFor } from "./threads";

export interface EvaluateFilesOptions extends ReadOptions, SummaryOptions {
  score?: EntropicAgentScore | ScoreOptions;
  /**
   * Gates on the report's figures, such as `"success_rate>=0.4"`. The report then has `assertions`
   * and `failedGates`. A figure that is unknown or was not measured is an error.
   */
  assert?: string | readonly string[];
  /** How many threads read. By default one for each 16 MiB of input, up to one a core. */
  jobs?: number;
}

/** A report, and its runs for a page. They are read again only if they are iterated. */
export interface Evaluation {
  report: EntropyReport;
  runs: AsyncIterable<AgentRun>;
}

/**
 * The report on all runs in files, folders and globs. It streams them, on several threads if there
 * are many, and the report is the same for any number of threads.
 *
 * @example
 * const report = await evaluateFiles(["logs/"], { by: "agent", assert: "success_rate>=0.4" });
 */
export async function evaluateFiles(
  paths: string | readonly string[],
  options: EvaluateFilesOptions = {},
): Promise<EntropyReport> {
  return withPlainGroups((await evaluateWith(paths, options)).report);
}

/**
 * `evaluateFiles` for a command.
 *
 * @param how.onRun Is given each run, in order. One thread then reads, which is sooner done than a
 * second pass after several.
 * @param how.chooseWorkers Chooses where the files are read, in place of threads.
 */
export async function evaluateWith(
  paths: string | readonly string[],
  options: EvaluateFilesOptions,
  how: { onRun?(run: AgentRun): void; chooseWorkers?(sources: Source[]): Workers } = {},
): Promise<Evaluation> {
  const shape = {
    by: z.unknown().optional(),
    score: z.unknown().optional(),
    assert: textList(),
    jobs: z.int().min(1).max(256).optional(),
  };
  const { assert = [], jobs } = checkOptions(options, shape, "evaluateFiles options");
  const assertions = assert.map(parseAssertion);
  const score = toScore(options.score);
  const { by, onProgress } = options;
  const { onRun, chooseWorkers } = how;
  const summary = new RunSummary({ by });
  const input = await prepare(paths, options);
  input.settings.withoutText = !how.onRun && !needsText(input.settings, by);

  const warnings: Warning[] = [];
  const onWarning = (warning: Warning): void => {
    warnings.push(warning);
    options.onWarning?.(warning);
  };
  const runs = createRunInput(input, { onProgress, onWarning }, { inAnyOrder: !onRun });
  // The traces of a session may lie anywhere in the input, so one thread reads it all.
  const joinsSessions = input.settings.sessionKey !== undefined;
  if (joinsSessions && chooseWorkers)
    throw invalidOption("Sessions can't be joined on a queue. Read them without one.");
  const workers =
    chooseWorkers?.(input.sources) ?? threadsFor(input.sources, onRun || joinsSessions ? 1 : jobs);
  const add = (run: AgentRun): void => {
    addParsedRun(summary, run);
    onRun?.(run);
  };
  await runs.readInto(
    add,
    workers && summarizeOnWorkers(input.sources, { ...input.settings, by }, workers, summary),
  );

  const report = await lazyReport(summary, score);
  report.warnings.unshift(...warnings);
  return { report: checkAssertions(report, assertions), runs: runs.again() };
}
