import { existsSync, readFileSync, statSync } from "node:fs";
import type { HarnessResult, LevelId, Warning } from "@eea/core";
import { parseWith } from "@eea/core/internal/errors";
import { onDisk } from "@eea/runtime";
import { agentOf } from "../../agents/process/agent-of";
import { contentId } from "../../agents/protocol/content-id";
import { levelSuite, type TrialOutcome } from "../../tasks/levels/level-suite";
import { selectLevels } from "../../tasks/levels/select-levels";
import { collectNews } from "../../tasks/news/collect-news";
import type { NewsArticle } from "../../tasks/news/news-article";
import { TASK_SET } from "../../tasks/task-set";
import { withRunner } from "../runner";
import { toRuns } from "../to-runs";
import { type HarnessOptions, harnessOptions } from "./harness-options";
import { planTrials } from "./plan-trials";
import { summarize } from "./summarize";

interface Start {
  /** Absent in a journal of release 0.1.0. */
  taskSet?: number;
  articles?: NewsArticle[];
  warnings: Warning[];
}

/**
 * Tests an agent on the levels: collect, quiz, learn, test, grade and report. Learning and testing
 * happen in different processes, so only the memory backend carries knowledge across.
 */
export async function runHarness(options: HarnessOptions = {}): Promise<HarnessResult> {
  const parsed = parseWith(harnessOptions, options, "runHarness options");
  const { news, seed, size, trials, judge, contextBudget, minScore } = parsed;
  const agent = agentOf(options.agent);
  const levels = selectLevels(parsed.levels);
  const settings = {
    levels: levels.map(({ id }) => id).join(),
    news: news.map(fingerprint),
    seed,
    trials,
    // Release 0.1.0 had only the small size, and its journals name none.
    size: size === "small" ? undefined : size,
  };
  const start = async (signal: AbortSignal): Promise<Start> => ({
    taskSet: TASK_SET,
    ...(news.length > 0 ? await collectNews(news, { signal }) : { warnings: [] }),
  });

  return withRunner({ ...parsed, agent, settings, inputs: news, start }, async (runner) => {
    const { timestamp, articles, taskSet = 1 } = runner.beginning;
    const { journal, wasComplete } = runner.folder ?? {};
    const plans = levels.map(({ id }) =>
      planTrials(id, {
        seed,
        size,
        trials,
        articles,
        taskSet,
        journal,
        agent,
        judgeModel: judge?.id,
      }),
    );
    const jobs = plans.flatMap((plan) => plan.jobs);
    const outcomes = await runner.run(levelSuite, jobs, (progress, { level }) =>
      options.onProgress?.({ level, ...progress, total: jobs.length }),
    );

    const taskSetOf = (id: LevelId): number =>
      plans.find(({ level }) => level === id)?.taskSet ?? taskSet;
    const isSized = (id: LevelId): boolean =>
      levels.some((level) => level.id === id && level.testsMemory);
    const newsId = contentId(articles).slice(0, 8);
    // As in `L1/blank-7@42+v2`. It names all that chooses the task, since `compare` pairs by it.
    const taskIdOf = ({ level, source }: TrialOutcome, id: string): string =>
      [
        `${level}/${id}@${seed}`,
        source === "news" ? newsId : isSized(level) && settings.size,
        taskSetOf(level) > 1 && `v${taskSetOf(level)}`,
      ]
        .filter(Boolean)
        .join("+");
    const restarts = plans.flatMap(({ warning }) => warning ?? []);
    const warnings = [...runner.beginning.warnings, ...restarts];
    const result = summarize(
      levels.map((level) => ({ ...level, taskSet: taskSetOf(level.id) })),
      outcomes,
      {
        timestamp,
        seed,
        trials,
        memory: agent.memory.name,
        taskSet,
        size,
        contextBudget,
        minScore,
        warnings,
      },
      taskIdOf,
    );
    // The files that an earlier release finished have probes, which its journal can't give back.
    if (wasComplete && taskSet < TASK_SET && restarts.length === 0) return result;
    const runs = outcomes.flatMap((outcome) => {
      const { level, trial } = outcome;
      const metadata = { level, task_set: taskSetOf(level) };
      return toRuns(outcome, { taskId: (id) => taskIdOf(outcome, id), trial, metadata });
    });
    return runner.write(result, runs);
  });
}

/** A file is identified by its content. A URL, whose content changes, is identified by its address. */
function fingerprint(source: string): string {
  const isFile = existsSync(source) && statSync(source).isFile();
  return contentId(isFile ? onDisk(source, () => readFileSync(source, "latin1")) : source);
}
