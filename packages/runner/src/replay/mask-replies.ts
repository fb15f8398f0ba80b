/** Secrets in stored replies. A stream may spell one across several events. */
import { decodeJsonText, isObject, type JsonObject } from "@eea/core/internal/json";
import { sha256Hex } from "@eea/core/internal/text";
import { readEvents } from "@eea/traces/internal";
import type { Secrets } from "../secrets/secrets";
import { type Exchange, type Recording, readWholeReply } from "./recording";

/** The fields whose texts come in pieces, and those that say which text a piece belongs to. */
const PIECES =
  /^(content|text|delta|arguments|partial_json|thinking|reasoning(_content)?|refusal)$/;
const PLACES = ["type", "index", "item_id", "content_index", "summary_index", "thought"];

export function maskRecording(recording: Recording, secrets: Secrets): Recording {
  const parts = secrets.mask(recording.parts);
  const replies = recording.exchanges.map((exchange) => [
    readWholeReply(exchange).reply,
    // An error may be plain text, or one event among many.
    readWholeReply(exchange).error,
    /^\s*[[{]|^data:/m.test(exchange.body) ? "" : exchange.body,
  ]);
  if (secrets.mask(replies) === replies) return { ...recording, parts };
  const exchanges = recording.exchanges.map((exchange, at) => {
    if (secrets.mask(replies[at]) === replies[at]) return exchange;
    const { chunks, write } = openBody(exchange.body);
    joinPieces(chunks, "", new Map());
    return { ...exchange, unmasked: sha256Hex(write(chunks)), body: write(secrets.mask(chunks)) };
  });
  return { ...recording, parts, exchanges };
}

/** A reply's body as it was, or `undefined` if it had a secret that the environment doesn't hold. */
export function restoreBody({ body, unmasked }: Exchange, secrets: Secrets): string | undefined {
  if (unmasked === undefined) return body;
  const { chunks, write } = openBody(body);
  const restored = write(secrets.unmask(chunks));
  return sha256Hex(restored) === unmasked ? restored : undefined;
}

function openBody(body: string): { chunks: unknown[]; write(chunks: unknown[]): string } {
  const events = readEvents(body);
  const spell = (chunk: unknown): string =>
    typeof chunk === "string" ? chunk : JSON.stringify(chunk);
  if (!events?.length) return { chunks: [decodeJsonText(body)], write: ([whole]) => spell(whole) };
  return {
    chunks: events.map(({ data }) => decodeJsonText(data)),
    write: (chunks) =>
      events
        .map(({ event }, at) => `${event ? `event: ${event}\n` : ""}data: ${spell(chunks[at])}\n\n`)
        .join(""),
  };
}

/** Moves each text's later pieces into its first one, so that a secret in it is in one place. */
function joinPieces(value: unknown, path: string, firsts: Map<string, JsonObject>): void {
  if (Array.isArray(value)) for (const item of value) joinPieces(item, path, firsts);
  if (!isObject(value) || (path === "" && /(?<!delta)$/.test(String(value.type ?? "delta"))))
    return;
  const place = `${path}/${PLACES.map((key) => (value[key] === "function" ? undefined : value[key]))}`;
  if (value.id && "function" in value)
    firsts.delete(`${place}function/${PLACES.map(() => "")}arguments`);
  for (const [key, member] of Object.entries(value)) {
    if (typeof member !== "string" || !PIECES.test(key)) joinPieces(member, place + key, firsts);
    else if (!firsts.has(place + key)) firsts.set(place + key, value);
    else {
      (firsts.get(place + key) as JsonObject)[key] += member;
      value[key] = "";
    }
  }
}
