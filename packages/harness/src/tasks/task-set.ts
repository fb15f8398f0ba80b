import type { LevelId } from "@eea/core";

/**
 * The version of the tasks and their grading. Scores of different versions are not comparable.
 * Raise it when a seed starts to give other tasks, and list the levels that changed below.
 */
export const TASK_SET = 3;

/** The version in which each level's generated tasks last changed. Those built from news never have. */
const CHANGED_IN: Partial<Record<LevelId, number>> = {
  L1: 3,
  L2: 3,
  L3: 3,
  L4: 2,
  L5: 3,
  L6: 3,
  L8: 3,
  L10: 3,
  L11: 3,
};

export function hasChangedSince(taskSet: number, level: LevelId): boolean {
  return (CHANGED_IN[level] ?? 1) > taskSet;
}
