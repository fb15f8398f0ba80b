/** The tools that every adapter's agent gets, and what a driver of such an agent must do. */
import { setTimeout as sleep } from "node:timers/promises";
import type { AgentRun } from "@eea/core";
import type { RecorderOptions } from "@eea/recorder";
import * as z from "zod";

export interface ShopTool {
  name: string;
  schema: z.ZodObject;
  run(args: Record<string, unknown>): Promise<unknown>;
  needsApproval?: boolean;
}

const order = z.object({ orderId: z.string() });

export const TOOLS: ShopTool[] = [
  {
    name: "find_order",
    schema: z.object({ customer: z.string(), waitMs: z.number().optional() }),
    run: ({ customer, waitMs }) => sleep(Number(waitMs ?? 0), { orderId: `${customer}-1` }),
  },
  { name: "get_status", schema: order, run: async () => ({ status: "shipped" }) },
  { name: "cancel", schema: order, run: () => Promise.reject(new Error("warehouse offline")) },
  { name: "refund", schema: order, run: async () => ({ refunded: true }), needsApproval: true },
];

export const MODEL = "gemini-scripted";
/** ADK fixes this name, so the other drivers use it for their hand-off too. */
export const HAND_OFF = "transfer_to_agent";

export interface Session {
  /** Runs the agent `support` to its end. `onPause` is called before each approval is given. */
  ask(prompt: string, options?: { stream?: boolean; onPause?: () => void }): Promise<void>;
  runs(): AgentRun[];
}

/** Builds an agent on one framework, which talks to the server at `url`, with one adapter on it. */
export type Driver = (url: string, options: RecorderOptions) => Session;
