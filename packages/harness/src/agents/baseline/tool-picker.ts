import type { ActReply, ActRequest, Tool, ToolCall } from "../protocol/messages";
import { fillArguments } from "./fill-arguments";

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
