import type { RunRecord } from "@eea/core";
import { InputError } from "@eea/core/internal/errors";
import { isObject, type JsonObject, valueAt } from "@eea/core/internal/json";
import { readAmount, readLabel, readObject, totalUsage } from "@eea/core/internal/record";
import { readTokenUsage } from "@eea/recorder";
import { readObjects, requireObject } from "../../bytes/json/fields";
import { messageIn } from "../messages/read-result";
import type { FileFormat } from "../trace-format";
import { readConversation } from "./inspect-conversation";

/** The numbers that Inspect's own metrics give to the words of a score. */
const SCORE_WORDS: Readonly<Record<string, number>> = {
  C: 1,
  P: 0.5,
  I: 0,
  N: 0,
  yes: 1,
  no: 0,
  true: 1,
  false: 0,
};

/** A JSON log of Inspect, `{eval, samples}`, or a bare sample. One epoch of a sample is one run. */
export const inspect: FileFormat = {
  name: "inspect",
  unit: "file",
  lists: { samples: isLog },
  detect: (value, { list }) => list === "samples" || isLog(value) || isSample(value),
  open: (emit) => ({
    add({ value, envelope }) {
      const document = requireObject(value);
      const add = (sample: JsonObject, log?: JsonObject): void =>
        emit(readSample(sample, log), sample);
      if (envelope || isSample(document)) return add(document, envelope);
      if (document.samples == null) {
        throw new InputError(
          "no_runs",
          "this Inspect log has no samples. It is a header, or was written without them",
        );
      }
      readObjects(document.samples, "samples", (sample) => add(sample, document));
    },
  }),
};

function isLog(value: JsonObject): boolean {
  return isObject(value.eval) && "task" in value.eval && "model" in value.eval;
}

function isSample(value: JsonObject): boolean {
  return "epoch" in value && "messages" in value && "target" in value;
}

function readSample(sample: JsonObject, log: JsonObject | undefined): RunRecord {
  const run = readConversation(sample).toRun({ marksFailures: true });
  const id = readLabel(sample.id, "id");
  // Samples are numbered from 1 in every task, so the id alone would make trials of different tasks.
  const task = valueAt(log, "eval.task");
  const scores = Object.entries(
    readObject(sample.scores, "scores") ?? (sample.score ? { score: sample.score } : {}),
  );
  const values = scores.map(([name, score]) => [name, valueAt(score, "value") ?? null] as const);
  const reward = scoreToNumber(values[0]?.[1]);
  const numbers = values
    .map(([name, it]) => [name, scoreToNumber(it)])
    .filter(([, it]) => it !== undefined);
  const models = Object.values(readObject(sample.model_usage, "model_usage") ?? {});
  const costs = models.flatMap((it) => readAmount(valueAt(it, "total_cost"), "total_cost") ?? []);
  const seconds = readAmount(sample.total_time, "total_time");
  return {
    ...run,
    taskId: task === undefined || id === undefined ? id : `${task}/${id}`,
    runId: sample.uuid,
    trial: sample.epoch,
    agent: valueAt(log, "eval.model"),
    reward,
    success: reward !== undefined && reward >= 0 && reward <= 1 ? reward === 1 : undefined,
    usage: totalUsage(models.map((it) => ({ usage: readTokenUsage(it) }))) ?? run.usage,
    cost: costs.length > 0 ? costs.reduce((sum, cost) => sum + cost) : undefined,
    latencyMs: seconds && Math.round(seconds * 1000),
    input: typeof sample.input === "string" ? sample.input : run.input,
    output: valueAt(sample, "output.completion") || run.output,
    metadata: sample.metadata,
    scores: values.length > 0 ? Object.fromEntries(values) : undefined,
    metricScores: numbers.length > 0 ? Object.fromEntries(numbers) : undefined,
    error: describeStop(sample),
  };
}

function describeStop({ error, limit }: JsonObject): string | undefined {
  if (error != null) return messageIn(error) ?? "failed";
  return limit == null ? undefined : `Reached the ${valueAt(limit, "type") ?? limit} limit.`;
}

/** A score that is a list, an object or other text has no one number, and leaves success unknown. */
function scoreToNumber(value: unknown): number | undefined {
  if (typeof value === "object" || value === undefined || value === "") return undefined;
  const word = String(value).length > 1 ? String(value).toLowerCase() : String(value);
  const number = Object.hasOwn(SCORE_WORDS, word) ? SCORE_WORDS[word] : Number(value);
  return Number.isFinite(number) ? number : undefined;
}
