import { readFileSync } from "node:fs";
import { ChatOpenAI } from "@langchain/openai";
import { createAgent, type ToolRuntime, tool } from "langchain";
import * as z from "zod";
import { query, type Shop } from "../shop";

const schema = z.object({ order: z.string() });

/** A tool that runs one statement on the shop that the agent was invoked with. */
function sqlTool(name: string, description: string, sql: string): ReturnType<typeof tool> {
  const run = ({ order }: z.infer<typeof schema>, { context }: ToolRuntime): string =>
    JSON.stringify(query(context as Shop, sql, order)[0] ?? null);
  return tool(run, { name, description, schema }) as ReturnType<typeof tool>;
}

export const supportAgent = createAgent({
  model: new ChatOpenAI({ model: "gpt-4o-mini" }),
  systemPrompt: readFileSync(new URL("../prompt.txt", import.meta.url), "utf8"),
  contextSchema: z.object({ database: z.string() }),
  tools: [
    sqlTool(
      "get_order",
      "Gives an order's status, and the days since its delivery",
      "SELECT status, days FROM orders WHERE id = ?",
    ),
    sqlTool(
      "cancel_order",
      "Cancels an order",
      "UPDATE orders SET status = 'cancelled' WHERE id = ? RETURNING status",
    ),
    sqlTool(
      "issue_refund",
      "Refunds an order",
      "UPDATE orders SET status = 'refunded' WHERE id = ? RETURNING status",
    ),
  ],
});
