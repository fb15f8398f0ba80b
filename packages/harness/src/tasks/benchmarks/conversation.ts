import { InputError } from "@eea/core/internal/errors";
import * as z from "zod";
import type { Task } from "../../running/context/unit";

const turn = z.object({
  speaker: z.string(),
  text: z.string(),
  /** Describes a picture that came with the turn. */
  caption: z.string().optional(),
});

const question = z.object({
  /** Unique in the file. */
  id: z.string(),
  question: z.string(),
  /** `null` if the right reply is to abstain. Absent in a file that is only for retrieval. */
  answer: z.string().nullish(),
  category: z.string(),
  /** When it is asked. */
  date: z.string().optional(),
  /** Keys from `turnKey`. An id of the file's that names no turn is kept, and can't be found. */
  evidence: z.array(z.string()),
  /** For each evidence session, its numbers: a file may hold one session twice. */
  evidenceSessions: z.array(z.array(z.int())).optional(),
});

/**
 * Sessions that share one memory, and the questions on them. Sessions and turns are known only by
 * their place, since a benchmark's own ids may say which ones hold the answer.
 */
export const conversationSchema = z.object({
  benchmark: z.enum(["locomo", "longmemeval", "custom"]),
  sessions: z.array(z.object({ date: z.string().optional(), turns: z.array(turn) })),
  questions: z.array(question),
});

export type Conversation = z.output<typeof conversationSchema>;
export type BenchmarkQuestion = z.output<typeof question>;

/** One way in which a file lays out its conversations. */
export interface Layout<Given = unknown> {
  benchmark: Conversation["benchmark"];
  /** A value that has these keys is taken to be in this layout. */
  keys: readonly string[];
  schema: z.ZodType<Given>;
  /** @param place Where the value is in its file, to open an error's message. */
  read(given: Given, place: string): Omit<Conversation, "benchmark">;
}

export interface PlacedTurn extends z.output<typeof turn> {
  key: string;
  /** From 1. */
  session: number;
  date?: string;
}

export function turnKey(sessionIndex: number, turnIndex: number): string {
  return `${sessionIndex + 1}:${turnIndex + 1}`;
}

export function listTurns({ sessions }: Conversation): PlacedTurn[] {
  return sessions.flatMap(({ date, turns }, index) =>
    turns.map((one, place) => ({ ...one, key: turnKey(index, place), session: index + 1, date })),
  );
}

/** Answers and ids are sometimes numbers. */
export const textOrNumber: z.ZodType<string> = z
  .union([z.string(), z.number()], "expected text or a number")
  .transform(String);

/** As `2023-05-08T13:56`. The benchmarks give no time zone, so none is added. */
export function isoTime(text: string): string {
  const time = Date.parse(`${text} UTC`);
  return Number.isNaN(time) ? text : new Date(time).toISOString().slice(0, 16);
}

/** @param index The question's place in its conversation, from 0. */
export function toTask(
  { id, question, category }: BenchmarkQuestion,
  index: number,
  expected: unknown,
): Task {
  const metadata = { category, question_id: id };
  return { id: `${index + 1}`, kind: "question", question, expected, metadata };
}

export function invalidBenchmark(message: string): InputError {
  return new InputError("invalid_benchmark", message);
}
