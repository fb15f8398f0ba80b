import { describeValue } from "@eea/core/internal/errors";
import * as z from "zod";
import type { Awaitable } from "../../agents/protocol/handlers";
import type { Tool, ToolCall } from "../../agents/protocol/messages";
import { parseOr } from "../../agents/protocol/schemas";

export interface ToolOutcome {
  /** What the agent sees next. */
  observation: unknown;
  /** Marks the call as failed in the run. */
  error?: string;
}

/** A tool as the agent is told of it, and what calling it does. */
export interface SimulatedTool extends Tool {
  /** Returns what the agent sees next, or calls `refuse`. */
  run(args: unknown): unknown;
}

export interface Toolbox {
  tools: Tool[];
  /** Carries out a call, which may name no real tool or have any arguments. */
  call(call: ToolCall): Awaitable<ToolOutcome>;
}

class Refusal extends Error {}

/** Fails the tool call that is running. The episode continues. */
export function refuse(reason: string): never {
  throw new Refusal(reason);
}

/** A tool that runs only on arguments that fit its schema. For others, the agent is told the fix. */
export function simulatedTool<Shape extends z.ZodRawShape>(definition: {
  name: string;
  description: string;
  parameters: Shape;
  run(args: z.output<z.ZodObject<Shape>>): unknown;
}): SimulatedTool {
  const schema = z.strictObject(definition.parameters);
  const { $schema: _dialect, ...parameters } = z.toJSONSchema(schema, { io: "input" });
  const subject = `Wrong arguments for ${definition.name}`;
  const run = (args: unknown): unknown => definition.run(parseOr(schema, args, subject, refuse));
  return { ...definition, parameters, run };
}

/**
 * Routes calls to the tools. A call to an unknown one fails, and the episode continues.
 *
 * @example
 * await playEpisode(session, { goal, observation, maxSteps: 20, ...toolbox([look, move]) });
 */
export function toolbox(tools: readonly SimulatedTool[]): Toolbox {
  const names = tools.map(({ name }) => name).join(", ");
  return {
    tools: tools.map(({ name, description, parameters }) => ({ name, description, parameters })),
    async call({ tool, args }) {
      const found = tools.find(({ name }) => name === tool);
      if (!found)
        return failure(`There is no tool ${describeValue(tool)}. The tools are ${names}.`);
      try {
        return { observation: await found.run(args) };
      } catch (error) {
        if (error instanceof Refusal) return failure(error.message);
        throw error;
      }
    },
  };
}

/** A failed call: the agent sees `{ error }`, and the run marks the call. */
export function failure(error: string): ToolOutcome {
  return { observation: { error }, error };
}
