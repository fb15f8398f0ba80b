import { isUtf8 } from "node:buffer";
import { InputError, isInputError, messageOf, parseJson } from "@eea/core/internal";
import type { Place, Problem } from "./entry";

export function decodeText(bytes: Buffer, start: number, end: number): string {
  const text = bytes.toString("utf8", start, end);
  // Bytes that are not UTF-8 all decode to one character, which would merge different names.
  if (text.includes("\ufffd") && !isUtf8(bytes.subarray(start, end))) {
    throw new InputError("invalid_encoding", "the text is not UTF-8. Save the file as UTF-8");
  }
  return text;
}

/** Why some bytes are not a JSON value, with the line and column at fault where V8 tells them. */
export function syntaxProblem(bytes: Buffer, place: Place, prefix = ""): Problem {
  const text = prefix + bytes.toString();
  try {
    parseJson(prefix + decodeText(bytes, 0, bytes.length));
    return { ...place, code: "invalid_json", cause: "invalid JSON" };
  } catch (error) {
    if (isInputError(error)) return { ...place, code: error.code, cause: error.message };
    const [, reason = messageOf(error), position] =
      /^(.*?)(?: in JSON)? at position (\d+)/s.exec(messageOf(error)) ?? [];
    if (reason.startsWith("Unexpected end") || Number(position) >= text.trimEnd().length) {
      return { ...place, code: "cut_off", cause: "the line is cut off before its JSON ends" };
    }
    const lines = text.slice(0, Number(position ?? 0)).split("\n");
    const isOwnLine = lines.length > 1 || place.index === undefined;
    const column = position && isOwnLine ? ` at column ${(lines.at(-1) as string).length + 1}` : "";
    const cause = `invalid JSON${column}: ${reason.replace(/ is not valid JSON$/, "").replace(/\s+/g, " ")}`;
    return { ...place, line: place.line + lines.length - 1, code: "invalid_json", cause };
  }
}
