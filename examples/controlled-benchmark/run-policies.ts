import { createHash } from "node:crypto";
import { type AgentRun, CODING_TASKS, MULTI_HOP_TASKS, QA_TASKS, runBenchmark } from "@eea/core";
import { EventRecorder } from "@eea/recorder";
import { POLICIES, solve } from "./policies";
import { recordedTools } from "./tools";

const TASKS = [...QA_TASKS, ...MULTI_HOP_TASKS, ...CODING_TASKS];

/** In a made-up unit. */
const COST_OF_A_CALL = 0.01;

/** Each policy's runs on all the built-in tasks, whose `check` grades the answers. */
export async function runPolicies(trials: number, seed: string): Promise<Map<string, AgentRun[]>> {
  const runsByAgent = new Map<string, AgentRun[]>();
  for (const [agent, policy] of Object.entries(POLICIES)) {
    const attempt = (task: (typeof TASKS)[number], { trial }: { trial: number }): AgentRun => {
      const recorder = new EventRecorder({ agent, metadata: { scripted: true, seed } });
      const random = seededRandom(`${seed}/${agent}/${task.id}/${trial}`);
      const output = solve(task.prompt, policy, {
        tools: recordedTools(recorder),
        recorder,
        random,
      });
      const calls = recorder.toRun().events.filter(({ kind }) => kind === "tool");
      return recorder.toRun({ output, cost: calls.length * COST_OF_A_CALL });
    };
    runsByAgent.set(agent, await runBenchmark(TASKS, attempt, { trials }));
  }
  return runsByAgent;
}

/** A trial's draws depend on its seed alone, not on the trials that ran before it. */
function seededRandom(seed: string): () => number {
  let draws = 0;
  return () => createHash("sha256").update(`${seed}/${draws++}`).digest().readUInt32BE() / 2 ** 32;
}
