import type { LoggedMemory } from "../../memory/logged-memory";
import { countCharacters } from "../../memory/memory-server";
import type { Grade, Unit } from "../../running/context/level-context";
import type { HarnessSuite } from "../../running/suite";
import {
  type BenchmarkQuestion,
  type Conversation,
  conversationSchema,
  listTurns,
  type PlacedTurn,
  toTask,
} from "./conversation";

const LIMIT = 10;

type AtK = Record<"5" | "10", number>;

export interface Recall {
  turns: AtK;
  sessions?: AtK;
  /**
   * On LongMemEval: the same in a memory of the user's turns alone, which is all that its authors
   * index. `null` if none of those is evidence. Release 0.2.0 didn't measure it.
   */
  userTurns?: AtK | null;
  /** The results whose keys were never put. */
  strangers: number;
}

/** Recall needs something to find. */
export function hasEvidence({ answer, evidence }: BenchmarkQuestion): boolean {
  return answer !== null && evidence.length > 0;
}

/** Puts a conversation's turns straight into a backend, and searches it once for each question. */
export const retrievalSuite: HarnessSuite<Conversation, { units: Unit<Recall>[] }> = {
  name: "retrieval",
  spec: conversationSchema,
  async run(conversation, context) {
    const units: Unit<Recall>[] = [];
    if (!conversation.questions.some(hasEvidence)) return { units };
    const turns = listTurns(conversation);
    const sessionByKey = new Map(turns.map(({ key, session }) => [key, session]));
    const memory = await fill(context.memory(), turns);
    const userTurns = turns.filter(({ speaker }) => speaker === "user");
    const recallUserTurns = async (asked: BenchmarkQuestion): Promise<AtK | null> => {
      const wanted = asked.evidence.filter((key) => userTurns.some((turn) => turn.key === key));
      if (wanted.length === 0) return null;
      const own = await fill(context.memory(), userTurns);
      const found = await own.use((backend) => backend.search(asked.question, { limit: LIMIT }));
      return recallAtK(
        wanted,
        found.map(({ key }) => key),
      );
    };

    for (const [index, asked] of conversation.questions.entries()) {
      if (!hasEvidence(asked)) continue;
      const { question, evidence, evidenceSessions } = asked;
      const search = async (): Promise<Grade<Recall>> => {
        const started = performance.now();
        const keys = await memory.use(async (backend) => {
          const items = (await backend.search(question, { limit: LIMIT })).slice(0, LIMIT);
          const charactersRetrieved = items.reduce((sum, item) => sum + countCharacters(item), 0);
          context.scope.spend({
            requests: 1,
            latencyMs: performance.now() - started,
            charactersRetrieved,
          });
          return items.map(({ key }) => key);
        });
        const sessions = keys.map((key) => sessionByKey.get(key));
        const data = {
          turns: recallAtK(evidence, keys),
          sessions: evidenceSessions?.length ? recallAtK(evidenceSessions, sessions) : undefined,
          userTurns:
            conversation.benchmark === "longmemeval" ? await recallUserTurns(asked) : undefined,
          strangers: sessions.filter((session) => session === undefined).length,
        };
        const score = data.turns[LIMIT];
        const reasoning = `Found ${Math.round(score * evidence.length)} of ${evidence.length} in the first ${LIMIT}.`;
        return { score, answer: keys, reasoning, data };
      };
      units.push(await context.unit(toTask(asked, index, evidence), search));
    }
    return { units };
  },
};

async function fill(memory: LoggedMemory, turns: readonly PlacedTurn[]): Promise<LoggedMemory> {
  for (const { key, session, date, speaker, text } of turns) {
    const metadata = { session, ...(date !== undefined && { date }) };
    await memory.use((backend) => backend.put({ key, content: `${speaker}: ${text}`, metadata }));
  }
  return memory;
}

/** The share of the wanted things that are among the first k. One may be a list of names, of which any will do. */
function recallAtK(wanted: readonly unknown[], ranked: readonly unknown[]): AtK {
  const at = (k: number): number =>
    wanted.filter((names) => ranked.slice(0, k).some((name) => [names].flat().includes(name)))
      .length / wanted.length;
  return { 5: at(5), 10: at(10) };
}
