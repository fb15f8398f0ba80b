import { decodeJsonText, isObject, type JsonObject } from "@eea/core/internal/json";
import { type Message, messageFrom } from "../message";
import { readMessage } from "../read-message";
import { messageIn } from "../read-result";
import type { Dialect } from "./dialect";

/** The lines of a Cursor agent's transcript: `{role, message: {content}}`. They have no results. */
export const cursor: Dialect = {
  name: "cursor",
  shows: (item) =>
    item.type === "turn_ended" ||
    ("role" in item &&
      item.content == null &&
      item.type == null &&
      isObject(decodeJsonText(item.message))),
  read: (item) => [readLine(item)],
  marksFailures: false,
  isSession: true,
};

function readLine({ message: given, ...line }: JsonObject): Message {
  const fields = decodeJsonText(given);
  if (!isObject(fields)) return messageFrom("system", { error: messageIn(line.error) });
  const message = readMessage({ ...line, ...fields });
  // Cursor wraps what the person typed in context, and blanks out the model's thoughts.
  const query = /<user_query>(.*?)(?:<\/user_query>|$)/s.exec(message.text)?.[1];
  const text = message.role === "user" ? query : message.text.replace(/\[REDACTED\]$/, "");
  return { ...message, text: text?.trim() ?? message.text };
}
