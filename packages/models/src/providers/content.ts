import { isObject } from "@eea/core/internal/json";

/** The text of a message's content, which is a string or a list of blocks. Thinking is left out. */
export function readText(content: unknown): string {
  if (typeof content === "string") return content;
  if (Array.isArray(content)) return content.map(readText).join("");
  return isObject(content) && content.type === "text" ? readText(content.text) : "";
}
