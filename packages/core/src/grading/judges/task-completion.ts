import * as z from "zod";
import { JudgeMetric, type JudgeOptions, type JudgePrompt, ratingSchema } from "./judge-metric";

const schema = z.object({
  requirements: z.array(z.object({ requirement: z.string(), ...ratingSchema.shape })).min(1),
});

const prompt: JudgePrompt<z.output<typeof schema>> = {
  name: "task-completion",
  instructions: `You judge whether an AI agent completed a task.

List under "requirements" each separate thing that the task asks for, as a short "requirement", and rate whether the agent got it done. Take the requirements from what the user asked for in all turns, not from what the agent chose to do. A simple task has just one. Don't add requirements of style or politeness that the task doesn't state. A plan, a promise or an apology does not complete anything.`,
  schema,
  points: ({ requirements }) =>
    requirements.map(({ requirement, ...rating }) => ({ name: requirement, weight: 1, ...rating })),
};

/**
 * Was the task done? A model splits the task into requirements and labels each. The score is the
 * share that were met, with half credit for one that was partly met: "book the flight and email
 * me" with only the booking done scores 0.5. A case needs `input` and `actualOutput`.
 */
export class TaskCompletionMetric extends JudgeMetric {
  constructor(options: JudgeOptions = {}) {
    super(prompt, options);
  }
}
