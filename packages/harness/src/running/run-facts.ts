import type { AgentCost, Warning } from "@eea/core";
import type { AgentUnderTest } from "../agents/agent-under-test";
import { faultWarnings, type MemoryFault } from "../memory/find-faults";
import { totalCost } from "./context/cost";
import type { JobOutcome } from "./suite";

/** What any report may say of its run. */
export interface RunFacts {
  timestamp: string;
  agentName: string;
  memory: string;
  memoryFaults?: MemoryFault[];
  isolation: AgentUnderTest["isolation"];
  judgeModel?: string;
  cost?: AgentCost;
  /** How the agent `reader` came to take part, if it did. */
  reader?: "named" | "chosen";
}

export function gatherFacts(
  outcomes: readonly JobOutcome[],
  timestamp: string,
  memory: string,
): RunFacts {
  const ofReader = outcomes.find(({ bundledAgent }) => bundledAgent === "reader");
  return {
    timestamp,
    memory,
    agentName: [...new Set(outcomes.map(({ agentName }) => agentName))].join(" + "),
    isolation: outcomes.every(({ isolation }) => isolation === "sandbox") ? "sandbox" : "process",
    judgeModel: outcomes.find(({ judgeModel }) => judgeModel)?.judgeModel,
    memoryFaults: outcomes.find(({ memoryFaults }) => memoryFaults)?.memoryFaults,
    cost: totalCost(outcomes.map(({ cost }) => cost)),
    reader: ofReader && (ofReader.isChosenReader ? "chosen" : "named"),
  };
}

/** What a reader of the scores must know about the agent and the memory that they came from. */
export function setupWarnings({ reader, memory, memoryFaults }: RunFacts): Warning[] {
  const faults = faultWarnings(memory, memoryFaults);
  if (reader === undefined) return faults;
  const lead = {
    chosen:
      "You named a memory and no agent, so the agent reader took the generated memory tasks. It",
    named: "The agent reader",
  };
  const message = `${lead[reader]} knows the wordings of the generated tasks, and misses only what it can't retrieve. Its scores rank memories, and say nothing of how well an agent reads.`;
  return [{ code: "reader_knows_wordings", message }, ...faults];
}
