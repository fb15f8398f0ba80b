import { basename } from "node:path";
import type { AgentError } from "@eea/core";
import { digestJson } from "@eea/runtime";
import { AgentStore } from "../../memory/agent-store";
import { type MemorySource, resolveMemory } from "../../memory/resolve-memory";
import { checkStarts, Session } from "../../running/context/session";
import type { AgentListener, AgentUnderTest, RunningAgent } from "../agent-under-test";
import { toAgentError } from "../protocol/agent-fault";
import type { AnswerReply, AnswerRequest, LearnItem } from "../protocol/messages";
import { type AgentOptions, type ParsedAgentOptions, parseAgentOptions } from "./agent-options";
import { prepareLaunch } from "./prepare-launch";

/** What an agent has stored while a program drives it, and the text of each item that it was taught. */
type Learning = { store: AgentStore; taught: string[] };

/** By the choice of backend, and then by the agent's name. */
const LEARNING = new Map<unknown, Map<string, Learning>>();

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
  readonly #cwd = process.cwd();
  #start: AgentUnderTest["start"] | undefined;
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
  }

  /** Teaches the agent in a process of its own. Returns its first failure, if any. */
  async learn(
    items: readonly (Omit<LearnItem, "id"> & { id?: string })[],
  ): Promise<AgentError | undefined> {
    await this.#checkStarts();
    const { store, taught } = this.#findLearning();
    for (const { content } of items) taught.push(content);
    const phase = new Session({ agent: this }, { phase: "learn", store });
    return phase.teach(items.map((item) => ({ ...item, id: item.id ?? digestJson(item) })));
  }

  /** Asks the questions in a new process, on a disposable copy of what `learn` has stored. */
  async answer(
    questions: readonly (Omit<AnswerRequest, "id"> & { evidence?: readonly string[] })[],
  ): Promise<(AnswerReply & { error?: AgentError })[]> {
    await this.#checkStarts();
    const { store, taught } = this.#findLearning();
    const mismatch = findMismatch(taught, questions);
    if (mismatch) process.emitWarning(`The agent "${this.name}" ${mismatch}`);
    const phase = new Session({ agent: this }, { phase: "test", store: store.copy() });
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
    const { store } = this.#findLearning();
    const { name = this.command, memory } = this.#options;
    const byName = LEARNING.get(memory);
    if (byName?.delete(name) && byName.size === 0) LEARNING.delete(memory);
    return store.close();
  }

  /** For the harness: starts the process of one phase. */
  start(listener: AgentListener, hidden: readonly string[], memoryFolder?: string): RunningAgent {
    // Prepared only now, since a run on a queue names an agent that this machine may not have.
    this.#start ??= prepareLaunch(this.#options, this.#cwd);
    return this.#start(listener, hidden, memoryFolder);
  }

  /** What this agent has learned so far, with those that share its memory. */
  #findLearning(): Learning {
    const { name = this.command, memory } = this.#options;
    const byName = LEARNING.get(memory) ?? new Map<string, Learning>();
    const learning = byName.get(name) ?? { store: new AgentStore(this.memory), taught: [] };
    LEARNING.set(memory, byName.set(name, learning));
    return learning;
  }

  #checkStarts(): Promise<void> {
    this.#checked ??= checkStarts({ agent: this });
    return this.#checked;
  }
}

/** Says why every answer will be wrong, if the questions are not about what the agent was taught. */
function findMismatch(
  taught: readonly string[],
  questions: readonly { evidence?: readonly string[] }[],
): string | undefined {
  if (questions.length > 0 && taught.length === 0)
    return "has learned nothing. It shares a memory only with agents of the same name and backend, until one of them is closed.";
  const evidence = questions.flatMap((question) => question.evidence ?? []);
  const isTaught = (sentence: string): boolean => taught.some((text) => text.includes(sentence));
  if (evidence.length === 0 || evidence.some(isTaught)) return undefined;
  return "was not taught what this quiz asks about. Teach it the quiz's items, or use generateQuiz(articles) for questions on the articles as they are.";
}

/** The script's file name, or else the program's. */
function nameAfterCommand(words: readonly string[]): string {
  return basename(words.slice(1).find((word) => /^[^-\s]\S*\.\w+$/.test(word)) ?? words[0] ?? "");
}
