import type { Usage } from "@eea/core";
import { parseWith, toMessage } from "@eea/core/internal/errors";
import { decodeJsonText, isObject, type JsonObject } from "@eea/core/internal/json";
import { readUsage } from "@eea/core/internal/record";
import * as z from "zod";
import { LIMITS } from "./limits";
import type { ActReply, AnswerReply, MemoryItem, ReflectReply } from "./messages";

/** Checks what an agent sent. What is wrong with it goes to `fail`, since it is not the user's mistake. */
export function parseOr<Value>(
  schema: z.ZodType<Value>,
  sent: unknown,
  subject: string,
  fail: (problem: string) => never,
): Value {
  try {
    return parseWith(schema, sent, subject);
  } catch (error) {
    return fail(toMessage(error));
  }
}

/** An optional field, which many languages spell as `null`. */
export function optional<Value>(schema: z.ZodType<Value>): z.ZodType<Value | undefined> {
  return schema.nullish().transform((value) => value ?? undefined);
}

/** Unlike `z.record`, this keeps a `__proto__` key. */
const jsonObject = z.custom<JsonObject>(isObject, "expected an object");

export const answerReply: z.ZodType<AnswerReply> = z.object(
  {
    answer: z.custom((value) => value !== undefined, "expected a value, or null to abstain"),
    confidence: optional(z.number().min(0).max(1)),
  },
  'expected {"answer": VALUE}',
);

export const doneReply: z.ZodType<ActReply> = z.object({ done: z.literal(true) });

export const toolReply: z.ZodType<ActReply> = z.object(
  {
    tool: z.string().min(1).max(200),
    // Model providers give arguments as JSON text, and agents pass them on.
    args: z.preprocess((args) => decodeJsonText(args ?? {}), jsonObject),
  },
  'expected {"tool": NAME, "args": {…}} or {"done": true}',
);

/** The tokens that a reply reports. They affect no score, so a `usage` of another shape is ignored. */
export function readReplyUsage(reply: unknown): Usage | undefined {
  try {
    return isObject(reply) ? readUsage(reply.usage, "usage") : undefined;
  } catch {
    return undefined;
  }
}

export const reflectReply: z.ZodType<ReflectReply> = z.object(
  { strategy: z.string() },
  'expected {"strategy": TEXT}',
);

const key = z.string().min(1);
const limit = (fallback: number): z.ZodType<number> =>
  optional(z.int().min(1)).transform((asked) => Math.min(asked ?? fallback, LIMITS.pageItems));

export const memoryItem: z.ZodType<MemoryItem> = z.object({
  key,
  content: z.string(),
  kind: optional(z.enum(["semantic", "episodic", "procedural"])),
  metadata: optional(jsonObject),
});
export const keyParams = z.object({ key });
export const searchParams = z.object({ query: z.string(), limit: limit(10) });
export const listParams = z.object({ cursor: optional(z.string()), limit: limit(100) });
