/** A reply's body as values that can be masked. A stream may spell one secret across several events. */
import { decodeJsonText, isObject, type JsonObject } from "@eea/core/internal/json";

/** The fields whose texts come in pieces, and those that say which text a piece belongs to. */
const PIECES =
  /^(content|text|delta|arguments|partial_json|thinking|reasoning(_content)?|refusal)$/;
const PLACES = ["type", "index", "item_id", "content_index", "summary_index", "thought"];

type Piece = [holder: JsonObject, key: string];

export function isStream(body: string): boolean {
  return !/^\s*[[{]/.test(body) && /^data:/m.test(body);
}

/** A stream gives a value for each line, and is written with the same lines, since its pace counts those. */
export function openBody(body: string): { chunks: unknown[]; write(chunks: unknown[]): string } {
  const spell = (chunk: unknown): string =>
    typeof chunk === "string" ? chunk : JSON.stringify(chunk);
  if (!isStream(body)) return { chunks: [decodeJsonText(body)], write: ([whole]) => spell(whole) };
  const lines = body.split("\n").map((line) => /^(data: ?)?(.*?)(\r?)$/s.exec(line) ?? []);
  return {
    chunks: lines.map(([, field, text]) => (field ? decodeJsonText(text) : text)),
    write: (chunks) =>
      lines.map(([, field = "", , end], at) => field + spell(chunks[at]) + end).join("\n"),
  };
}

/** Moves each text's later pieces into its first one, and gives the lengths that the pieces had. */
export function joinPieces(chunks: unknown[]): number[][] {
  return listTexts(chunks).map((pieces) => {
    const texts = pieces.map(([holder, key]) => String(holder[key]));
    for (const [at, [holder, key]] of pieces.entries()) holder[key] = at ? "" : texts.join("");
    return texts.map(({ length }) => length);
  });
}

/** Undoes `joinPieces`. */
export function splitPieces(chunks: unknown[], lengths: readonly number[][]): void {
  for (const [text, pieces] of listTexts(chunks).entries()) {
    let rest = pieces.map(([holder, key]) => holder[key]).join("");
    for (const [at, [holder, key]] of pieces.entries()) {
      const length = lengths[text]?.[at] ?? rest.length;
      [holder[key], rest] = [rest.slice(0, length), rest.slice(length)];
    }
  }
}

function listTexts(chunks: unknown[]): Piece[][] {
  const texts: Piece[][] = [];
  const open = new Map<string, Piece[]>();
  const visit = (value: unknown, path: string): void => {
    if (Array.isArray(value)) for (const item of value) visit(item, path);
    if (!isObject(value) || (path === "" && /(?<!delta)$/.test(String(value.type ?? "delta"))))
      return;
    const place = `${path}/${PLACES.map((key) => (value[key] === "function" ? undefined : value[key]))}`;
    if (value.id && "function" in value)
      open.delete(`${place}function/${PLACES.map(() => "")}arguments`);
    for (const [key, member] of Object.entries(value)) {
      if (typeof member !== "string" || !PIECES.test(key)) visit(member, place + key);
      else if (open.has(place + key)) open.get(place + key)?.push([value, key]);
      else {
        const pieces: Piece[] = [[value, key]];
        open.set(place + key, pieces);
        texts.push(pieces);
      }
    }
  };
  visit(chunks, "");
  return texts;
}
