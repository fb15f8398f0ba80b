/** `--queue` for the harness: a job for each trial of a level, each conversation or each evaluator. */
import type { Model } from "@eea/core";
import { InputError } from "@eea/core/internal/errors";
import { type AgentOptions, AgentSubprocess, type AgentUnderTest } from "@eea/harness";
import type { JobOutcome, RemoteAgent } from "@eea/harness/internal";
import { digestOf } from "./digest-of";
import { type AgentOffer, type Offer, queueName } from "./presence";
import { type Choose, withSubmitter } from "./submitter";

/** The workers set the pace. This only bounds how many jobs wait on the server. */
const JOBS_IN_FLIGHT = 256;

interface QueuedAgentOptions {
  /** `memory` and `timeoutMs` go with the jobs. The rest only choose among the workers. */
  agent: AgentOptions;
  judgeModel?: string;
}

/** What to give `runHarness`, a benchmark or an evaluator, so that the workers run its jobs. */
interface Queued {
  agent: AgentUnderTest;
  /** Names the workers' judge. It is never called here. */
  judge?: Model;
  concurrency: number;
}

/** Each agent has a queue of its own, so that one result never mixes two. */
export function offerOf(options: AgentOptions, judge?: Model): Offer {
  const { name, isolation } = new AgentSubprocess(options);
  const agent: AgentOffer = {
    name,
    commandDigest: digestOf(options.command ?? "baseline"),
    model: options.model,
    judge: judge?.id,
    isSandboxed: isolation === "sandbox",
  };
  return { queue: queueName(idOf(agent)), agent };
}

function idOf(agent: AgentOffer | undefined): string {
  return `harness-${digestOf(agent)}`;
}

/** Does some work with the agent that the operator of a queue's workers named. */
export function withQueuedAgent<Result>(
  url: string,
  { agent, judgeModel }: QueuedAgentOptions,
  work: (queued: Queued) => Promise<Result>,
): Promise<Result> {
  const { command, name, model, sandbox, passEnv, memory, timeoutMs } = agent;
  if (passEnv || (typeof sandbox === "object" && (sandbox.mount || sandbox.allowNetwork))) {
    throw new InputError(
      "invalid_option",
      "With --queue, give --pass-env, --mount and --allow-network to `eea worker`.",
    );
  }
  const commandDigest = command === undefined ? undefined : digestOf(command);
  const wanted = {
    name,
    commandDigest,
    model,
    judge: judgeModel,
    isSandboxed: sandbox ? true : undefined,
  };

  return withSubmitter(url, chooseAgent(wanted), (submitter) => {
    const offered = submitter.offer.agent;
    // This one never starts. It names the workers' agent in the journal, which `--resume` checks.
    const standIn = new AgentSubprocess({
      command: [idOf(offered)],
      name: offered?.name,
      memory,
      timeoutMs,
    });
    const execute: RemoteAgent["execute"] = (job, signal, runId) =>
      submitter.run<JobOutcome>({ id: digestOf([runId, job]), name: job.name, data: job }, signal);
    const generate = (): Promise<never> =>
      Promise.reject(new Error("Only the workers call the judge."));
    return work({
      agent: Object.assign(standIn, { execute }),
      judge: judgeModel === undefined ? undefined : { id: judgeModel, generate },
      concurrency: JOBS_IN_FLIGHT,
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
      throw new InputError(
        "invalid_option",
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
