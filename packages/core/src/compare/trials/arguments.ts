import { isShortValue } from "../../findings/short-value";
import { canonicalJson } from "../../json/canonical-json";
import { isObject } from "../../json/json";
import type { AgentEvent } from "../../run/types";
import { digestArgument } from "./digest-arguments";

/** By tool, then by argument: the short values that a run sent, sorted and joined as text. */
export type Arguments = Map<string, Map<string, string>>;

type Packed = [tool: string, values: [argument: string, values: string][]][];

/** A call that sends a whole table would otherwise make every cell an argument. */
const MOST_VALUES_A_CALL = 200;

/** The short values of a run's successful calls, as one text, which takes far less memory than maps do. */
export function packArguments(calls: readonly AgentEvent[]): string | undefined {
  const tools = new Map<string, Map<string, Set<string>>>();
  for (const { name, args, error } of calls) {
    if (args === undefined || error !== undefined) continue;
    tools.set(name, collectShortValues(args, tools.get(name)));
  }
  if (tools.size === 0) return undefined;
  const packed: Packed = Array.from(tools, ([tool, sent]) => [
    tool,
    Array.from(sent, ([argument, values]) => [argument, [...values].sort().join(", ")]),
  ]);
  return JSON.stringify(packed);
}

export function unpackArguments(text: string): Arguments {
  return new Map((JSON.parse(text) as Packed).map(([tool, values]) => [tool, new Map(values)]));
}

/** What a run sent, as it would be if the run came from a committed baseline. */
export function digestArguments(taskId: string, sent: Arguments): Arguments {
  const digestTool = (values: Map<string, string>): Map<string, string> =>
    new Map(
      Array.from(values, ([name, joined]) => {
        const each = (JSON.parse(`[${joined}]`) as unknown[]).map((value) => JSON.stringify(value));
        const [kept, digests] = digestArgument(taskId, name, each);
        return [kept, digests.map((digest) => `"${digest}"`).join(", ")];
      }),
    );
  return new Map(Array.from(sent, ([tool, values]) => [tool, digestTool(values)]));
}

/** The arguments of each of a run's events as a committed baseline keeps them: names and digests. */
export function digestCalls(taskId: string, events: readonly AgentEvent[]): unknown[] {
  const originals = new Map<string, string[]>();
  return events.map(({ name, args }) => {
    if (args === undefined) return undefined;
    const digested = Object.fromEntries(
      Array.from(collectShortValues(args), ([path, values]) => {
        const [kept, digests] = digestArgument(taskId, path, values);
        return [kept, digests.length === 1 ? digests[0] : digests];
      }),
    );
    // Two different calls must not come out equal, or they would count as a repeated call.
    const [key, original] = [canonicalJson([name, digested]), canonicalJson(args)];
    const alike = [...new Set([...(originals.get(key) ?? []), original])];
    originals.set(key, alike);
    const variant = alike.indexOf(original);
    return variant === 0 ? digested : [digested, `unlike the call before, number ${variant}`];
  });
}

/**
 * Adds a call's short values, as JSON, by argument. A nested argument is named by its dotted path,
 * and the items of a list share the list's name.
 */
function collectShortValues(
  args: unknown,
  sent = new Map<string, Set<string>>(),
): Map<string, Set<string>> {
  let room = MOST_VALUES_A_CALL;
  const visit = (value: unknown, path: string): void => {
    if (room === 0) return;
    if (isShortValue(value)) {
      room--;
      sent.set(path, (sent.get(path) ?? new Set<string>()).add(JSON.stringify(value)));
    } else if (Array.isArray(value)) for (const item of value) visit(item, path);
    else if (isObject(value)) {
      for (const key of Object.keys(value).sort()) visit(value[key], path ? `${path}.${key}` : key);
    }
  };
  visit(args, "");
  return sent;
}
