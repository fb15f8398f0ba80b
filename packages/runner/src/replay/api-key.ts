/** Which API key a request carries. The key itself is never stored. */
import { placeholderFor } from "@eea/core/internal/text";
import type { StoredReply } from "./recording";

const KEY_HEADERS = /^(authorization|(x-(goog-)?)?api-key)$/;
/** The access tokens of Microsoft and Google, which are renewed every hour. */
const SHORT_LIVED = /^(eyJ|ya29\.)/;

/** An empty text if the request has none. */
export function readApiKey(url: URL, headers: Iterable<[string, string]>): string {
  const sent = [...headers].find(([name]) => KEY_HEADERS.test(name))?.[1];
  return sent?.replace(/^Bearer\b\s*/i, "") ?? url.searchParams.get("key") ?? "";
}

/** Reading the environment is slow, and nearly every request has the key of the one before. */
let latest: { key: string; names: string[] } | undefined;

/** What a key is known by: first its digest, and then the variables that hold it. */
export function nameApiKey(key: string): string[] {
  if (latest?.key === key) return latest.names;
  const variables = Object.keys(process.env).filter((name) => key && process.env[name] === key);
  const names = [placeholderFor(key), ...variables, ...(SHORT_LIVED.test(key) ? ["a token"] : [])];
  latest = { key, names };
  return names;
}

/**
 * Whether a reply stands for a request with this key. A variable's key may have been rotated, but code
 * that takes its key from elsewhere has changed, and a refusal says nothing about another key.
 */
export function fitsApiKey({ status, apiKey }: StoredReply, names: readonly string[]): boolean {
  const known = status === 401 || status === 403 ? apiKey.slice(0, 1) : apiKey;
  return known.some((name) => names.includes(name));
}
