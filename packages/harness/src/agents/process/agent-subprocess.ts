import { basename } from "node:path";
import type { AgentError } from "@eea/core";
import { digestJson } from "@eea/runtime";
import { type MemorySource, resolveMemory } from "../../memory/resolve-memory";
import { checkStarts } from "../../running/context/check-starts";
import { Session } from "../../running/context/session";
import type { AgentListener, AgentUnderTest, RunningAgent } from "../agent-under-test";
import { toAgentError } from "../protocol/agent-fault";
import type { AnswerReply, AnswerRequest, LearnItem } from "../protocol/messages";
import { type AgentOptions, type ParsedAgentOptions, parseAgentOptions } from "./agent-options";
import { discardMemory, findMismatch, type MemoryOwner, openMemory } from "./driven-memory";
import { prepareLaunch } from "./prepare-launch";
import { type Launch, startProcess } from "./start-process";

/**
 * An agent that runs as a subprocess. Give it to `runHarness` or to an evaluator, or drive it
 * yourself with `learn`, `answer` and `close`. Those that you drive share one memory if they have
 * the same backend and the same `name` or, without a name, the same command.
 */
export class AgentSubprocess implements AgentUnderTest {
  readonly name: string;
  readonly command: string;
  readonly isolation: "process" | "sandbox";
  readonly memory: MemorySource;
  readonly timeoutMs: number;
  readonly #options: ParsedAgentOptions;
  readonly #owner: MemoryOwner;
  readonly #cwd = process.cwd();
  #launch: Launch | undefined;
  #checked: Promise<void> | undefined;

  constructor(options: AgentOptions = {}) {
    this.#options = parseAgentOptions(options);
    const { words, takesPrompt, name, model, memory, timeoutMs, sandbox } = this.#options;
    this.command = [takesPrompt && "--prompt-agent", ...words, model]
      .filter((word) => typeof word === "string")
      .join(" ");
    this.name = name ?? model ?? nameAfterCommand(words);
    this.isolation = sandbox ? "sandbox" : "process";
    this.memory = resolveMemory(memory, timeoutMs);
    this.timeoutMs = timeoutMs;
    this.#owner = { name: name ?? this.command, choice: memory, source: this.memory };
  }

  /** Teaches the agent in a process of its own. Returns its first failure, if any. */
  async learn(
    items: readonly (Omit<LearnItem, "id"> & { id?: string })[],
  ): Promise<AgentError | undefined> {
    await this.#checkStarts();
    const { store, taught } = openMemory(this.#owner);
    for (const { content } of items) taught.push(content);
    const phase = new Session({ agent: this }, { phase: "learn", store });
    return phase.teach(items.map((item) => ({ ...item, id: item.id ?? digestJson(item) })));
  }

  /** Asks the questions in a new process, on a disposable copy of what `learn` has stored. */
  async answer(
    questions: readonly (Omit<AnswerRequest, "id"> & { evidence?: readonly string[] })[],
  ): Promise<(AnswerReply & { error?: AgentError })[]> {
    await this.#checkStarts();
    const memory = openMemory(this.#owner);
    const mismatch = findMismatch(memory, questions);
    if (mismatch) process.emitWarning(`The agent "${this.name}" ${mismatch}`);
    const phase = new Session({ agent: this }, { phase: "test", store: memory.store.copy() });
    const failed = (error: unknown): AnswerReply & { error: AgentError } => ({
      answer: null,
      error: toAgentError(error),
    });
    try {
      const replies = [];
      for (const question of questions) replies.push(await phase.answer(question).catch(failed));
      return replies;
    } finally {
      await phase.close();
    }
  }

  /** Throws away what `learn` has stored, also for the agents that share it. */
  close(): Promise<void> {
    return discardMemory(this.#owner);
  }

  /** For the harness: starts the process of one phase. */
  start(listener: AgentListener, hidden: readonly string[], memoryFolder?: string): RunningAgent {
    // Prepared only now, since a run on a queue names an agent that this machine may not have.
    this.#launch ??= prepareLaunch(this.#options, this.#cwd);
    const { sandbox, ...launch } = this.#launch;
    const writable = memoryFolder ? [memoryFolder] : [];
    return startProcess(
      { ...launch, sandbox: sandbox && { ...sandbox, hidden, writable } },
      listener,
    );
  }

  #checkStarts(): Promise<void> {
    this.#checked ??= checkStarts({ agent: this });
    return this.#checked;
  }
}

/** The script's file name, or else the program's. */
function nameAfterCommand(words: readonly string[]): string {
  return basename(words.slice(1).find((word) => /^[^-\s]\S*\.\w+$/.test(word)) ?? words[0] ?? "");
}
