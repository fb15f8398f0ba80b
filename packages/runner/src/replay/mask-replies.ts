/** Secrets in stored replies. */
import { isObject } from "@eea/core/internal/json";
import { sha256Hex } from "@eea/core/internal/text";
import { escapeForJson, type Secrets, unmask } from "../secrets/secrets";
import { isStream, joinPieces, openBody, splitPieces } from "./open-body";
import { type Exchange, type Recording, readWholeReply, type StoredReply } from "./recording";

/** A model may put this before a token that it was given, and then both are masked as one. */
const BEARER = "Bearer ";

export function maskRecording(recording: Recording, secrets: Secrets): Recording {
  const parts = secrets.mask(recording.parts);
  const replies = recording.exchanges.map((exchange) =>
    // A model's tokens are no credentials, though their field has that name.
    exchange.body.includes('"token"')
      ? withoutLogprobs(listContents(exchange))
      : listContents(exchange),
  );
  if (secrets.mask(replies) === replies) return { ...recording, parts };
  const texts = recording.parts.map((part) => JSON.stringify(part) ?? "");
  const exchanges = recording.exchanges.map((exchange, at) => {
    if (secrets.mask(replies[at]) === replies[at]) return exchange;
    const { chunks, write } = openBody(exchange.body);
    const lengths = joinPieces(chunks);
    const found = new Set<string>();
    const body = write(secrets.mask(chunks.map(withoutLogprobs), found));
    const sent = texts.slice(0, 1 + Math.max(...Object.values(exchange.request).flat()));
    const copies = [...found].flatMap((written): [number, number][] => {
      const secret = escapeForJson(written.replace(BEARER, ""));
      const start = sent.find((text) => text.includes(secret))?.indexOf(secret);
      return start === undefined ? [] : [[start, start + secret.length]];
    });
    return { ...exchange, body, masked: { digest: sha256Hex(write(chunks)), copies, lengths } };
  });
  return { ...recording, parts, exchanges };
}

/** All that a reply says, with its texts in one piece. */
function listContents(exchange: Exchange): unknown[] {
  const { api, body } = exchange;
  const { reply, error, isComplete } = readWholeReply(exchange);
  if (!isStream(body)) return [reply, error, /^\s*[[{]/.test(body) ? "" : body];
  // Opening every stream would be slow. The joined reply lacks only a broken stream's text, and further choices.
  if (isComplete && !error && !(api === "chat" && /"index":\s*[1-9]/.test(body))) return [reply];
  const { chunks } = openBody(body);
  joinPieces(chunks);
  return [reply, chunks];
}

/** They spell the text again, token by token and as bytes. Without them the reply is never put back. */
function withoutLogprobs(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutLogprobs);
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, member]) => [
      key,
      key.startsWith("logprobs") && /"token"/.test(JSON.stringify(member))
        ? null
        : withoutLogprobs(member),
    ]),
  );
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
  const restored = putBack(chunks);
  const body = write(restored);
  if (sha256Hex(body) !== masked.digest) return { ...reply, body };
  splitPieces(restored, masked.lengths ?? []);
  return { ...reply, body: write(restored), masked: undefined };
}
