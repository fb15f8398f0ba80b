import { isObject, type JsonObject } from "../json/json";
import { totalUsage } from "../run/events";
import { readCount, readObject } from "../run/fields";
import type { Usage } from "../run/types";
import { type CountKind, spellingTree, type UsageKey } from "./usage-spellings";

type TokenCounts = Partial<Record<CountKind, number>>;

const KEYS = /* @__PURE__ */ spellingTree();
/** The steps of an Anthropic response that its own counts leave out. */
const UNCOUNTED_ITERATIONS: ReadonlySet<unknown> = new Set(["compaction", "advisor_message"]);

/**
 * Token counts as any provider or framework reports them. The input includes cached tokens and the
 * output includes reasoning, as OpenAI counts them, so that providers can be compared.
 *
 * A count's name says whether it is inside the input or output, or beside it. Proxies and
 * frameworks break those conventions, so the arithmetic overrules the name: a part can't exceed its
 * whole, and the counts must fit the total, where there is one. What only the total has is reasoning.
 *
 * @example
 * readTokenUsage({ input_tokens: 3, cache_read_input_tokens: 900, output_tokens: 20 });
 * // { inputTokens: 903, outputTokens: 20, cachedInputTokens: 900 }
 */
export function readTokenUsage(given: unknown): Usage | undefined {
  const fields = given == null ? undefined : readObject(given, "usage");
  if (fields === undefined) return undefined;
  const usage = combine(countsIn(fields));
  if (!Array.isArray(fields.iterations)) return usage;
  const others = fields.iterations.filter((it) => UNCOUNTED_ITERATIONS.has(it?.type));
  return totalUsage([{ usage }, ...others.map((it) => ({ usage: readTokenUsage(it) }))]);
}

function countsIn(fields: JsonObject): TokenCounts {
  const counts: TokenCounts = {};
  const ranks: TokenCounts = {};
  const visit = (holder: JsonObject, keys: Map<string, UsageKey>): void => {
    for (const name in holder) {
      const key = keys.get(name);
      const value = holder[name];
      if (key === undefined || value == null) continue;
      if (key.inside && typeof value === "object") {
        // OpenAI Agents lists the details of each request.
        for (const part of Array.isArray(value) ? value : [value])
          if (isObject(part)) visit(part, key.inside);
      } else if (key.count) {
        const { meaning, rank } = key.count;
        const count = countAt(name, value, meaning);
        if (count === undefined || rank > (ranks[meaning] ?? rank)) continue;
        counts[meaning] = count + (rank === ranks[meaning] ? (counts[meaning] ?? 0) : 0);
        ranks[meaning] = rank;
      }
    }
  };
  visit(fields, KEYS);
  return counts;
}

/** A damaged input or output is an error. A detail is not worth refusing a trace for. */
function countAt(name: string, value: unknown, meaning: CountKind): number | undefined {
  if (isCount(value)) return value + 0;
  if (meaning === "input" || meaning === "output") return readCount(value, `usage.${name}`);
  const count = typeof value === "string" && value !== "" ? Number(value) : value;
  return isCount(count) ? count : undefined;
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

function combine(counts: TokenCounts): Usage | undefined {
  const { input = 0, output = 0, toolResultsBeside = 0 } = counts;
  const cached = counts.cacheRead ?? counts.cacheReadBeside;
  const written = counts.cacheWrite ?? counts.cacheWriteBeside ?? 0;
  const cache = (cached ?? 0) + written;
  const reasoning = counts.reasoning ?? counts.reasoningBeside ?? 0;
  // A proxy that gives both OpenAI's spelling and Anthropic's counts as OpenAI does.
  const isNamedBeside = (counts.cacheRead ?? counts.cacheWrite) === undefined;
  const inputs = readings(input, cache, isNamedBeside);
  const outputs = readings(output, reasoning, counts.reasoning === undefined);

  const total = counts.total || Number.POSITIVE_INFINITY;
  const usage = bestReading(inputs, outputs, total - toolResultsBeside);
  usage.inputTokens += toolResultsBeside;
  // No real request has an empty prompt, so zeros stand for "not counted".
  if (usage.inputTokens + usage.outputTokens === 0) return undefined;
  // Some frameworks pass on Gemini's total, but not its count of thinking.
  if (counts.total && reasoning === 0 && counts.input && counts.output !== undefined)
    usage.outputTokens = Math.max(usage.outputTokens, counts.total - usage.inputTokens);
  if (cached !== undefined) usage.cachedInputTokens = cached;
  if (written > 0) usage.cacheWriteTokens = written;
  return usage;
}

/** The first pair that adds up to the total, or else the first that is below it, or else the first. */
function bestReading(inputs: number[], outputs: number[], total: number): Usage {
  let below: Usage | undefined;
  for (const inputTokens of inputs) {
    for (const outputTokens of outputs) {
      if (inputTokens + outputTokens === total) return { inputTokens, outputTokens };
      if (inputTokens + outputTokens < total) below ??= { inputTokens, outputTokens };
    }
  }
  return below ?? { inputTokens: inputs[0] as number, outputTokens: outputs[0] as number };
}

/** What a count comes to with its detail included, the likelier reading first. */
function readings(count: number, detail: number, isNamedBeside: boolean): number[] {
  if (detail === 0 || detail > count) return [count + detail];
  return isNamedBeside ? [count + detail, count] : [count, count + detail];
}
