import type { AgentRun } from "@eea/core";
import { describeValue, InputError } from "@eea/core/internal/errors";
import { createAgents } from "../agents/create-agents";
import type { Suite } from "../config/load-suite";
import { offline } from "../replay/wrap-fetch";
import { runAttempt } from "./run-attempt";
import type { Trials } from "./trial";

/** Runs a suite's trials on this machine. Close it to end the agents' processes. */
export function localTrials(suite: Suite): Trials & { close(): Promise<void> } {
  const tasks = new Map(suite.tasks.map((task) => [task.taskId, task]));
  const { byName, proxy, receiver, close } = createAgents(suite);
  return {
    async run(request, signal) {
      const { variant, taskId } = request;
      const [agent, task] = [byName.get(variant), tasks.get(taskId)];
      const isOffline = request.replay?.isOffline ?? false;
      if (proxy) proxy.isOffline = isOffline;
      if (agent && task) {
        const attempt = (): Promise<AgentRun> =>
          runAttempt({ suite, agent, task, request, signal });
        return isOffline ? offline(suite.replay?.hosts ?? [], attempt) : attempt();
      }
      const wanted = `task ${describeValue(taskId)} for the variant ${describeValue(variant)}`;
      throw new InputError("invalid_job", `This config has no ${wanted}.`);
    },
    concurrency: 4,
    findLateCalls: () => [
      ...receiver.findStrayCalls(),
      ...Array.from(byName).flatMap(([name, agent]) =>
        (agent.findLateCalls?.() ?? []).map((run) => ({ ...run, agent: name })),
      ),
    ],
    close,
  };
}
