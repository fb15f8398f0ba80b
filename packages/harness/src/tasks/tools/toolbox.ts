import { isInputError } from "@eea/core";
import { describeValue, parseWith } from "@eea/core/internal/errors";
import * as z from "zod";
import type { Awaitable } from "../../agents/protocol/handlers";
import type { Tool, ToolCall } from "../../agents/protocol/messages";

export interface ToolOutcome {
  /** What the agent sees next. */
  observation: unknown;
  /** Marks the call as failed in the run. Tell the agent in `observation`. */
  error?: string;
  /** Ends the episode. */
  done?: boolean;
}

/** A tool as the agent is told of it, and what calling it does. */
export interface SimulatedTool extends Tool {
  call(args: unknown): Awaitable<ToolOutcome>;
}

export interface Toolbox {
  tools: Tool[];
  /** Carries out a call, which may name no real tool or have any arguments. */
  call(call: ToolCall): Awaitable<ToolOutcome>;
}

/** A tool that runs only on arguments that fit its schema. For others, the agent is told the fix. */
export function simulatedTool<Shape extends z.ZodRawShape>(definition: {
  name: string;
  description: string;
  parameters: Shape;
  run(args: z.output<z.ZodObject<Shape>>): Awaitable<ToolOutcome>;
}): SimulatedTool {
  const { name, description } = definition;
  const schema = z.strictObject(definition.parameters);
  const { $schema: _dialect, ...parameters } = z.toJSONSchema(schema, { io: "input" });
  return {
    name,
    description,
    parameters,
    call(args): Awaitable<ToolOutcome> {
      let checked: z.output<typeof schema>;
      try {
        checked = parseWith(schema, args, `Wrong arguments for ${name}`);
      } catch (error) {
        if (isInputError(error)) return failure(error.message);
        throw error;
      }
      return definition.run(checked);
    },
  };
}

/**
 * Routes calls to the tools. A call to an unknown one fails, and the episode continues.
 *
 * @example
 * await playEpisode(session, { goal, observation, maxSteps: 20, ...toolbox([look, move]) });
 */
export function toolbox(tools: readonly SimulatedTool[]): Toolbox {
  return {
    tools: tools.map(({ name, description, parameters }) => ({ name, description, parameters })),
    call: ({ tool, args }) =>
      tools.find(({ name }) => name === tool)?.call(args) ??
      failure(
        `There is no tool ${describeValue(tool)}. The tools are ${tools.map(({ name }) => name).join(", ")}.`,
      ),
  };
}

/** A failed call: the agent sees `{ error }`, and the run marks the call. */
export function failure(error: string): ToolOutcome {
  return { observation: { error }, error };
}
