import { execFile } from "node:child_process";
import type { Model, ModelRequest, ModelResponse } from "@eea/core";
import { decodeJsonText, isObject, type JsonObject } from "@eea/core/internal/json";
import { truncate } from "@eea/core/internal/text";
import * as z from "zod";
import { LIMITS } from "../protocol/limits";

/** A word of the command that stands for the prompt. Without it, the prompt is the standard input. */
const PLACEHOLDER = "{prompt}";

/** An object in the reply is the one that was asked for if it has any of these. */
const REPLY_KEYS = ["answer", "searches", "tool", "strategy"];

/**
 * A program that takes a prompt and prints a reply, as the `llm` agent's model. Nothing holds it to
 * the schema, so it may leave keys out, put prose around its JSON, or answer in plain text.
 */
export function commandModel(command: readonly string[]): Model {
  return {
    id: command.join(" "),
    async generate<Reply>(request: ModelRequest<Reply>): Promise<ModelResponse<Reply>> {
      const { system, prompt, schema } = request;
      const { $schema: _dialect, ...shape } = z.toJSONSchema(schema);
      const format = `Reply with one JSON object that has this schema:\n${JSON.stringify(shape)}`;
      const printed = await run(command, `${system}\n${format}\n\n${prompt}\n`);
      const text = printed.replace(/^\s*<think>.*?<\/think>/s, "").trim();
      const reply = findReply(text) ?? { answer: text || null, strategy: text };
      const searches = [reply.searches].flat().filter((query) => typeof query === "string");
      if (shape.properties?.tool && searches.length === 0 && !("tool" in reply))
        throw new Error(`The command printed no tool call as JSON: ${truncate(text, 200)}`);
      return { value: { answer: null, ...reply, searches } as Reply };
    },
  };
}

/** The last JSON object in the text that is a reply, and not a part of one. */
function findReply(text: string): JsonObject | undefined {
  const lastBrace = text.lastIndexOf("}");
  // A reply begins with a key, and ends its line or the text's last braces.
  const ends = [...text.matchAll(/\}(?=[ \t`]*$)/gm)].map(({ index }) => index);
  const starts = [...text.matchAll(/\{(?=\s*")/g)].map(({ index }) => index).slice(0, 100);
  for (const end of new Set([lastBrace, ...ends.reverse().slice(0, 20)])) {
    for (const start of starts) {
      const value = decodeJsonText(text.slice(start, end + 1));
      if (isObject(value) && REPLY_KEYS.some((key) => key in value)) return value;
    }
  }
  return undefined;
}

/** The harness supervises this process's whole group, so it also ends a program that hangs. */
function run([program = "", ...words]: readonly string[], prompt: string): Promise<string> {
  const args = words.map((word) => (word === PLACEHOLDER ? prompt : word));
  return new Promise((resolve, reject) => {
    const child = execFile(program, args, { maxBuffer: LIMITS.lineBytes }, (error, out, log) => {
      process.stderr.write(log);
      if (error === null) return resolve(out);
      const lastLine = log.trim().split("\n").at(-1);
      reject(new Error(`The command failed (${error.signal ?? error.code}). ${lastLine}`.trim()));
    });
    // A program may exit without reading its input.
    child.stdin?.on("error", () => {}).end(words.includes(PLACEHOLDER) ? "" : prompt);
  });
}
