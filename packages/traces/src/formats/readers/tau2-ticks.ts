import { isObject, type JsonObject } from "@eea/core/internal/json";
import { readItems, readList, totalUsage } from "@eea/core/internal/record";
import { readTokenUsage } from "@eea/recorder";
import { readObjects, requireObject } from "../../bytes/json/fields";

/**
 * The messages of a full-duplex simulation. Each tick has a fragment of what each side is saying,
 * and both may speak at once. A side's message lasts until only the other speaks, or it makes a call.
 */
export function messagesInTicks(ticks: readonly unknown[]): JsonObject[] {
  const messages: JsonObject[] = [];
  const open = new Map<string, JsonObject>();
  const extend = (role: string, chunk: JsonObject, timestamp: unknown): JsonObject => {
    const message = open.get(role) ?? { role, content: "", timestamp };
    if (!open.has(role)) messages.push(message);
    open.set(role, message);
    message.content = `${message.content}${chunk.content ?? ""}`;
    const parts = [message, chunk].map(({ usage }) => ({ usage: readTokenUsage(usage) }));
    return Object.assign(message, { usage: totalUsage(parts) });
  };
  readItems(ticks, "ticks", (item) => {
    const tick = requireObject(item);
    const user = isObject(tick.user_chunk) ? tick.user_chunk : {};
    const agent = isObject(tick.agent_chunk) ? tick.agent_chunk : {};
    const listed = readList(tick.agent_tool_calls, "agent_tool_calls");
    const calls = listed?.length ? listed : (readList(agent.tool_calls, "tool_calls") ?? []);
    const isAgentActive = Boolean(agent.content) || calls.length > 0;
    if (user.content) extend("user", { content: user.content }, tick.timestamp);
    else if (isAgentActive) open.delete("user");
    if (isAgentActive || agent.usage) extend("assistant", agent, tick.timestamp).tool_calls = calls;
    if (calls.length > 0 || (user.content && !isAgentActive)) open.delete("assistant");
    messages.push(...readObjects(tick.agent_tool_results, "agent_tool_results"));
  });
  return messages;
}
