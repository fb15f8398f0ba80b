import type { AgentEvent } from "@eea/core";
import { decodeJsonText, isObject, type JsonObject, valueAt } from "@eea/core/internal/json";
import { readError, totalUsage } from "@eea/core/internal/record";
import { truncate } from "@eea/core/internal/text";
import { readTokenUsage } from "@eea/recorder";
import getStream from "get-stream";
import type { UrlAgent } from "../config/eval-config";
import type { OtlpReceiver } from "../spans/otlp-receiver";
import type { SpanWait } from "../spans/span-wait";
import type { Agent } from "./agent";
import { LONGEST_ANSWER } from "./command-agent";
import { toError } from "./persistent-agent";
import { checkIsJson, turnRequest } from "./turn-request";

/** An agent behind HTTP. Its spans come to a fixed port, and find their trial by the trace id that it was sent. */
export function urlAgent(
  { url, headers, model = "agent" }: UrlAgent,
  receiver: OtlpReceiver,
  spanWait: SpanWait,
): Agent {
  const isChat = /\/chat\/completions\/?$/.test(new URL(url).pathname);
  return {
    async start(setup) {
      checkIsJson(setup.env);
      const { inbox, traceparent } = await receiver.openTrace({
        variant: setup.variant,
        taskId: setup.task.id,
        trial: setup.trial,
      });
      const stated: AgentEvent[] = [];
      return {
        async send(turn) {
          const body = isChat
            ? { model, messages: turn.messages, user: setup.session }
            : turnRequest(setup, turn);
          const sent = new Headers({ "content-type": "application/json", traceparent });
          for (const [name, value] of Object.entries(headers ?? {})) sent.set(name, value);
          const text = await post(url, {
            headers: sent,
            body: JSON.stringify(body),
            signal: turn.signal,
          });
          const answer = decodeJsonText(text);
          if (isObject(answer) && readError(answer.error)) throw toError(answer);
          if (isChat) return readCompletion(answer, text, stated);
          return isObject(answer) && "output" in answer ? answer.output : text;
        },
        async close(turns) {
          await spanWait.untilWhole(inbox, turns, setup.signal);
          const run = await inbox.close(turns);
          // What a completion says of itself is all there is to go by where no span came.
          const events = run.events.length > 0 ? run.events : stated;
          return { run: { ...run, events, usage: run.usage ?? totalUsage(stated) } };
        },
      };
    },
  };
}

async function post(url: string, request: RequestInit): Promise<string> {
  const response = await fetch(url, { ...request, method: "POST" });
  const text = response.body ? await getStream(response.body, { maxBuffer: LONGEST_ANSWER }) : "";
  if (response.ok) return text;
  const error = new Error(
    `The agent's server answered with HTTP ${response.status}: ${truncate(text.trim(), 2000)}`,
  );
  throw Object.assign(error, { status: response.status, headers: response.headers });
}

/** Gives the reply of a chat completion, and adds its request and the calls that it asks for to `events`. */
function readCompletion(completion: unknown, text: string, events: AgentEvent[]): unknown {
  const message = valueAt(completion, "choices.0.message");
  if (!isObject(message))
    throw new Error(`The agent's server sent no chat completion: ${truncate(text, 200)}`);
  const timestamp = new Date().toISOString();
  const reply = typeof message.content === "string" ? message.content : undefined;
  events.push({
    kind: "llm",
    name: "llm",
    reply,
    timestamp,
    usage: readTokenUsage(valueAt(completion, "usage")),
  });
  for (const call of (message.tool_calls ?? []) as JsonObject[]) {
    const [name, args] = [valueAt(call, "function.name"), valueAt(call, "function.arguments")];
    events.push({ kind: "tool", name: String(name), args: decodeJsonText(args), timestamp });
  }
  return message.content;
}
