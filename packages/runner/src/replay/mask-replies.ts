/** Secrets in stored replies. A stream may spell one across several events. */
import { decodeJsonText, isObject, type JsonObject } from "@eea/core/internal/json";
import { sha256Hex } from "@eea/core/internal/text";
import { readEvents } from "@eea/traces/internal";
import { escapeForJson, type Secrets, unmask } from "../secrets/secrets";
import { type Recording, readWholeReply, type StoredReply } from "./recording";

/** The fields whose texts come in pieces, and those that say which text a piece belongs to. */
const PIECES =
  /^(content|text|delta|arguments|partial_json|thinking|reasoning(_content)?|refusal)$/;
const PLACES = ["type", "index", "item_id", "content_index", "summary_index", "thought"];
/** A model may put this before a token that it was given, and then both are masked as one. */
const BEARER = "Bearer ";

export function maskRecording(recording: Recording, secrets: Secrets): Recording {
  const parts = secrets.mask(recording.parts);
  const replies = recording.exchanges.map((exchange) => [
    readWholeReply(exchange).reply,
    // An error may be plain text, or one event among many.
    readWholeReply(exchange).error,
    /^\s*[[{]|^data:/m.test(exchange.body) ? "" : exchange.body,
  ]);
  if (secrets.mask(replies) === replies) return { ...recording, parts };
  const texts = recording.parts.map((part) => JSON.stringify(part) ?? "");
  const exchanges = recording.exchanges.map((exchange, at) => {
    if (secrets.mask(replies[at]) === replies[at]) return exchange;
    const { chunks, write } = openBody(exchange.body);
    joinPieces(chunks, "", new Map());
    const found = new Set<string>();
    const body = write(secrets.mask(chunks, found));
    const sent = texts.slice(0, 1 + Math.max(...Object.values(exchange.request).flat()));
    const copies = [...found].flatMap((written): [number, number][] => {
      const secret = escapeForJson(written.replace(BEARER, ""));
      const start = sent.find((text) => text.includes(secret))?.indexOf(secret);
      return start === undefined ? [] : [[start, start + secret.length]];
    });
    return { ...exchange, body, masked: { digest: sha256Hex(write(chunks)), copies } };
  });
  return { ...recording, parts, exchanges };
}

/** Puts back the secrets that the environment and the config hold. */
export function restoreKnown(reply: StoredReply, secrets: Secrets): StoredReply {
  return restore(reply, (chunks) => secrets.unmask(chunks));
}

/** Puts back the secrets that the model copied from its requests, given those of the trial at hand. */
export function restoreCopies(reply: StoredReply, parts: readonly unknown[]): StoredReply {
  return restore(reply, (chunks) => {
    const texts = parts.map((part) => JSON.stringify(part) ?? "");
    const copies = reply.masked?.copies ?? [];
    return unmask(
      chunks,
      copies
        .flatMap((range) => texts.flatMap((text) => readEscaped(text.slice(...range)) ?? []))
        .flatMap((secret) => [secret, BEARER + secret]),
    );
  });
}

/** `undefined` for a piece of JSON that is not the inside of one string. */
function readEscaped(piece: string): string | undefined {
  try {
    return JSON.parse(`"${piece}"`);
  } catch {
    return undefined;
  }
}

function restore(reply: StoredReply, putBack: (chunks: unknown[]) => unknown[]): StoredReply {
  const { masked } = reply;
  if (masked === undefined) return reply;
  const { chunks, write } = openBody(reply.body);
  const body = write(putBack(chunks));
  return { ...reply, body, masked: sha256Hex(body) === masked.digest ? undefined : masked };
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
