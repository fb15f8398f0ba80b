import { setImmediate } from "node:timers/promises";
import type { AgentRun } from "@eea/core";
import { runTrial } from "@eea/core/internal/benchmark";
import { describeValue, InputError } from "@eea/core/internal/errors";
import { agentView, failureMarker } from "@eea/traces/internal";
import type { Agent, Session } from "../agents/agent";
import { commandAgent } from "../agents/command-agent";
import { functionAgent } from "../agents/function-agent";
import { OtlpReceiver } from "../agents/otlp-receiver";
import type { Suite } from "../config/load-suite";
import { currentTrial } from "./current-trial";
import { assignFault } from "./outage";
import type { RunTrial, TrialRequest } from "./trial";

/** Runs a suite's trials on this machine. Close it to stop listening for spans. */
export function localTrials(suite: Suite): { run: RunTrial; close(): void } {
  const { errorPattern, retryOn } = suite.config;
  const markFailures = errorPattern && failureMarker([errorPattern].flat());
  const receiver = new OtlpReceiver();
  const tasks = new Map(suite.tasks.map((task) => [task.taskId, task]));
  const agents = new Map<string, Agent>(
    Array.from(suite.agents, ([name, agent]) => [
      name,
      "command" in agent
        ? commandAgent(agent.command, suite.folder, receiver)
        : functionAgent(agent),
    ]),
  );
  return {
    async run(request, signal) {
      const { variant, taskId, trial } = request;
      const [agent, task] = [agents.get(variant), tasks.get(taskId)];
      if (agent === undefined || task === undefined) {
        const wanted = `task ${describeValue(taskId)} for the variant ${describeValue(variant)}`;
        throw new InputError("invalid_job", `This config has no ${wanted}.`);
      }
      // A copy, so that one trial can't change what the next is asked.
      const asked = structuredClone(agentView(task));
      const session = await agent.start({ task: asked, trial });
      const { run, thrown } = await attempt(session, asked.input, request, signal);
      if (markFailures) markFailures(run);
      return assignFault(run, thrown, retryOn);
    },
    close: () => receiver.close(),
  };
}

/** Whatever the agent does, this gives a run with the events so far, unless `signal` aborts. */
async function attempt(
  session: Session,
  input: unknown,
  request: TrialRequest,
  signal: AbortSignal,
): Promise<{ run: AgentRun; thrown?: { error: unknown } }> {
  let thrown: { error: unknown } | undefined;
  let isOver = false;
  const answer = (_: unknown, context: { signal: AbortSignal }): Promise<AgentRun> =>
    new Promise((resolve, reject) => {
      const crash = (error: unknown): boolean => {
        if (!isOver) thrown ??= { error };
        reject(error);
        return !isOver;
      };
      currentTrial.run({ request, crash }, async () => {
        try {
          // In a callback of its own, so that whoever watches this process sees the trial begin.
          await undefined;
          const output = await session.send({ input, signal: context.signal });
          // A rejection that the agent left unhandled is reported by now, and is this trial's.
          await setImmediate();
          resolve({ events: [], output });
        } catch (error) {
          crash(error);
        }
      });
    });

  let recorded: AgentRun | undefined;
  const ended = await runTrial({ id: request.taskId }, answer, { ...request, signal }).finally(
    async () => {
      isOver = true;
      recorded = await session.close();
    },
  );
  const { events, latencyMs = ended.latencyMs, metadata } = recorded as AgentRun;
  const run = {
    ...recorded,
    ...ended,
    events,
    latencyMs,
    metadata: { ...metadata, ...ended.metadata },
  };
  return { run, thrown };
}
