/** The commands that reports suggest. They repeat the flags that the reader gave, to see the same runs. */
import type { Block } from "../document/block";
import { command, type Flags } from "../document/command";
import type { ViewContext } from "./view";

const INPUT_FLAGS = [
  "from",
  "taskKey",
  "sessionKey",
  "labels",
  "where",
  "errorPattern",
  "skipInvalid",
];
const AGENT_FLAGS = [
  ...["agent", "model", "name", "memory", "timeout", "passEnv", "sandbox", "mount", "allowNetwork"],
  ...["seed", "contextBudget"],
];

/** Suggests a command on the same input. */
export function nextOnInput(
  text: string,
  { paths, flags }: ViewContext,
  name: string,
  added: Flags = {},
): Block {
  // `eval` is the default, except that a bare word may be the name of another command.
  const isImplied = name === "eval" && !/^[a-z]+$/.test(paths[0] ?? "");
  const isPiped = paths.some((path) => /^(-|\/dev\/stdin|\/dev\/fd\/\d+)$/.test(path));
  return {
    type: "next",
    text: isPiped ? `${text}, with the same input piped in` : text,
    command: command(isImplied ? "eea" : `eea ${name}`, paths, {
      ...pick(flags, INPUT_FLAGS),
      ...added,
    }),
  };
}

/** Suggests the same command again, for a page. */
export function nextAsPage(text: string, context: ViewContext, name: string, page: Flags): Block {
  // A queue's URL may hold a password.
  const { format: _f, output: _o, indent: _i, queue: _q, ...same } = context.flags ?? {};
  return nextOnInput(text, context, name, { ...same, ...page });
}

/** Suggests a command of the harness on the same agent. */
export function nextOnAgent(
  text: string,
  { flags }: ViewContext,
  name: string,
  added: Flags,
): Block {
  const agent = flags ? pick(flags, AGENT_FLAGS) : { agent: "AGENT" };
  return {
    type: "next",
    text,
    command: command(`eea harness ${name}`, [], { ...added, ...agent }),
  };
}

export function pick(flags: Flags | undefined, names: readonly string[]): Flags {
  return Object.fromEntries(Object.entries(flags ?? {}).filter(([name]) => names.includes(name)));
}
