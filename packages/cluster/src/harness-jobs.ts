/** `--queue` for the harness: a job for each trial of a level, each conversation or each evaluator. */

import type { Model } from "@eea/core";
import { FORMAT_VERSIONS, invalidOption } from "@eea/core/internal/errors";
import type { AgentOptions } from "@eea/harness";
import {
  BUILT_IN_MEMORIES,
  createExecutor,
  type HarnessExecutor,
  runHarnessJob,
} from "@eea/harness/internal";
import { digestJson } from "@eea/runtime";
import { type AgentOffer, type Offer, queueName, type Service } from "./presence";
import { type Choose, withSubmitter } from "./submitter";

/** The workers set the pace. This only bounds how many jobs wait on the server. */
const JOBS_IN_FLIGHT = 256;

interface QueuedAgentOptions {
  /** `memory` and `timeoutMs` go with the jobs. The rest only choose among the workers. */
  agent: AgentOptions;
  judgeModel?: string;
}

/** A worker's side. Each agent has a queue of its own, so that one result never mixes two. */
export async function harnessService(agent: AgentOptions, judge?: Model): Promise<Service> {
  const executor = createExecutor(agent);
  // A worker that can't start its agent would fail every run that it took a job of.
  await executor.check({});
  const { name, isolation } = executor.settings;
  const offered: AgentOffer = {
    name,
    commandDigest: digestCommand(agent) ?? digestJson("baseline"),
    model: agent.model,
    judge: judge?.id,
    isSandboxed: isolation === "sandbox",
  };
  return {
    offer: { queue: queueName(identify(offered)), agent: offered },
    description: `run the agent ${name}`,
    run: (data) => runHarnessJob(data, { agent, judge }),
  };
}

function digestCommand({ command, promptCommand }: AgentOptions): string | undefined {
  const named = promptCommand === undefined ? command : { promptCommand };
  return named === undefined ? undefined : digestJson(named);
}

function identify(agent: AgentOffer): string {
  return `harness-${digestJson(agent)}`;
}

/** Does some work with an executor whose jobs go to the workers of a queue, and to their agent. */
export function withQueuedAgent<Result>(
  url: string,
  { agent, judgeModel }: QueuedAgentOptions,
  work: (executor: HarnessExecutor) => Promise<Result>,
): Promise<Result> {
  const { name, model, sandbox, passEnv, memory, timeoutMs } = agent;
  if (passEnv || (typeof sandbox === "object" && (sandbox.mount || sandbox.allowNetwork))) {
    throw invalidOption(
      "With --queue, give --pass-env, --mount and --allow-network to `eea worker`.",
    );
  }
  if (memory !== undefined && !BUILT_IN_MEMORIES.includes(memory as string)) {
    const message = `On a queue, the memory must be one of ${BUILT_IN_MEMORIES.join(", ")}.`;
    throw invalidOption(message);
  }
  const commandDigest = digestCommand(agent);
  const wanted = {
    name,
    commandDigest,
    model,
    judge: judgeModel,
    isSandboxed: sandbox ? true : undefined,
  };

  return withSubmitter(url, chooseAgent(wanted), (submitter) => {
    const offered = submitter.offer.agent as AgentOffer;
    const { settings, choosesReader } = createExecutor({ name: offered.name, memory });
    return work({
      // The agent's id stands for its command, its sandbox and its judge.
      settings: { ...settings, agent: identify(offered) },
      choosesReader: choosesReader && offered.commandDigest === digestJson("baseline"),
      concurrency: JOBS_IN_FLIGHT,
      // Each worker checks its own agent.
      check: async () => {},
      execute(suite, job, { identity, contextBudget, signal }) {
        const formatVersion = FORMAT_VERSIONS.harnessJob;
        const data = { ...job, formatVersion, suite: suite.name, timeoutMs, memory, contextBudget };
        return submitter.run({ id: digestJson([identity, data]), name: job.name, data }, signal);
      },
    });
  });
}

function chooseAgent(wanted: Partial<AgentOffer>): Choose {
  const conditions = Object.entries(wanted).filter(([, value]) => value !== undefined);
  return (offers) => {
    const agents = [
      ...new Map(offers.filter(({ agent }) => agent).map((offer) => [offer.queue, offer])).values(),
    ];
    const fitting = agents.filter(({ agent }) =>
      conditions.every(([key, value]) => agent?.[key as keyof AgentOffer] === value),
    );
    const names = (list: Offer[]): string =>
      list
        .map(({ agent }) => agent?.name)
        .sort()
        .join(", ");
    if (fitting.length > 1) {
      throw invalidOption(
        `The workers run several agents: ${names(fitting)}. Choose one with --agent or --name, as its workers were given it.`,
      );
    }
    const running = agents.length > 0 ? ` The workers there run ${names(agents)}.` : "";
    return (
      fitting[0] ?? {
        lacking: `for this agent.${running} Start one with \`eea worker --queue URL --agent COMMAND\`.`,
      }
    );
  };
}
