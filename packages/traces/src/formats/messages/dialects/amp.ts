import { valueAt } from "@eea/core/internal/json";
import { readLabel } from "@eea/core/internal/record";
import { messageFrom } from "../message";
import { readMessage } from "../read-message";
import { messageIn } from "../read-result";
import { timestampIn } from "../read-time";
import type { Dialect } from "./dialect";

/** The messages of an Amp thread: Anthropic's, numbered, with a result under `run`. */
export const amp: Dialect = {
  name: "amp",
  shows: (item) =>
    item.role === "info" ||
    (Array.isArray(item.content) && /^\d+$/.test(String(item.messageId))) ||
    valueAt(item.usage, "totalInputTokens") !== undefined,
  read(item) {
    // A summary, or a command that the person ran.
    if (item.role === "info") return [messageFrom("system")];
    const message = readMessage(item);
    message.model ??= readLabel(valueAt(item, "usage.model"), "usage.model");
    message.timestamp = timestampIn(
      valueAt(item, "usage.timestamp") ?? valueAt(item, "meta.sentAt"),
    );
    if (valueAt(item, "state.type") === "error") {
      message.error = messageIn(valueAt(item, "state.error")) ?? "failed";
    }
    return [message];
  },
  marksFailures: true,
  isSession: true,
};
