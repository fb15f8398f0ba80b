import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { parseWith } from "@eea/core/internal/errors";
import { isObject } from "@eea/core/internal/json";
import { readJsonValues } from "@eea/traces/internal";
import * as z from "zod";
import { type Conversation, invalidBenchmark, type Layout } from "./conversation";
import { customLayout } from "./layouts/custom";
import { locomo } from "./layouts/locomo";
import { longMemEval } from "./layouts/longmemeval";

const LAYOUTS: readonly Layout[] = [locomo, longMemEval, customLayout];

/** The conversations of a file, one at a time, since the file may not fit in memory. */
export async function* readBenchmark(path: string): AsyncGenerator<Conversation> {
  let first: Layout | undefined;
  let count = 0;
  for await (const { value, line } of readJsonValues(path)) {
    const place = `${path}, line ${line}, conversation ${++count}`;
    const layout = isObject(value) && LAYOUTS.find(({ keys }) => keys.every((key) => key in value));
    if (!layout) {
      throw invalidBenchmark(
        `${place}: expected LoCoMo, LongMemEval, or an object with "sessions" and "questions".`,
      );
    }
    first ??= layout;
    if (layout !== first)
      throw invalidBenchmark(
        `${place}: its layout differs from the first one's. Run each benchmark by itself.`,
      );
    const given = parseWith(layout.schema, value, place, "invalid_benchmark");
    yield { benchmark: layout.benchmark, ...layout.read(given, place) };
  }
}

export interface Survey {
  path: string;
  benchmark: Conversation["benchmark"];
  conversations: number;
  questions: Conversation["questions"];
  /** Of the content, however the file is formatted or compressed. */
  digest: string;
}

/** Reads the whole file once, so that a mistake in it is found before any work is paid for. */
export async function surveyBenchmark(path: string, signal?: AbortSignal): Promise<Survey> {
  const stats = statSync(parseWith(z.string(), path, "The benchmark's path"), {
    throwIfNoEntry: false,
  });
  if (path === "-" || stats?.isFIFO())
    throw invalidBenchmark(
      "A benchmark is read twice, so it can't come from a pipe. Save it to a file.",
    );
  const hash = createHash("sha256");
  const questions: Survey["questions"] = [];
  let [conversations, benchmark] = [0, "custom" as Survey["benchmark"]];
  for await (const conversation of readBenchmark(path)) {
    signal?.throwIfAborted();
    hash.update(JSON.stringify(conversation));
    for (const question of conversation.questions) questions.push(question);
    benchmark = conversation.benchmark;
    conversations++;
  }
  if (questions.length === 0) throw invalidBenchmark(`${path} has no questions.`);
  return { path, benchmark, conversations, questions, digest: hash.digest("hex").slice(0, 16) };
}
