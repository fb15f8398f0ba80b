import { existsSync, readFileSync, statSync } from "node:fs";
import type { HarnessResult, TaskSize } from "@eea/core";
import { parseWith } from "@eea/core/internal/errors";
import { digestJson, onDisk } from "@eea/runtime";
import * as z from "zod";
import { type LevelJobFindings, type LevelSpec, levelSuite } from "../../tasks/levels/level-suite";
import { selectLevels } from "../../tasks/levels/select-levels";
import { collectNews } from "../../tasks/news/collect-news";
import { TASK_SET } from "../../tasks/task-set";
import { sizeSchema } from "../../tasks/world/size";
import { type ScoredRunOptions, scoredRunOptions } from "../run-options";
import { type Run, runPlan, type Schedule } from "../run-plan";
import { toRuns } from "../to-runs";
import { planLevel } from "./plan-level";
import { summarize } from "./summarize";
import { withholdLeakedScores } from "./withhold-scores";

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

  function schedule(run: Run): Schedule<LevelSpec, LevelJobFindings, HarnessResult> {
    const { taskSet = 1 } = run;
    const plans = levels.map((level) => planLevel(level, { seed, size, trials }, run));
    const restarts = plans.flatMap(({ warning }) => warning ?? []);
    const warnings = [...(run.warnings ?? []), ...restarts];
    const jobs = plans.flatMap((plan) => plan.jobs);
    return {
      jobs,
      total: jobs.length,
      summarize(outcomes, facts) {
        const tested = plans.map((plan) => ({
          ...plan,
          trials: withholdLeakedScores(outcomes.filter(({ level }) => level === plan.id)),
        }));
        const described = { seed, trials, taskSet, size, contextBudget, minScore, warnings };
        const report = summarize(tested, { ...facts, ...described });
        // The files that an earlier release finished have probes, which its journal can't give back.
        if (run.store?.wasComplete && taskSet < TASK_SET && !restarts.length) return { report };
        const isUnused = report.warnings.some(({ code }) => code === "memory_unused");
        const memory = { memory: facts.memory, memory_unused: isUnused || undefined };
        const runs = tested.flatMap(({ id, taskSet, taskId, trials }) =>
          trials.flatMap((outcome) =>
            toRuns(outcome, {
              taskId: (unit) => taskId(outcome, unit),
              trial: outcome.trial,
              metadata: {
                level: id,
                task_set: taskSet,
                level_score: outcome.score,
                level_note: outcome.leak ?? outcome.note,
                ...memory,
              },
            }),
          ),
        );
        return { report, runs };
      },
    };
  }

  const begin = async (signal: AbortSignal): Promise<Partial<Run>> =>
    news.length > 0 ? collectNews(news, { signal }) : {};
  return runPlan({ suite: levelSuite, settings, inputs: news, begin, schedule }, options);
}

/** A file is identified by its content. A URL, whose content changes, is identified by its address. */
function fingerprint(source: string): string {
  const isFile = existsSync(source) && statSync(source).isFile();
  return digestJson(isFile ? onDisk(source, () => readFileSync(source, "latin1")) : source);
}
