import { fileURLToPath } from "node:url";
import { invalidOption, parseWith } from "@eea/core/internal/errors";
import { functionSchema } from "@eea/core/internal/grading";
import * as z from "zod";
import type { MemoryFactory } from "../../memory/memory-backend";
import { splitCommand } from "./command";

export interface AgentOptions {
  /**
   * `baseline` (the default), `reader`, `llm`, the path of a module that exports `learn` and `answer`,
   * or a command: as a shell would quote it, or as its words.
   */
  command?: string | readonly string[] | URL;
  /** In place of `command`: a program that takes a prompt and prints a reply. */
  promptCommand?: string | readonly string[];
  /** For reports. By default, it is made from the command. */
  name?: string;
  /** `PROVIDER:NAME`, for the `llm` agent. */
  model?: string;
  /** `sqlite` (the default), `cognitive`, `none`, `folder`, the path of a module, or a function. */
  memory?: string | MemoryFactory;
  /** The time for one request. The default is 60,000. */
  timeoutMs?: number;
  /** Names of environment variables that the agent gets besides `PATH` and `LANG`. */
  passEnv?: readonly string[];
  /** Runs each phase in bubblewrap. */
  sandbox?: boolean | SandboxOptions;
}

export interface SandboxOptions {
  /** Further folders that the agent may read. */
  mount?: readonly string[];
  allowNetwork?: boolean;
}

const DAY_MS = 86_400_000;

const words = z.union([z.string().transform(splitCommand), z.array(z.string()).min(1)]);
const agentOptions = z.strictObject({
  command: z.union([words, z.instanceof(URL).transform((url) => [fileURLToPath(url)])]).optional(),
  promptCommand: words.optional(),
  name: z.string().min(1).optional(),
  model: z.string().optional(),
  memory: z.union([z.string().min(1), functionSchema<MemoryFactory>()]).default("sqlite"),
  timeoutMs: z.number().positive().max(DAY_MS).default(60_000),
  passEnv: z.array(z.string().min(1)).default([]),
  sandbox: z
    .union([
      z.boolean(),
      z.strictObject({
        mount: z.array(z.string()).optional(),
        allowNetwork: z.boolean().optional(),
      }),
    ])
    .default(false),
});

export interface ParsedAgentOptions
  extends Omit<z.output<typeof agentOptions>, "command" | "promptCommand"> {
  words: string[];
  takesPrompt: boolean;
}

export function parseAgentOptions(given: AgentOptions): ParsedAgentOptions {
  if ("learn" in Object(given) || "answer" in Object(given))
    throw invalidOption(
      "An agent runs in a process of its own, so give its module's path, and not its exports.",
    );
  const { command, promptCommand, ...options } = parseWith(agentOptions, given, "Agent options");
  const { model, sandbox, passEnv } = options;
  if (command && promptCommand)
    throw invalidOption(
      "Give either the option `command` or the option `promptCommand`, and not both.",
    );
  if (command?.join(" ") !== "llm") {
    if (model !== undefined) throw invalidOption("Only the llm agent takes the option `model`.");
  } else if (model === undefined) {
    throw invalidOption("The llm agent needs a model: add the option `model`, as PROVIDER:NAME.");
  } else if (sandbox === true || (sandbox && !sandbox.allowNetwork)) {
    throw invalidOption(
      "In the sandbox, the llm agent can reach its model only with the option `allowNetwork`.",
    );
  }
  // The value may be a secret, so the message leaves it out.
  if (passEnv.some((variable) => variable.includes("=")))
    throw invalidOption("Give the option `passEnv` a variable's name alone. Set it first.");
  const takesPrompt = promptCommand !== undefined;
  return { ...options, words: promptCommand ?? command ?? ["baseline"], takesPrompt };
}
