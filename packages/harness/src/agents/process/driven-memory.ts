import { AgentStore } from "../../memory/agent-store";
import type { MemorySource } from "../../memory/resolve-memory";

/** Agents share a memory if they have the same name and the same choice of backend. */
export interface MemoryOwner {
  name: string;
  choice: unknown;
  source: MemorySource;
}

/** What an agent has stored while a program drives it with `learn` and `answer`. */
interface DrivenMemory extends MemoryOwner {
  store: AgentStore;
  /** The text of each item that it was taught. */
  taught: string[];
}

const open = new Set<DrivenMemory>();

export function openMemory(owner: MemoryOwner): DrivenMemory {
  const shared = [...open].find(
    ({ name, choice }) => name === owner.name && choice === owner.choice,
  );
  const memory = shared ?? { ...owner, store: new AgentStore(owner.source), taught: [] };
  open.add(memory);
  return memory;
}

export function discardMemory(owner: MemoryOwner): Promise<void> {
  const memory = openMemory(owner);
  open.delete(memory);
  return memory.store.close();
}

/** Says why every answer will be wrong, if the questions are not about what the agent was taught. */
export function findMismatch(
  { taught }: DrivenMemory,
  questions: readonly { evidence?: readonly string[] }[],
): string | undefined {
  if (questions.length > 0 && taught.length === 0)
    return "has learned nothing. It shares a memory only with agents of the same name and backend, until one of them is closed.";
  const evidence = questions.flatMap((question) => question.evidence ?? []);
  const isTaught = (sentence: string): boolean => taught.some((text) => text.includes(sentence));
  if (evidence.length === 0 || evidence.some(isTaught)) return undefined;
  return "was not taught what this quiz asks about. Teach it the quiz's items, or use generateQuiz(articles) for questions on the articles as they are.";
}
