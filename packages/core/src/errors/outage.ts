/** An outage is a failure of a provider or of the network, which says nothing about the agent. */
import { errorChain } from "./error-chain";

/** Too many requests, bad gateway, unavailable, gateway timeout, and Anthropic's "overloaded". */
export const OUTAGE_STATUSES: readonly number[] = [429, 502, 503, 504, 529];

const STATUS = `(?:${OUTAGE_STATUSES.join("|")})`;

/** A bare number is not enough, since "order 503 not found" is the agent's own failure. */
const OUTAGE_TEXT = new RegExp(
  [
    String.raw`\b(?:HTTP(?: error)?|status(?:[ _]?code)?|error code|"code")["':= (]{1,3}${STATUS}\b`,
    String.raw`\b${STATUS}\W{1,3}(?:status code|too many|rate.?limit|bad gateway|service (?:temporarily )?unavailable|gateway time|overloaded|resource.?exhausted|unavailable|\{")`,
    String.raw`^(?:\w*Error: )?(?:${STATUS}(?::|$)|RESOURCE_EXHAUSTED\b|UNAVAILABLE:|Overloaded\b)`,
    String.raw`\b(?:ECONN(?:REFUSED|RESET|ABORTED)|ETIMEDOUT|EAI_AGAIN|ENOTFOUND|E(?:HOST|NET)UNREACH|UND_ERR_(?:SOCKET|CONNECT_TIMEOUT))\b`,
    String.raw`^(?:\w*Error: )?(?:fetch failed$|socket hang up|Connection error\b)`,
    String.raw`\b(?:APIConnection|RateLimit)Error\b|\b(?:overloaded_error|rate_limit_(?:error|exceeded)|server_is_overloaded)\b`,
  ].join("|"),
  "i",
);

/** The codes of EEA's own model clients, and of a grade that an outage prevented. */
const OUTAGE_CODES = ["outage", "model_rate_limited", "model_unavailable", "model_unreachable"];

/** Whether an error's message names one of those statuses, or a failed connection. */
export function soundsLikeOutage(message: string): boolean {
  return OUTAGE_TEXT.test(message);
}

/** Whether what was thrown, or one of its causes, is an outage. */
export function isOutageError(error: unknown): boolean {
  return errorChain(error).some((link) => {
    if (typeof link === "string") return soundsLikeOutage(link);
    const { status, statusCode, response, code, type, message } = (link ?? {}) as ErrorFields;
    const known = [status, statusCode, response?.status, response?.statusCode, code]
      .map(Number)
      .find((number) => number >= 400 && number < 600);
    if (known !== undefined) return OUTAGE_STATUSES.includes(known);
    return (
      OUTAGE_CODES.includes(String(code)) ||
      [code, type, message].some((text) => typeof text === "string" && soundsLikeOutage(text))
    );
  });
}

/** Where HTTP clients and providers' SDKs keep what went wrong. */
interface ErrorFields {
  status?: unknown;
  statusCode?: unknown;
  response?: { status?: unknown; statusCode?: unknown };
  code?: unknown;
  type?: unknown;
  message?: unknown;
}
