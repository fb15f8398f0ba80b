import type { RunRecord } from "@eea/core";
import { isObject, type JsonObject, valueAt } from "@eea/core/internal/json";
import { readAmount, readItems, readLabel, readList, totalUsage } from "@eea/core/internal/record";
import { readTokenUsage } from "@eea/recorder";
import { readObjects, requireList, requireObject } from "../../bytes/json/fields";
import { messageFrom } from "../messages/message";
import { MessageLog } from "../messages/message-log";
import { readContent } from "../messages/read-content";
import { readMessage } from "../messages/read-message";
import { readIsoTime } from "../messages/read-time";
import type { FileFormat } from "../trace-format";
import { tauOutcome } from "./tau-bench";

/** What the simulations of one results file share. */
interface Setup {
  tasks: Map<string | undefined, JsonObject>;
  model: string | undefined;
  domain: unknown;
  /** The rules that the agent's system prompt quotes. */
  policy: string;
  /** In solo mode there is no user, and the agent has the user's tools too. */
  isSolo: boolean;
}

/** The results of tau2-bench: `{info, tasks, simulations}`. One simulation is one run. */
export const tau2: FileFormat = {
  name: "tau2",
  unit: "file",
  lists: { simulations: (before) => "info" in before && "tasks" in before },
  detect: (value, { list }) =>
    list === "simulations" || ("simulations" in value && "tasks" in value) || isSimulation(value),
  open(emit) {
    let known: [results: JsonObject, setup: Setup] | undefined;
    const add = (simulation: unknown, results: JsonObject): void => {
      if (known?.[0] !== results) known = [results, readSetup(results)];
      emit(readSimulation(requireObject(simulation), known[1]), simulation);
    };
    return {
      add({ value, envelope }) {
        if (envelope || isSimulation(value)) return add(value, envelope ?? {});
        const results = requireObject(value);
        readItems(requireList(results.simulations, "simulations"), "simulations", (it) =>
          add(it, results),
        );
      },
    };
  },
};

function isSimulation(value: unknown): boolean {
  return isObject(value) && "termination_reason" in value && "reward_info" in value;
}

function readSetup({ info, tasks }: JsonObject): Setup {
  const list = (readList(tasks, "tasks") ?? []).filter(isObject);
  return {
    tasks: new Map(list.map((task) => [readLabel(task.id, "tasks.id"), task])),
    model: readLabel(valueAt(info, "agent_info.llm"), "info.agent_info.llm"),
    domain: valueAt(info, "environment_info.domain_name"),
    policy: readContent(valueAt(info, "environment_info.policy")).text,
    isSolo: /solo/.test(String(valueAt(info, "agent_info.implementation"))),
  };
}

function readSimulation(simulation: JsonObject, setup: Setup): RunRecord {
  const log = new MessageLog();
  log.add(messageFrom("system", { text: setup.policy }));
  const ticks = readList(simulation.ticks, "ticks");
  const isDuplex = ticks !== undefined && !readList(simulation.messages, "messages")?.length;
  const messages = isDuplex ? messagesInTicks(ticks) : requireList(simulation.messages, "messages");
  readItems(messages, "messages", (item) => {
    const fields = requireObject(item);
    if (!isDuplex && item === messages[0] && isGreeting(fields)) return;
    for (const part of readList(fields.tool_messages, "tool_messages") ?? [fields]) {
      // The simulated user calls tools and spends tokens too. None of that is the agent's behavior.
      if (valueAt(part, "requestor") === "user") continue;
      const timestamp = readIsoTime(valueAt(part, "timestamp"), "timestamp");
      const message = readMessage(part);
      if (message.role === "user") message.calls = [];
      log.add({ ...message, model: setup.model, timestamp });
    }
  });

  const task = setup.tasks.get(readLabel(simulation.task_id, "task_id"));
  const seconds = readAmount(simulation.duration, "duration");
  const run = log.toRun({ marksFailures: true });
  const reason = readLabel(simulation.termination_reason, "termination_reason");
  return {
    ...run,
    taskId: simulation.task_id,
    runId: simulation.id,
    trial: simulation.trial,
    agent: setup.model,
    ...tauOutcome(valueAt(simulation, "reward_info.reward"), "reward_info.reward"),
    // The benchmark writes 0 for a model that it has no price for.
    cost: simulation.agent_cost || undefined,
    latencyMs: seconds && Math.round(seconds * 1000),
    input: run.input ?? task?.ticket,
    expectedTools: expectedCalls(task, setup),
    error: reason === "user_stop" || reason === "agent_stop" ? undefined : reason,
    metadata: {
      domain: setup.domain ?? null,
      termination_reason: simulation.termination_reason ?? null,
    },
  };
}

/** The benchmark opens each conversation with a fixed greeting, which no model wrote. */
function isGreeting({ role, usage, raw_data, tool_calls }: JsonObject): boolean {
  return role === "assistant" && !usage && !raw_data && !tool_calls;
}

/** An action's `compare_args`, where it has them, are the only arguments that the benchmark checks. */
function expectedCalls(task: JsonObject | undefined, { isSolo }: Setup): unknown[] | undefined {
  return readList(valueAt(task, "evaluation_criteria.actions"), "evaluation_criteria.actions")
    ?.filter(isObject)
    .filter(({ requestor }) => isSolo || requestor !== "user")
    .map(({ name, arguments: args, compare_args: checked }) => {
      if (!Array.isArray(checked) || !isObject(args)) return { name, args };
      const kept = Object.entries(args).filter(([key]) => checked.includes(key));
      return { name, args: kept.length > 0 ? Object.fromEntries(kept) : undefined };
    });
}

/**
 * The messages of a full-duplex simulation. Each tick has a fragment of what each side is saying,
 * and both may speak at once. A side's message lasts until only the other speaks, or it makes a call.
 */
function messagesInTicks(ticks: readonly unknown[]): JsonObject[] {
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
