import { EntropyCallbackHandler } from "@eea/langchain";
import type { EvalConfig } from "@eea/runner";
import { ChatOpenAI } from "@langchain/openai";
import {
  type BaseMessage,
  createAgent,
  HumanMessage,
  SystemMessage,
  ToolMessage,
  type ToolRuntime,
  tool,
} from "langchain";
import * as z from "zod";
import { listCalls, listTexts, readRecordings } from "./recordings";

/**
 * A LangChain agent whose tools give the recorded results, in their order.
 *
 * @param alteredResults What some tools give instead, by their names.
 */
export function tauBenchConfig(alteredResults: Record<string, string>): EvalConfig {
  const recordings = readRecordings();
  const names = new Set(listCalls([...recordings.values()].flat()).map(({ name }) => name));
  const playResult = ({
    state,
    context,
  }: ToolRuntime<{ messages: BaseMessage[] }, { id: string }>): string | undefined =>
    listTexts(recordings.get(context.id) ?? [], "tool")[
      state.messages.filter(ToolMessage.isInstance).length
    ];
  const agent = createAgent({
    model: new ChatOpenAI({ model: "gpt-4o" }),
    contextSchema: z.object({ id: z.string() }),
    tools: Array.from(names, (name) =>
      tool(
        (_args, runtime: Parameters<typeof playResult>[0]) =>
          alteredResults[name] ?? playResult(runtime),
        {
          name,
          description: name,
          schema: z.looseObject({}),
        },
      ),
    ),
  });
  /** The runner's `messages` have no calls, and this agent remembers its own. */
  const histories = new Map<string, BaseMessage[]>();

  return {
    dataset: "tasks.jsonl",
    metrics: [{ metric: "tool-correctness", match: "exact" }],
    trials: 1,
    async agent({ id, input }, { session, signal, track }) {
      // The prompt's first line tells the server which conversation to play.
      const history = histories.get(session) ?? [
        new SystemMessage(`${id}\n${recordings.get(id)?.[0]?.content}`),
      ];
      const { messages } = await agent.invoke(
        { messages: [...history, new HumanMessage(input)] },
        {
          context: { id },
          callbacks: [track(new EntropyCallbackHandler())],
          signal,
          recursionLimit: 100,
        },
      );
      histories.set(session, messages);
      return messages.at(-1)?.text;
    },
  };
}
