import { randomInt, randomUUID } from "node:crypto";
import { type AgentRun, isInputError } from "@eea/core";
import { describeError } from "@eea/core/internal/errors";
import { findStateChange } from "@eea/core/internal/grading";
import { ModelMeter } from "@eea/core/internal/prices";
import { agentView } from "@eea/traces/internal";
import type { Agent, SessionSetup } from "../agents/agent";
import type { Suite, SuiteTask } from "../config/load-suite";
import { addTurns } from "../conversations/add-turns";
import { converse, type Dialogue, isConversation } from "../conversations/converse";
import { withEnvironment } from "../environments/environment";
import { addExchanges } from "../replay/add-exchanges";
import type { Recording } from "../replay/recording";
import { replayedUser } from "../replay/replayed-user";
import { settleWithTape } from "../replay/settle-with-tape";
import { Tape } from "../replay/tape";
import { AgentClock, AgentFault } from "./agent-clock";
import { assignFault, NotTheAgentsFault, toOutage } from "./outage";
import type { TrialRequest } from "./trial";

interface Attempt {
  suite: Suite;
  agent: Agent;
  task: SuiteTask;
  request: TrialRequest;
  signal: AbortSignal;
}

/**
 * One attempt at a trial: its environment is set up, the conversation is held, and the state is read.
 * Whatever the agent does, this gives a run with the events so far. If `signal` aborts, it is an outage.
 */
export async function runAttempt(attempt: Attempt): Promise<AgentRun> {
  const { suite, task, request, signal } = attempt;
  const { taskId, trial, timeoutMs } = request;
  // A copy, so that one trial can't change what the next is asked.
  const asked = structuredClone(agentView(task));
  const repeatable = {
    now: new Date(request.now ?? Date.now()),
    seed: request.seed ?? randomInt(2 ** 31),
  };
  try {
    const { result, teardownError } = await withEnvironment(
      suite.config.environment,
      { task: asked, trial, timeoutMs, ...repeatable },
      async ({ env, readState }) => {
        const first = await readState().catch((cause) => {
          if (isInputError(cause)) throw cause;
          throw new NotTheAgentsFault("The environment's first state can't be read", { cause });
        });
        signal.throwIfAborted();
        const setup = {
          ...repeatable,
          task: asked,
          variant: request.variant,
          trial,
          env,
          signal,
          session: randomUUID(),
          isConversation: isConversation(task),
        };
        const run = await holdTapedSession(attempt, setup);
        const state = await readState().then(
          (last) =>
            first && last && { state_change: findStateChange(first, last, task.expectedState) },
          (error) => ({ state_error: describeError(error) }),
        );
        return { ...run, metadata: { ...run.metadata, ...state } };
      },
    );
    return {
      ...result,
      taskId,
      trial,
      metadata: { ...result.metadata, teardown_error: teardownError },
    };
  } catch (error) {
    if (!(error instanceof NotTheAgentsFault)) throw error;
    signal.throwIfAborted();
    return toOutage({ taskId, trial, events: [] }, error);
  }
}

/** With `replay`, the trial's exchanges with its providers have a say in whose fault its end was. */
async function holdTapedSession(attempt: Attempt, setup: SessionSetup): Promise<AgentRun> {
  const { suite, request, signal } = attempt;
  const clock = new AgentClock(request, signal);
  if (!request.replay || !suite.replay) return holdSession(attempt, setup, clock);
  const { hosts, isInstant } = suite.replay;
  const tape = new Tape({ ...request.replay, isInstant }, clock, suite.secrets);
  const run = await holdSession(attempt, { ...setup, interception: { tape, hosts } }, clock);
  const recording: Recording = {
    version: 1,
    now: setup.now.toISOString(),
    seed: setup.seed,
    timeoutMs: request.timeoutMs,
    ...tape.close(),
  };
  const settled = settleWithTape(run, tape);
  return { ...settled, metadata: { ...settled.metadata, eea_recording: recording } };
}

async function holdSession(
  { suite, agent, task, signal }: Attempt,
  setup: SessionSetup,
  clock: AgentClock,
): Promise<AgentRun> {
  const { maxTurns, retryOn } = suite.config;
  const { userTurns, userInstructions: instructions } = task;
  const { input } = setup.task;
  const script = userTurns ?? (instructions !== undefined && input === undefined ? [] : [input]);
  const session = await agent.start(setup);
  const { interception } = setup;
  const user = suite.user && interception ? replayedUser(suite.user, interception) : suite.user;
  const meter =
    typeof user === "object" && instructions !== undefined ? new ModelMeter(user) : undefined;
  const dialogue: Dialogue = { turns: [] };
  const participants = {
    answer: (input, messages) => clock.run((signal) => session.send({ input, messages, signal })),
    ...{ user: meter?.model ?? user, maxTurns, signal },
  } satisfies Parameters<typeof converse>[1];

  const failure = await converse({ script, instructions }, participants, dialogue).then(
    () => undefined,
    (error: unknown) => ({ error }),
  );
  const fault = clock.end();
  const taped = interception?.tape.close();
  const own = await session.close(dialogue.turns);
  const recorded = taped ? addExchanges(own, taped) : own;
  if (signal.aborted) return toOutage(recorded.run, signal.reason);
  if (
    failure &&
    !(failure.error instanceof AgentFault || failure.error instanceof NotTheAgentsFault)
  )
    throw failure.error;

  const { turns, endedBy } = dialogue;
  const run = setup.isConversation ? addTurns(recorded, turns) : recorded.run;
  suite.markFailures?.(run);
  // An adapter of an earlier turn doesn't know the last reply.
  if (turns.at(-1)?.reply != null || setup.isConversation) run.output = turns.at(-1)?.reply;
  run.latencyMs = (setup.isConversation ? undefined : run.latencyMs) ?? clock.usedMs;
  if (setup.isConversation) {
    run.input = turns[0]?.input;
    const cause = fault ? (fault.isTimeout ? "timeout" : "error") : "user_error";
    const { usage: userUsage, usd: userUsd } = (await meter?.read()) ?? {};
    const usage = userUsage && {
      input_tokens: userUsage.inputTokens,
      output_tokens: userUsage.outputTokens,
    };
    run.metadata = {
      ...run.metadata,
      ended_by: fault ? cause : (endedBy ?? cause),
      user_usage: usage,
      user_usd: userUsd,
    };
  }

  const stopped = (outcome: string, error: string): AgentRun => ({
    ...run,
    outcome,
    metadata: { ...run.metadata, error },
  });
  if (fault)
    return assignFault(
      stopped(fault.isTimeout ? "timeout" : "error", describeError(fault.cause)),
      { error: fault.cause },
      retryOn,
    );
  if (failure) return toOutage(run, failure.error);
  if (endedBy !== "max_turns") return assignFault(run, undefined, retryOn);
  return {
    ...stopped("max_turns", `The conversation had not ended after ${turns.length} turns.`),
    success: false,
  };
}
