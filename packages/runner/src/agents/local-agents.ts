import type { AgentRun } from "@eea/core";
import { describeValue, InputError } from "@eea/core/internal/errors";
import { agentView } from "@eea/traces/internal";
import type { Suite } from "../config/load-suite";
import { commandAgent } from "./command-agent";
import { functionAgent } from "./function-agent";
import { OtlpReceiver } from "./otlp-receiver";

/** One trial of one task by one variant. */
export interface Slot {
  variant: string;
  taskId: string;
  trial: number;
}

/** Makes the run of a slot, here or on a worker. It is not graded yet. */
export type RunSlot = (job: Slot & { timeoutMs: number }, signal: AbortSignal) => Promise<AgentRun>;

/** A suite's agents on this machine. Close them to stop listening for spans. */
export function localAgents(suite: Suite): { runSlot: RunSlot; close(): void } {
  const receiver = new OtlpReceiver();
  const options = {
    cwd: suite.folder,
    receiver,
    needsCalls: suite.grader?.needs("toolsCalled") ?? false,
  };
  const tasks = new Map(suite.tasks.map((task) => [task.taskId, task]));
  const agents = new Map(
    Array.from(suite.agents, ([name, agent]) => [
      name,
      "command" in agent ? commandAgent(agent.command, options) : functionAgent(agent),
    ]),
  );
  return {
    async runSlot({ variant, taskId, trial, timeoutMs }, signal) {
      const [agent, task] = [agents.get(variant), tasks.get(taskId)];
      if (agent === undefined || task === undefined) {
        const slot = `task ${describeValue(taskId)} for the variant ${describeValue(variant)}`;
        throw new InputError("invalid_job", `This config has no ${slot}.`);
      }
      // A copy, so that one trial can't change what the next is asked.
      const asked = structuredClone(agentView(task));
      return agent(asked, { trial, timeoutMs, signal });
    },
    close: () => receiver.close(),
  };
}
