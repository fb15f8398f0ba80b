import { existsSync, readFileSync, statSync } from "node:fs";
import type { AgentRun, HarnessResult, TaskSize } from "@eea/core";
import { parseWith } from "@eea/core/internal/errors";
import { digestJson, onDisk } from "@eea/runtime";
import * as z from "zod";
import { type LevelOutcome, levelSuite, selectLevels } from "../../tasks/levels/all-levels";
import { collectNews } from "../../tasks/news/collect-news";
import { TASK_SET } from "../../tasks/task-set";
import { sizeSchema } from "../../tasks/world/world";
import { type ScoredRunOptions, scoredRunOptions } from "../run-options";
import { toRuns } from "../to-runs";
import { type Run, withRun } from "../with-run";
import { planLevel } from "./plan-level";
import { summarize, type TestedLevel } from "./summarize";

export interface HarnessOptions extends ScoredRunOptions {
  /** Files or URLs of articles, from which L1 to L4 are then built. */
  news?: string | readonly string[];
  /** As in `"L1-L5,L10"` or `["L1", "L10"]`. The default is all twelve. */
  levels?: string | readonly string[];
  /** The default is 1. */
  seed?: number;
  /** The generated memory levels have about ten times as much text at each step. The default is `small`. */
  size?: TaskSize;
  /** How many times each level is set, each time with other tasks. The default is 1. */
  trials?: number;
}

const list = z.union([z.string(), z.array(z.string())]);
const harnessOptions = scoredRunOptions.extend({
  news: list.default([]).transform((sources) => [sources].flat()),
  levels: list.optional(),
  seed: z.int().default(1),
  size: sizeSchema,
  trials: z.int().min(1).max(1000).default(1),
});

/**
 * Tests an agent on the levels: collect, quiz, learn, test, grade and report. Learning and testing
 * happen in different processes, so only the memory backend carries knowledge across.
 */
export async function runHarness(given: HarnessOptions = {}): Promise<HarnessResult> {
  const options = parseWith(harnessOptions, given, "runHarness options");
  const { news, seed, size, trials, contextBudget, minScore } = options;
  const levels = selectLevels(options.levels);
  const settings = {
    levels: levels.map(({ id }) => id).join(),
    news: news.map(fingerprint),
    seed,
    trials,
    // Release 0.1.0 had only the small size, and its journals name none.
    size: size === "small" ? undefined : size,
  };

  const begin = async (signal: AbortSignal): Promise<Partial<Run>> =>
    news.length > 0 ? collectNews(news, { signal }) : {};

  const plan = { suite: levelSuite, settings, inputs: news, begin };
  return withRun(plan, options, async (run, runJobs) => {
    const { taskSet = 1, store } = run;
    const plans = levels.map((level) => planLevel(level, { seed, size, trials }, run));
    const jobs = plans.flatMap((level) => level.jobs);
    const { outcomes, facts } = await runJobs(jobs, jobs.length);

    const tested = plans.map((level) => ({
      ...level,
      trials: withholdLeakedScores(outcomes.filter((outcome) => outcome.level === level.id)),
    }));
    const restarts = plans.flatMap(({ warning }) => warning ?? []);
    const warnings = [...(run.warnings ?? []), ...restarts, ...facts.warnings];
    const described = { seed, trials, taskSet, size, contextBudget, minScore, warnings };
    const report = summarize(tested, { ...facts, ...described });
    // The files that an earlier release finished have probes, which its journal can't give back.
    if (store?.wasComplete && taskSet < TASK_SET && !restarts.length) return report;
    await store?.write(report, listRuns(tested, report));
    return report;
  });
}

/**
 * A level's trials, with no score if knowledge leaked in any of them. Their units are then written
 * as runs without `success`, so that no report or comparison counts them.
 */
function withholdLeakedScores(trials: readonly LevelOutcome[]): readonly LevelOutcome[] {
  const leak = trials.find((trial) => trial.leak)?.leak;
  if (leak === undefined) return trials;
  return trials.map(({ units, unscored = [], familyScores, forgettingCurve, ...rest }) => ({
    ...rest,
    units: [],
    unscored: [...units, ...unscored],
    reason: leak,
    leak,
  }));
}

function listRuns(levels: readonly TestedLevel[], { memory, warnings }: HarnessResult): AgentRun[] {
  const isUnused = warnings.some(({ code }) => code === "memory_unused");
  return levels.flatMap(({ id, taskSet, taskId, trials }) =>
    trials.flatMap((outcome) =>
      toRuns(outcome, (unit) => taskId(outcome, unit.id), {
        level: id,
        task_set: taskSet,
        level_score: outcome.score,
        level_note: outcome.leak ?? outcome.note,
        memory,
        memory_unused: isUnused || undefined,
      }),
    ),
  );
}

/** A file is identified by its content. A URL, whose content changes, is identified by its address. */
function fingerprint(source: string): string {
  const isFile = existsSync(source) && statSync(source).isFile();
  return digestJson(isFile ? onDisk(source, () => readFileSync(source, "latin1")) : source);
}
