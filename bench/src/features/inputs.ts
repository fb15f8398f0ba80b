/** Invented inputs. A text is a file's content. */
import { Random } from "@eea/core/internal/numeric";
import { productionRuns } from "@eea/tooling/production-runs";
import { jsonLines } from "@eea/tooling/workspace";

const MODELS = ["gpt-4o-2024-08-06", "claude-sonnet-4-5", "gemini-2.5-flash"];

interface Shape {
  /** How many trials each task has. */
  trials?: number;
  /** How many of a shop's sessions, of about eight events, are joined into one run. */
  sessions?: number;
  seed?: string;
}

export function storedRuns(
  count: number,
  { trials = 4, sessions = 1, seed = "a" }: Shape = {},
): string {
  const random = new Random(seed);
  const all = Array.from(productionRuns(count * sessions, random), ({ record }) => record);
  return jsonLines(
    Array.from({ length: count }, (_, index) => {
      const parts = all.slice(index * sessions, (index + 1) * sessions);
      const model = random.pick(MODELS);
      const events = parts
        .flatMap((part) => part.events as { model?: string }[])
        .map((event) => (event.model ? { ...event, model } : event));
      const [task, trial] = [Math.floor(index / trials), index % trials];
      const ids = { task_id: `t${task}`, trial, input: `Request ${task}` };
      return { ...parts[0], ...ids, metadata: {}, success: random.chance(0.7), events };
    }),
  );
}

export function tasks(count: number, more: (index: number) => object = () => ({})): object[] {
  return Array.from({ length: count }, (_, index) => ({
    id: `t${index}`,
    input: `Request ${index}`,
    expected_output: "done",
    ...more(index),
  }));
}

/** A config for `eea run`. `code` is the source of further keys, which win. */
export function config(settings: object, code = ""): Record<string, string> {
  const text = `export default { ...${JSON.stringify({ trials: 4, minPassRate: 0, failOn: [], ...settings })},
    agent: () => "done", ${code} };`;
  return { "eea.config.mjs": text };
}

/** It calls a tool in each turn. */
export const TALKER = `agent({ input }, { recorder, messages }) {
  recorder.tool("get_order", { args: { turn: messages.length }, result: input.repeat(20) });
  return "I looked into that, and it is done";
}, metrics: [{ metric: "answer", match: "contains" }],`;

/** It sends the whole conversation in each request, with 800 new characters each time. */
export const CODER = `async agent({ input }, { seed }) {
  const messages = [{ role: "user", content: JSON.stringify({ ...input, seed }) }];
  for (;;) {
    const body = JSON.stringify({ model: "gpt-4o", messages });
    const response = await fetch(process.env.OPENAI_BASE_URL + "/chat/completions", { method: "POST", body });
    const { message } = (await response.json()).choices[0];
    if (!message.tool_calls) return body.includes("delete_file") ? "lost" : "done";
    const content = Array.from({ length: 40 }, (_, line) => "x = " + Math.sin(line * messages.length)).join();
    messages.push(message, { role: "tool", tool_call_id: message.tool_calls[0].id, content });
  }
},`;

/** A shop with so many orders, of which the agent changes those that `changes` picks by their id. */
export function shop(orders: number, changes: string): string {
  return `environment: {
    setup: () => ({ orders: Object.fromEntries(Array.from({ length: ${orders} }, (_, id) =>
      [id, { status: "open", customer: "c" + id % 97, lines: [{ item: id % 13, count: 2 }] }])) }),
    state: (env) => env,
  },
  agent(_, { env, trial }) {
    for (const id in env.orders) if (${changes}) env.orders[id].status = "cancelled";
    return "done";
  },`;
}

export const RULES = JSON.stringify({
  rules: [
    { never: "delete_*" },
    { require: "get_order" },
    { call: "create_*", after: "get_order", same: "order_id" },
    { call: "charge_card", at_most: 3 },
    { call: "update_address", after_user: "request" },
    { never: "search_help", where: { query: ["password"] } },
  ],
});
