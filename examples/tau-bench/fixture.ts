/** tau-bench's published conversations as a project for `eea run`, for tests and benchmarks. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type ModelServer, startModelServer } from "@eea/tooling/model-server";
import { listCalls, listTexts, type RecordedMessage, readRecordings } from "./recordings";

/** Each recording ends in a turn of the user or in a tool's result, which an agent must still answer. */
export const LAST_REPLY = "Goodbye.";

export interface TauBenchOptions {
  /** Which conversations become tasks. By default, all. */
  select?(messages: readonly RecordedMessage[], index: number): boolean;
  /** What some tools give in place of their recorded results, by their names. */
  alteredResults?: Record<string, string>;
  /** The config's `replay`. */
  replay?: boolean;
}

/** Writes a config, and a dataset in which each conversation is a script that expects its published calls. */
export function writeTauBench(
  folder: string,
  { select = () => true, alteredResults = {}, replay = false }: TauBenchOptions = {},
): void {
  const tasks = [...readRecordings()]
    .filter(([, messages], index) => select(messages, index))
    .map(([id, messages]) => ({
      id,
      user_turns: listTexts(messages, "user"),
      expected_tools: listCalls(messages),
    }));
  writeFileSync(
    join(folder, "tasks.jsonl"),
    tasks.map((task) => `${JSON.stringify(task)}\n`).join(""),
  );
  writeFileSync(
    join(folder, "eea.config.ts"),
    `import { tauBenchConfig } from ${JSON.stringify(join(import.meta.dirname, "config.ts"))};
export default { ...tauBenchConfig(${JSON.stringify(alteredResults)}), replay: ${replay} };\n`,
  );
}

/**
 * A model that gives the recorded responses. It goes by how many it has given in a conversation, and
 * so carries on after an altered result. Run `eea` with the server's `env`.
 */
export async function startTauBenchModel(delayMs = 0): Promise<ModelServer> {
  const recordings = readRecordings();
  const listResponses = (messages: readonly RecordedMessage[] = []): RecordedMessage[] =>
    messages.filter(({ role }) => role === "assistant");
  const server = await startModelServer(({ body }) => {
    const messages = body.messages as RecordedMessage[];
    const [id = ""] = String(messages[0]?.content).split("\n", 1);
    const response = listResponses(recordings.get(id))[listResponses(messages).length];
    if (response === undefined) return { text: LAST_REPLY, delayMs };
    const toolCalls = response.tool_calls?.map(({ id, function: call }) => ({
      id,
      name: call.name,
      args: call.arguments,
    }));
    return { text: response.content ?? "", toolCalls, delayMs };
  });
  return {
    ...server,
    env: { ...server.env, LANGSMITH_TRACING: "false", LANGCHAIN_TRACING_V2: "false" },
  };
}
