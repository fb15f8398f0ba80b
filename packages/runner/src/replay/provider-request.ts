/** Which requests go to a model, and when two of them are the same. */
import { createHash } from "node:crypto";
import { decodeJsonText, isObject, type JsonObject } from "@eea/core/internal/json";
import { placeholderFor } from "@eea/core/internal/text";
import type { ModelApi } from "@eea/traces/internal";
import { nameApiKey, readApiKey } from "./api-key";
import { nameHost } from "./providers";
import { type Exchange, HISTORY_FIELDS, type Speaker } from "./recording";

export interface ProviderRequest extends Pick<Exchange, "by" | "address" | "api" | "apiKey"> {
  body: JsonObject;
  /** What can change the reply and is not stored: some headers, and the query. */
  rest?: unknown;
  /** The API key itself, which is never stored. */
  secret?: string;
}

const APIS: readonly [path: RegExp, api: ModelApi | undefined][] = [
  [/\/chat\/completions$/, "chat"],
  [/\/responses$/, "responses"],
  [/(?<!\/threads\/[^/]+)\/messages$|:(stream)?rawPredict$/i, "messages"],
  [/:(stream)?generateContent$/i, "gemini"],
  [
    /\/(completions|embeddings|moderations|count_tokens)$|:(\w*embedContents?|countTokens)$/i,
    undefined,
  ],
];

/** They only tell the provider who is asking, and often hold an id that is new in each trial. */
const IDLE_FIELDS = ["user", "safety_identifier", "prompt_cache_key", "client_metadata"];
/** A gateway may choose the model by a header, and a shorter timeout must meet a reply's real delay. */
const DECISIVE_HEADER = /^anthropic-version$|beta|model|provider|deployment|portkey-config|timeout/;

/** Whether a request to a provider's host may be one to a model, so that its body is worth reading. */
export function isModelPath(method: string, { pathname }: URL): boolean {
  return method.toUpperCase() === "POST" && APIS.some(([path]) => path.test(pathname));
}

export function readProviderRequest(
  by: Speaker,
  url: URL,
  headers: Iterable<[string, string]>,
  text: string,
): ProviderRequest | undefined {
  const body = decodeJsonText(text);
  if (!isObject(body)) return undefined;
  // A tool may post to a path such as /messages on the host of a gateway.
  const namesModel = "model" in body || /\/(models|deployments)\//.test(url.pathname);
  if (!namesModel && !/\/completions$/.test(url.pathname)) return undefined;
  for (const field of IDLE_FIELDS) delete body[field];
  if (isObject(body.metadata)) delete body.metadata.user_id;
  const rest = [
    [...url.searchParams].filter(([name]) => !/key|token/i.test(name)),
    [...headers].filter(([name]) => DECISIVE_HEADER.test(name) && !/key|token/.test(name)).sort(),
  ];
  const api = APIS.find(([path]) => path.test(url.pathname))?.[1];
  const sent = readApiKey(url, headers);
  const address = nameHost(url) + url.pathname;
  return { by, address, api, apiKey: nameApiKey(sent), secret: sent.key, body, rest };
}

/** A setting may hold the key to a data source, under a name too common to be masked everywhere. */
function withoutKeys(setting: unknown, text: string): unknown {
  const masked = text.replace(
    /("(?:key|connection_?string)":)("(?:[^"\\]|\\.)+")/gi,
    (_, name, key) => `${name}"${placeholderFor(key)}"`,
  );
  return masked === text ? setting : JSON.parse(masked);
}

/** Stores each distinct field and message of a trial's requests once. */
export class RequestPacker {
  readonly parts: unknown[] = [];
  readonly #known = new Map<string, { place: number; digest: Buffer }>();

  pack({ by, address, body, rest }: ProviderRequest): Pick<Exchange, "key" | "request"> {
    const key = createHash("sha256").update(JSON.stringify([by, address, rest]));
    const store = (part: unknown, isSetting = false): number => {
      // The order of keys stays, since a model reads a tool's schema in that order.
      const text = JSON.stringify(part) ?? "";
      const known = this.#known.get(text) ?? {
        place: this.parts.push(isSetting ? withoutKeys(part, text) : part) - 1,
        digest: createHash("sha256").update(text).digest(),
      };
      this.#known.set(text, known);
      key.update(known.digest);
      return known.place;
    };
    const fields = Object.keys(body)
      .sort()
      .map((field) => {
        const value = body[field];
        const isHistory = HISTORY_FIELDS.includes(field) && Array.isArray(value);
        key.update(JSON.stringify([field, isHistory && value.length]));
        return [field, isHistory ? value.map((item) => store(item)) : store(value, true)];
      });
    return { key: key.digest("base64url"), request: Object.fromEntries(fields) };
  }
}
