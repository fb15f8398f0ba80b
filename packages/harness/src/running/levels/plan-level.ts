import type { TaskSize, Warning } from "@eea/core";
import { digestJson } from "@eea/runtime";
import type { LevelOutcome, LevelSpec } from "../../tasks/levels/all-levels";
import { recoverOutcome } from "../../tasks/levels/first-task-set";
import type { Level } from "../../tasks/levels/level";
import { FROM_NEWS } from "../../tasks/quiz/generate-quiz";
import { hasChangedSince, TASK_SET } from "../../tasks/task-set";
import type { Job } from "../suite";
import type { Run } from "../with-run";

export interface LevelPlan extends Level {
  taskSet: number;
  jobs: Job<LevelSpec>[];
  /** As in `L1/blank-7@42+t2+v3`. It names all that chooses the task, since `compare` pairs by it. */
  taskId(trial: LevelOutcome, unitId: string): string;
  /** Present if the level starts again. */
  warning?: Warning;
}

/**
 * The jobs of one level. In a run that an earlier release began, a level whose tasks have changed
 * since keeps its scores if all its trials are finished, and otherwise starts again on the new tasks.
 */
export function planLevel(
  level: Level,
  { seed, size, trials }: { seed: number; size: TaskSize; trials: number },
  { taskSet: begunOn = 1, articles, store, executor }: Run,
): LevelPlan {
  const { id } = level;
  const newsId = digestJson(articles).slice(0, 8);
  const isFromNews = articles !== undefined && id in FROM_NEWS;
  // A run that an earlier release began keeps the agent that it had.
  const suitsReader = begunOn > 2 && level.testsMemory && !isFromNews;
  const planOn = (taskSet: number): LevelPlan => ({
    ...level,
    taskSet,
    jobs: Array.from({ length: trials }, (_, index) => ({
      name: `${id}-trial-${index + 1}${taskSet === begunOn ? "" : `-v${taskSet}`}`,
      level: id,
      seed: [`${seed}/${id}`, drawName(index + 1, taskSet)].filter(Boolean).join("/"),
      spec: { level: id, trial: index + 1, size, articles },
      suitsReader,
    })),
    taskId: ({ source, trial }, unitId) =>
      [
        `${id}/${unitId}@${seed}`,
        drawName(trial, taskSet),
        source === "news" ? newsId : level.testsMemory && size !== "small" && size,
        taskSet > 1 && `v${taskSet}`,
      ]
        .filter(Boolean)
        .join("+"),
  });
  const plan = planOn(begunOn);
  if (!store || isFromNews || !hasChangedSince(begunOn, id)) return plan;

  const unrecorded = plan.jobs.filter(({ name }) => store.outcome(name) === undefined);
  const recovered = unrecorded.map(({ name }) => recoverOutcome(id, store.steps(name)));
  if ((begunOn === 1 || unrecorded.length === 0) && recovered.every(Boolean)) {
    const { name: agentName, isolation, judge: judgeModel } = executor.settings;
    for (const [index, { name, spec }] of unrecorded.entries()) {
      const ran = { level: id, trial: spec.trial, agentName, isolation, judgeModel };
      store.finish(name, { ...recovered[index], ...ran });
    }
    return plan;
  }
  // A release in between may have started it again already, and finished it.
  const restartedOn =
    Array.from({ length: TASK_SET - begunOn }, (_, index) => begunOn + 1 + index).find((taskSet) =>
      planOn(taskSet).jobs.every(({ name }) => store.outcome(name) !== undefined),
    ) ?? TASK_SET;
  const message = `${id} was unfinished, and its tasks have changed since this run began. It started again on task set ${restartedOn}, so its score is not comparable with those of task set ${begunOn}.`;
  return { ...planOn(restartedOn), warning: { code: "tasks_changed", message } };
}

/** From task set 3 on, each further trial draws its own tasks, so that none gives away another's answers. */
function drawName(trial: number, taskSet: number): string | undefined {
  return trial > 1 && taskSet > 2 ? `t${trial}` : undefined;
}
