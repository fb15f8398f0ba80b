import { describeValue } from "@eea/core/internal/errors";
import * as z from "zod";
import { optional } from "../../../agents/protocol/schemas";
import { invalidBenchmark, type Layout, textOrNumber, turnKey } from "../conversation";

const custom = z.object({
  id: optional(textOrNumber),
  sessions: z.array(
    z.object({
      date: optional(z.string()),
      turns: z.array(
        z.object({ id: optional(textOrNumber), speaker: z.string(), text: z.string() }),
      ),
    }),
  ),
  questions: z.array(
    z.object({
      id: optional(textOrNumber),
      question: z.string(),
      answer: textOrNumber.nullish(),
      category: optional(textOrNumber),
      date: optional(z.string()),
      evidence: optional(z.array(textOrNumber)),
    }),
  ),
});

/** The user's own sessions and questions. */
export const customLayout: Layout<z.output<typeof custom>> = {
  benchmark: "custom",
  keys: ["sessions", "questions"],
  schema: custom,
  read(given, place) {
    const refuse = (problem: string): never => {
      throw invalidBenchmark(`${place}: ${problem}`);
    };
    const keys = new Map<string, string>();
    const sessions = given.sessions.map(({ date, turns }, index) => ({
      date,
      turns: turns.map(({ id, speaker, text }, turn) => {
        if (id !== undefined && keys.has(id)) refuse(`two turns have the id ${describeValue(id)}.`);
        if (id !== undefined) keys.set(id, turnKey(index, turn));
        return { speaker, text };
      }),
    }));
    const questions = given.questions.map(
      ({ id, category = "all", evidence = [], ...rest }, index) => ({
        ...rest,
        id: [given.id, id ?? index + 1].filter((part) => part !== undefined).join("/"),
        category,
        evidence: [...new Set(evidence)].map(
          (turn) =>
            keys.get(turn) ??
            refuse(
              `questions[${index}] has the evidence ${describeValue(turn)}, which is not the id of any turn.`,
            ),
        ),
      }),
    );
    return { sessions, questions };
  },
};
