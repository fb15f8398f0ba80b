/** Which API key a request carries. The key itself is never stored. */
import { placeholderFor } from "@eea/core/internal/text";
import type { StoredReply } from "./recording";

const KEY_HEADERS = /^(authorization|(x-(goog-)?)?api-key)$/;
/** The access tokens of Microsoft and Google, which are renewed every hour. */
const SHORT_LIVED = /^(eyJ|ya29\.)/;
const SHORTEST_ISSUED = 16;

/** A request's key, which is empty if it has none, and the header or parameter that it is in. */
export function readApiKey(
  url: URL,
  headers: Iterable<[string, string]>,
): { key: string; place: string } {
  const [place = "key", text = url.searchParams.get("key") ?? ""] =
    [...headers].find(([name]) => KEY_HEADERS.test(name)) ?? [];
  return { key: text.replace(/^Bearer\b\s*/i, ""), place };
}

/**
 * Whether a key must be masked from the start. A short one may be a word such as "ollama", for a server
 * that checks no key and has that word in its replies, so it counts only once a server has refused it.
 */
export function isRealKey(key: string): boolean {
  return key.length >= SHORTEST_ISSUED;
}

/** Google answers a bad key with 400. */
export function isKeyRefused({ status, body }: StoredReply): boolean {
  return (
    status === 401 || (status === 400 && /API_KEY_INVALID|API key (expired|not valid)/.test(body))
  );
}

/** Reading the environment is slow, and nearly every request has the key of the one before. */
let latest: { key: string; names: string[] } | undefined;

/** What a key is known by: first its digest, and then the variables that hold it. */
export function nameApiKey({ key, place }: ReturnType<typeof readApiKey>): string[] {
  if (latest?.key !== key) {
    const { env } = process;
    const variables = Object.keys(env).filter((name) => key && env[name]?.trim() === key);
    const token = SHORT_LIVED.test(key) ? ["a token"] : [];
    latest = { key, names: [placeholderFor(key), ...variables, ...token] };
  }
  return latest.names.map((name) => `${name} in ${place}`);
}

/**
 * Whether a reply stands for a request with this key. A variable's key may have been rotated, but code
 * that takes its key from elsewhere has changed, and a refusal says nothing about another key.
 */
export function fitsApiKey(reply: StoredReply, names: readonly string[]): boolean {
  const known = isKeyRefused(reply) ? reply.apiKey.slice(0, 1) : reply.apiKey;
  return known.some((name) => names.includes(name));
}
