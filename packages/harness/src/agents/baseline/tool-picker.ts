import { findDates } from "@eea/core/internal/text";
import type { ActReply, ActRequest, Tool, ToolCall } from "../protocol/messages";

/**
 * Plays one episode by word overlap. It aims for the tool whose description is most like the goal.
 * While it lacks that tool's arguments it tries the next best, whose results may hold them. It
 * repeats a call only once, after an error, and is done when it has nothing new to try.
 */
export function toolPicker(): (request: ActRequest) => ActReply {
  const observations: unknown[] = [];
  const tries = new Map<string, number>();
  let last: ToolCall | undefined;

  return ({ goal, observation, tools }) => {
    observations.unshift(observation);
    const ranked = rank(tools, goal);
    const failed =
      typeof observation === "object" && observation !== null && "error" in observation;
    if (last && !failed && last.tool === ranked[0]?.name) return { done: true };

    const countTries = (call: ToolCall): number => tries.get(JSON.stringify(call)) ?? 0;
    const untried = ranked
      .flatMap(({ name, parameters }): ToolCall[] => {
        const args = fillArguments(parameters, goal, observations);
        return args ? [{ tool: name, args }] : [];
      })
      .find((call) => countTries(call) === 0);
    last = last && failed && countTries(last) === 1 ? last : untried;
    if (!last) return { done: true };
    tries.set(JSON.stringify(last), countTries(last) + 1);
    return last;
  };
}

/** By the words shared with the goal, over the root of the tool's own count, as in a cosine. */
function rank(tools: readonly Tool[], goal: string): Tool[] {
  const wanted = distinctWords(goal);
  const likeness = ({ name, description }: Tool): number => {
    const words = [...distinctWords(`${name} ${description}`)];
    return words.filter((word) => wanted.has(word)).length / Math.sqrt(words.length || 1);
  };
  return tools.toSorted((a, b) => likeness(b) - likeness(a));
}

/** Words of three letters or more, cut to five, which stands in for stemming. */
function distinctWords(text: string): Set<string> {
  return new Set(
    text
      .toLowerCase()
      .match(/\p{L}{3,}/gu)
      ?.map((word) => word.slice(0, 5)),
  );
}

interface Schema {
  type?: string;
  enum?: unknown[];
  pattern?: string;
  properties?: Record<string, Schema>;
  required?: string[];
}

/**
 * A tool's required arguments, or `undefined` if one can't be found. Each is the latest value that
 * was observed under its name, or else the first thing in the goal that fits its JSON Schema.
 *
 * @param observations The newest first.
 */
function fillArguments(
  { properties = {}, required = [] }: Schema,
  goal: string,
  observations: readonly unknown[],
): Record<string, unknown> | undefined {
  const entries = required.map((name) => [
    name,
    valueNamed(name, observations) ?? mentioned(properties[name] ?? {}, goal),
  ]);
  return entries.some(([, value]) => value === undefined) ? undefined : Object.fromEntries(entries);
}

function valueNamed(name: string, data: unknown): unknown {
  if (typeof data !== "object" || data === null) return undefined;
  for (const [key, value] of Object.entries(data)) {
    const found = key === name && typeof value !== "object" ? value : valueNamed(name, value);
    if (found !== undefined) return found;
  }
  return undefined;
}

function mentioned(schema: Schema, goal: string): unknown {
  const tokens = goal.match(/[\p{L}\d]+(?:[-_.][\p{L}\d]+)*/gu) ?? [];
  if (schema.enum) return tokens.find((token) => schema.enum?.includes(token));
  if (schema.type === "number" || schema.type === "integer") {
    return tokens.map(Number).find(Number.isFinite);
  }
  if (schema.type !== "string") return undefined;
  // With no pattern to go by, a proper name is the best guess.
  if (!schema.pattern) return /\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)+/u.exec(goal)?.[0];
  const pattern = new RegExp(schema.pattern);
  const dates = findDates(goal).map(({ value }) => value);
  return [...tokens, ...dates].find((text) => pattern.test(text));
}
