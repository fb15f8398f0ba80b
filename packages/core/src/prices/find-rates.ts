import type { calcPrice, ModelPrice } from "@pydantic/genai-prices";

/** Ollama's tags, as in `deepseek-r1:8b`. Such a model runs locally, whatever its maker charges. */
const LOCAL_TAG = /:(?:latest|[\d.]+b\b.*)$/i;
/** Google's resource names, as in `models/gemini-2.5-pro` and `publishers/google/models/…`. */
const GOOGLE_PATH = /(?<=^|:)(?:(?:projects|publishers)\/.*\/)?models\//;
const BEDROCK_ID = /^(?:[a-z-]+\.)?(?:amazon|anthropic|meta|mistral)\./;
/** Fireworks and Cloudflare have slashes in their own names, which the library knows. */
const PREFIXED = /^(?!accounts\/|@cf\/)([\w.-]+)[:/](.+)$/;
/** DeepSeek has discounts by the time of day, and none at this hour in UTC. */
const PEAK_HOUR = 2;

/**
 * Today's list prices of a model, by any of the names that frameworks give it. A prefix names the
 * provider, so `ollama/gpt-oss` has no price rather than OpenAI's.
 */
export function findRates(lookUp: typeof calcPrice, name: string): ModelPrice | undefined {
  const id = name.trim().replace(GOOGLE_PATH, "");
  if (LOCAL_TAG.test(id)) return undefined;
  const timestamp = new Date(new Date().setUTCHours(PEAK_HOUR, 0, 0, 0));
  const find = (model: string, providerId?: string): ModelPrice | undefined =>
    lookUp({}, model, { providerId, timestamp })?.model_price;

  if (BEDROCK_ID.test(id)) return find(id, "aws");
  const [, provider, model = id] = PREFIXED.exec(id) ?? [];
  return find(model, provider);
}
