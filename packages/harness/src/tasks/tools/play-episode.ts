import type { ActRequest, ToolCall } from "../../agents/protocol/messages";
import type { Session } from "../../running/context/session";
import type { Toolbox, ToolOutcome } from "./toolbox";

/** A tool call, and what came of it. */
export type Step = ToolCall & ToolOutcome;

/** Has the agent make one call, carries it out and records it. There is none if the agent is done. */
export async function takeStep(
  session: Session,
  request: ActRequest & Toolbox,
): Promise<Step | undefined> {
  const reply = await session.act(request);
  if ("done" in reply) return undefined;
  const step = { ...reply, ...(await request.call(reply)) };
  const { tool: name, args, observation: result, error } = step;
  session.record({ kind: "tool", name, args, result, error });
  return step;
}

/** Lets one agent act until it is done, the episode is over, or it has taken `maxSteps`. */
export async function playEpisode(
  session: Session,
  episode: ActRequest & Toolbox & { maxSteps: number; isOver?(): boolean },
): Promise<Step[]> {
  const steps: Step[] = [];
  while (steps.length < episode.maxSteps && !episode.isOver?.()) {
    const { observation } = steps.at(-1) ?? episode;
    const step = await takeStep(session, { ...episode, observation });
    if (step === undefined) break;
    steps.push(step);
  }
  return steps;
}
