import type { AgentCost, Warning } from "@eea/core";
import type { AgentUnderTest } from "../agents/agent-under-test";
import { faultWarnings } from "../memory/find-faults";
import { totalCost } from "./context/cost";
import type { JobOutcome } from "./suite";

/** What any report may say of its run. */
export interface RunFacts {
  timestamp: string;
  agentName: string;
  memory: string;
  isolation: AgentUnderTest["isolation"];
  judgeModel?: string;
  cost?: AgentCost;
  /** What a reader of the scores must know about the agent and the memory that they came from. */
  warnings: Warning[];
}

export function gatherFacts(
  outcomes: readonly JobOutcome[],
  timestamp: string,
  memory: string,
): RunFacts {
  const faults = outcomes.find(({ memoryFaults }) => memoryFaults)?.memoryFaults;
  return {
    timestamp,
    memory,
    agentName: [...new Set(outcomes.map(({ agentName }) => agentName))].join(" + "),
    isolation: outcomes.every(({ isolation }) => isolation === "sandbox") ? "sandbox" : "process",
    judgeModel: outcomes.find(({ judgeModel }) => judgeModel)?.judgeModel,
    cost: totalCost(outcomes.map(({ cost }) => cost)),
    warnings: [...readerWarnings(outcomes), ...faultWarnings(memory, faults)],
  };
}

function readerWarnings(outcomes: readonly JobOutcome[]): Warning[] {
  const read = outcomes.find(({ bundledAgent }) => bundledAgent === "reader");
  if (read === undefined) return [];
  const lead = read.isChosenReader
    ? "You named a memory and no agent, so the agent reader took the generated memory tasks. It"
    : "The agent reader";
  const message = `${lead} knows the wordings of the generated tasks, and misses only what it can't retrieve. Its scores rank memories, and say nothing of how well an agent reads.`;
  return [{ code: "reader_knows_wordings", message }];
}
