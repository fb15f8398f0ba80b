import type { BenchmarkTask } from "@eea/core";

export interface RoadmapTask extends BenchmarkTask {
  id: string;
  prompt: string;
  goals: string[];
  weeks: number;
  hoursPerWeek: number;
}

export const INSTRUCTIONS = `You write study plans from a course catalog, which your tools show.
Cover the learner's goals and every topic that they build on. Give each topic at least its hours,
and finish its prerequisites before you begin it. A topic may be split over sessions. Use every
week, and keep to the weekly hours. Name only resources that the catalog has for the topic.
Reply with JSON alone, with the sessions in the order of study:
{"weeks": [{"week": 1, "sessions": [{"topic": "ID", "hours": 2, "resource": "TITLE"}]}]}`;

export const TASKS: readonly RoadmapTask[] = [
  task("data", ["regression", "charts"], 4, 7),
  task("web", ["dom", "web-apis"], 3, 8),
  task("databases", ["indexes"], 4, 4),
];

function task(subject: string, goals: string[], weeks: number, hoursPerWeek: number): RoadmapTask {
  const prompt = `I am new to the subject "${subject}", and want to learn ${goals.join(" and ")}. I have ${weeks} weeks, and ${hoursPerWeek} hours a week.`;
  return { id: `roadmap-${subject}`, prompt, goals, weeks, hoursPerWeek };
}
