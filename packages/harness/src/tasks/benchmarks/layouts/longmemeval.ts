import * as z from "zod";
import { isoTime, type Layout, textOrNumber, turnKey } from "../conversation";

const instance = z
  .object({
    question_id: textOrNumber,
    question_type: z.string(),
    question: z.string(),
    answer: textOrNumber,
    question_date: z.string().transform(isoTime).optional(),
    haystack_session_ids: z.array(z.string()),
    haystack_dates: z.array(z.string().transform(isoTime)),
    haystack_sessions: z.array(
      z.array(
        z.object({ role: z.string(), content: z.string(), has_answer: z.boolean().nullish() }),
      ),
    ),
    answer_session_ids: z.array(z.string()),
  })
  .refine(
    ({ haystack_sessions: { length }, haystack_dates, haystack_session_ids }) =>
      haystack_dates.length === length && haystack_session_ids.length === length,
    "expected one id and one date for each of haystack_sessions",
  );

/** LongMemEval (Wu and others, 2024): one question on a user's many sessions with an assistant. */
export const longMemEval: Layout<z.output<typeof instance>> = {
  benchmark: "longmemeval",
  keys: ["haystack_sessions"],
  schema: instance,
  read(given) {
    // Many haystacks are out of order, and a later session may replace what an earlier one said.
    const sessions = given.haystack_sessions
      .map((turns, index) => ({
        turns,
        id: given.haystack_session_ids[index],
        date: given.haystack_dates[index] as string,
      }))
      .sort((a, b) => a.date.localeCompare(b.date, "en"));
    const hasAnswer = !given.question_id.endsWith("_abs");
    const question = {
      id: given.question_id,
      question: given.question,
      answer: hasAnswer ? given.answer : null,
      category: hasAnswer ? given.question_type : "abstention",
      date: given.question_date,
      evidence: sessions.flatMap(({ turns }, index) =>
        turns.flatMap(({ has_answer }, turn) => (has_answer ? turnKey(index, turn) : [])),
      ),
      evidenceSessions: [...new Set(given.answer_session_ids)].map((wanted) =>
        sessions.flatMap(({ id }, index) => (id === wanted ? index + 1 : [])),
      ),
    };
    return {
      sessions: sessions.map(({ date, turns }) => ({
        date,
        turns: turns.map(({ role, content }) => ({ speaker: role, text: content })),
      })),
      questions: [question],
    };
  },
};
