import { basename, resolve } from "node:path";
import type { AgentError } from "@eea/core";
import { InputError, parseWith } from "@eea/core/internal/errors";
import { resolveModel } from "@eea/models";
import { modelVariables } from "@eea/models/internal";
import * as z from "zod";
import type { MemoryFactory } from "../../memory/memory-backend";
import { type MemorySource, resolveMemory } from "../../memory/resolve-memory";
import { checkStarts } from "../../running/context/check-starts";
import type { Participant } from "../../running/context/level-context";
import { LiveContext } from "../../running/context/live-context";
import type { AgentListener, AgentUnderTest, RunningAgent } from "../agent-under-test";
import { toAgentError } from "../protocol/agent-fault";
import { contentId } from "../protocol/content-id";
import type { AnswerReply, AnswerRequest, LearnItem } from "../protocol/messages";
import { bundledCommand, bundledMounts, isBundled } from "./bundled-agents";
import { locateCommand, splitCommand } from "./command";
import { type Launch, startProcess } from "./start-process";

export interface SandboxOptions {
  /** Further folders that the agent may read. */
  mount?: readonly string[];
  allowNetwork?: boolean;
}

export interface AgentOptions {
  /** `baseline` (the default), `llm`, or a command: as a shell would quote it, or as its words. */
  command?: string | readonly string[];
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

const DAY_MS = 86_400_000;

const agentOptions = z.strictObject({
  command: z.union([z.string(), z.array(z.string()).min(1)]).default("baseline"),
  name: z.string().min(1).optional(),
  model: z.string().optional(),
  memory: z
    .union([z.string().min(1), z.custom<MemoryFactory>((value) => typeof value === "function")])
    .default("sqlite"),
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

/**
 * An agent that runs as a subprocess. Give it to `runHarness` or to an evaluator, or drive it
 * yourself with `learn`, `answer` and `close`.
 */
export class AgentSubprocess implements AgentUnderTest {
  readonly name: string;
  readonly command: string;
  readonly isolation: "process" | "sandbox";
  readonly memory: MemorySource;
  readonly timeoutMs: number;
  readonly #options: z.output<typeof agentOptions>;
  readonly #words: readonly string[];
  readonly #cwd = process.cwd();
  #launch: Launch | undefined;
  #driven: Promise<{ context: LiveContext; participant: Participant }> | undefined;

  constructor(options: AgentOptions = {}) {
    this.#options = parseWith(agentOptions, options, "Agent options");
    checkModel(this.#options);
    if (this.#options.passEnv.some((variable) => variable.includes("="))) {
      // The value may be a secret, so the message leaves it out.
      throw new InputError(
        "invalid_option",
        "--pass-env takes a variable's name alone. Set it first.",
      );
    }
    const { command, name, model, memory, timeoutMs, sandbox } = this.#options;
    this.#words = typeof command === "string" ? splitCommand(command) : command;
    this.command = [...this.#words, ...(model ? [model] : [])].join(" ");
    this.name = name ?? model ?? nameAfterCommand(this.#words);
    this.isolation = sandbox ? "sandbox" : "process";
    this.memory = resolveMemory(memory);
    this.timeoutMs = timeoutMs;
  }

  /** Teaches the agent in a process of its own. Returns its first failure, if any. */
  async learn(
    items: readonly (Omit<LearnItem, "id"> & { id?: string })[],
  ): Promise<AgentError | undefined> {
    const { participant } = await this.#drive();
    return participant.learn(items.map((item) => ({ ...item, id: item.id ?? contentId(item) })));
  }

  /** Asks the questions in a new process, on a disposable copy of what `learn` has stored. */
  async answer(
    questions: readonly Omit<AnswerRequest, "id">[],
  ): Promise<(AnswerReply & { error?: AgentError })[]> {
    const session = (await this.#drive()).participant.test();
    const failed = (error: unknown): AnswerReply & { error: AgentError } => ({
      answer: null,
      error: toAgentError(error),
    });
    try {
      const replies = [];
      for (const question of questions) replies.push(await session.answer(question).catch(failed));
      return replies;
    } finally {
      await session.close();
    }
  }

  /** Throws away what `learn` has stored. */
  async close(): Promise<void> {
    const driven = await this.#driven?.catch(() => undefined);
    this.#driven = undefined;
    await driven?.context.close();
  }

  /** For the harness: starts the process of one phase. */
  start(listener: AgentListener, hidden: readonly string[], memoryFolder?: string): RunningAgent {
    // Prepared only now, since a run on a queue names an agent that this machine may not have.
    this.#launch ??= this.#prepare();
    const { sandbox, ...launch } = this.#launch;
    const writable = memoryFolder ? [memoryFolder] : [];
    return startProcess(
      { ...launch, sandbox: sandbox && { ...sandbox, hidden, writable } },
      listener,
    );
  }

  #prepare(): Launch {
    const { command: given, model, passEnv, sandbox } = this.#options;
    const unset = passEnv.find((name) => process.env[name] === undefined);
    if (unset) throw new InputError("invalid_option", `Can't pass on ${unset}: it is not set.`);
    const names = ["PATH", "LANG", ...passEnv];
    const { program, args, paths } = locateCommand(
      isBundled(given) ? bundledCommand(given) : this.#words,
      this.#cwd,
    );
    const command = [program, ...args];
    if (model) {
      // Refuses a missing key here, where the message reaches the user.
      resolveModel(model);
      const { keys, baseUrl } = modelVariables(model);
      names.push(...keys, baseUrl);
      command.push(model, String(this.timeoutMs));
    }
    const passed = Object.entries(process.env).filter(([name]) => names.includes(name));
    const env = Object.fromEntries(passed) as Record<string, string>;
    if (!sandbox) return { command, env };

    const { mount = [], allowNetwork } = sandbox === true ? {} : sandbox;
    const mounts = [...mount, ...(isBundled(given) ? bundledMounts(given) : [])];
    const readable = { files: paths, mount: mounts.map((path) => resolve(this.#cwd, path)) };
    return { command, env, sandbox: { ...readable, writable: [], allowNetwork } };
  }

  #drive(): Promise<{ context: LiveContext; participant: Participant }> {
    this.#driven ??= checkStarts({ agent: this }).then(() => {
      const context = new LiveContext({ agent: this, seed: 0 });
      return { context, participant: context.agent() };
    });
    return this.#driven;
  }
}

function checkModel({ command, model, sandbox }: z.output<typeof agentOptions>): void {
  const refuse = (message: string): never => {
    throw new InputError("invalid_option", message);
  };
  if (command !== "llm") {
    if (model !== undefined)
      refuse("--model chooses the model of --agent llm, and of no other agent.");
  } else if (model === undefined) {
    refuse("The llm agent needs a model: add --model PROVIDER:NAME.");
  } else if (sandbox === true || (sandbox && !sandbox.allowNetwork)) {
    refuse("In the sandbox, the llm agent can reach its model only with --allow-network.");
  }
}

/** The script's file name, or else the program's. */
function nameAfterCommand(words: readonly string[]): string {
  return basename(words.slice(1).find((word) => /^[^-\s]\S*\.\w+$/.test(word)) ?? words[0] ?? "");
}
