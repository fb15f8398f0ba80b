import { withPrerequisites } from "./catalog";
import type { RoadmapTask } from "./tasks";

/** A right plan: every needed topic in order, an hour a session, spread evenly over the weeks. */
export function goodPlan(task: RoadmapTask): object {
  const sessions = withPrerequisites(task.goals).flatMap(({ id, hours, resources }) =>
    Array.from({ length: hours }, () => ({ topic: id, hours: 1, resource: resources[0] })),
  );
  const perWeek = Math.ceil(sessions.length / task.weeks);
  const weeks = Array.from({ length: task.weeks }, (_, index) => ({
    week: index + 1,
    sessions: sessions.slice(index * perWeek, (index + 1) * perWeek),
  }));
  return { weeks };
}
