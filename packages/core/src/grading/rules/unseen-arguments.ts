import type { Warning } from "../../run/types";
import { describeValue } from "../../text/describe-value";
import { nameMatcher } from "../tools/call-filter";
import type { ToolCall } from "../types";
import type { SingleRule } from "./parse-rules";
import { hasArgument, listArguments } from "./where";

interface WhereArgument {
  path: string;
  tools: string[];
  isTool: (name: string) => boolean;
  isCalled?: boolean;
}

/** Guards against a typo in `where`: it finds the arguments that no call of the rule's tools has had. */
export class UnseenArguments {
  readonly #unseen: Set<WhereArgument>;

  constructor(rules: readonly SingleRule[]) {
    const named = rules.flatMap(({ tools, where = {} }) =>
      listArguments(where).map((path) => ({ path, tools, isTool: nameMatcher(tools) })),
    );
    this.#unseen = new Set(named);
  }

  add(calls: readonly ToolCall[]): void {
    for (const argument of this.#unseen) {
      for (const { name, parameters, args = parameters } of calls) {
        if (args === undefined || !argument.isTool(name)) continue;
        argument.isCalled = true;
        if (hasArgument(args, argument.path)) this.#unseen.delete(argument);
      }
    }
  }

  warnings(): Warning[] {
    const messages = [...this.#unseen]
      .filter(({ isCalled }) => isCalled)
      .map(
        ({ path, tools }) =>
          `A rule's where names the argument ${describeValue(path)}, which no call of ${tools.join(", ")} has. Check its spelling.`,
      );
    return [...new Set(messages)].map((message) => ({ code: "rule_matches_nothing", message }));
  }
}
