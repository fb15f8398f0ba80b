import { describeValue, toMessage } from "@eea/core/internal/errors";
import { decodeJsonText, valueAt } from "@eea/core/internal/json";
import { readError } from "@eea/core/internal/record";
import { truncate } from "@eea/core/internal/text";
import type { ModelSettings } from "../model-options";

/** Why one attempt gave no answer, and what follows from it. */
export interface Failure {
  code: string;
  message: string;
  /** Another attempt may succeed, after `waitMs` if the server named a time. */
  retry?: boolean;
  waitMs?: number;
  /** If this is the last attempt, no other request is worth making either. */
  fatal?: boolean;
}

/** An HTTP response that the client could not parse as an answer. */
export interface Rejection {
  status: number;
  headers: Headers;
  body: string;
}

/** A server that asks for a longer pause has run out of quota, and waiting would look like a hang. */
const LONGEST_WAIT_MS = 120_000;

/** How a 403 says that a moderator flagged this one input, as OpenRouter's does. */
const FLAGGED = /flagged|moderation|content[ _](policy|filter)|guardrail/i;

/** These come with HTTP 400, 403 or 429, but no wait will help. */
const OUT_OF_CREDIT =
  /insufficient_quota|credit balance is too low|billing_hard_limit|spend(ing)?[ _](limit|cap)|API usage limits/i;
/** Gemini names a spent daily quota only in its id, and suggests a wait of seconds all the same. */
const DAILY_QUOTA = /per[ _-]?day|daily (\w+ )?(quota|limit)/i;

/**
 * The status of an error that came with HTTP 200. A gateway such as OpenRouter sends its headers
 * before the model has answered, so a later failure can only go in the body.
 */
export function statusInBody(body: string): number | undefined {
  const error = errorIn(decodeJsonText(body));
  if (readError(error) === undefined) return undefined;
  const code = Number(valueAt(error, "code"));
  return Number.isInteger(code) && code >= 400 && code <= 599 ? code : 502;
}

function errorIn(json: unknown): unknown {
  return valueAt(json, "error") ?? valueAt(json, "choices.0.error");
}

export function rejectionFailure(rejection: Rejection, settings: ModelSettings): Failure {
  const { status, headers, body } = rejection;
  const server = new URL(settings.baseUrl).origin;
  if (status < 300) {
    const message = `${server} sent no model reply but ${describeValue(body)}. Check the base URL.`;
    return { code: "reply_invalid", message };
  }
  // Gemini answers a wrong key with 400. The message is omitted: OpenAI's quotes part of the key.
  if (status === 401 || (status === 400 && /API_KEY_INVALID|API key not valid/.test(body))) {
    const fix = `${settings.apiKey ? "Check" : "Set"} ${settings.keySource}.`;
    const message = `${server} refused the key (HTTP ${status}). ${fix}`;
    return { code: "model_unauthorized", message, fatal: true };
  }

  const said = `HTTP ${status} ${serverMessage(body)}`.trim();
  if (status === 403 && FLAGGED.test(body)) return { code: "reply_blocked", message: said };
  if (status === 402 || OUT_OF_CREDIT.test(body) || (status === 429 && DAILY_QUOTA.test(body))) {
    return { code: "model_out_of_quota", message: said, fatal: true };
  }
  if (status === 403) {
    const message = `${said}. Check that the key in ${settings.keySource} may use this model.`;
    return { code: "model_unauthorized", message, fatal: true };
  }
  if (status === 404) {
    const message = `${said}. Check the model's name and the base URL.`;
    return { code: "model_not_found", message, fatal: true };
  }
  if (status < 500 && ![408, 409, 429].includes(status)) {
    return { code: "model_rejected_request", message: said };
  }
  const code = status === 429 ? "model_rate_limited" : "model_unavailable";
  const waitMs = requestedWait(headers, body);
  if (waitMs <= LONGEST_WAIT_MS) return { code, message: said, retry: true, waitMs };
  const message = `${said}. The server asks for a pause of ${Math.ceil(waitMs / 1000)} s; try again then.`;
  return { code, message, fatal: true };
}

/** A failure before any whole response came. */
export function networkFailure(error: unknown, settings: ModelSettings): Failure {
  let cause = error;
  while (cause instanceof Error && cause.cause instanceof Error) cause = cause.cause;
  const code = String(valueAt(cause, "code") ?? "");
  return {
    code: "model_unreachable",
    message: `no answer from ${new URL(settings.baseUrl).origin}: ${toMessage(cause) || code}`,
    retry: true,
    fatal: ["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN"].includes(code),
  };
}

function serverMessage(body: string): string {
  const json = decodeJsonText(body);
  const said = [valueAt(errorIn(json), "message"), errorIn(json), valueAt(json, "message")];
  const text = said.find((value) => typeof value === "string") ?? body;
  return truncate(text.replace(/\s+/g, " ").trim().replace(/\.$/, ""), 300);
}

/** `Retry-After` holds seconds or a date. OpenAI adds milliseconds, and Gemini uses the body. */
export function requestedWait(headers: Pick<Headers, "get">, body: string): number {
  const retryAfter = headers.get("retry-after") ?? undefined;
  const waits = [
    Number(headers.get("retry-after-ms") ?? undefined),
    Number(retryAfter) * 1000,
    Date.parse(retryAfter ?? "") - Date.now(),
    Number(/"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1]) * 1000,
  ];
  return waits.find(Number.isFinite) ?? 0;
}
