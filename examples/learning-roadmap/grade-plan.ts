import * as z from "zod";
import { findTopic, withPrerequisites } from "./catalog";
import type { RoadmapTask } from "./tasks";

const sessionSchema = z.object({
  topic: z.string(),
  hours: z.number().positive(),
  resource: z.string(),
});
const planSchema = z.object({
  weeks: z.array(z.object({ week: z.int(), sessions: z.array(sessionSchema).min(1) })).min(1),
});

type Session = z.infer<typeof sessionSchema>;

export interface Grade {
  /** Whether every check passed. */
  success: boolean;
  /** The share of checks that passed, or 0 for a reply that is no plan. */
  reward: number;
  failedChecks: string[];
}

/** Hours such as 0.1 don't add up exactly. */
const SLACK = 1e-9;

/** Grades a reply against the catalog and the learner's limits. No model is involved. */
export function gradePlan(reply: unknown, task: RoadmapTask): Grade {
  const weeks = readPlan(String(reply))?.weeks;
  if (weeks === undefined) return { success: false, reward: 0, failedChecks: ["format"] };

  const sessions = weeks.flatMap((week) => week.sessions);
  const checks = Object.entries({
    weeks: weeks.length === task.weeks && weeks.every(({ week }, index) => week === index + 1),
    workload: weeks.every((week) => sumHours(week.sessions) <= task.hoursPerWeek + SLACK),
    coverage: withPrerequisites(task.goals).every(({ id }) => isLearned(id, sessions)),
    order: sessions.every(({ topic }, index) =>
      (findTopic(topic)?.prerequisites ?? []).every((id) =>
        isLearned(id, sessions.slice(0, index)),
      ),
    ),
    resources: sessions.every(({ topic, resource }) =>
      findTopic(topic)?.resources.includes(resource),
    ),
  });
  const failedChecks = checks.filter(([, passed]) => !passed).map(([name]) => name);
  const reward = (checks.length - failedChecks.length) / checks.length;
  return { success: failedChecks.length === 0, reward, failedChecks };
}

/** Models often put a code fence or a sentence around their JSON. */
function readPlan(reply: string): z.infer<typeof planSchema> | undefined {
  try {
    return planSchema.parse(
      JSON.parse(reply.slice(reply.indexOf("{"), reply.lastIndexOf("}") + 1)),
    );
  } catch {
    return undefined;
  }
}

function isLearned(id: string, sessions: readonly Session[]): boolean {
  const hours = sumHours(sessions.filter(({ topic }) => topic === id));
  return hours + SLACK >= (findTopic(id)?.hours ?? 0);
}

function sumHours(sessions: readonly Session[]): number {
  return sessions.reduce((sum, { hours }) => sum + hours, 0);
}
