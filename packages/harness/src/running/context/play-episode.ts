import type { ActRequest, ToolCall } from "../../agents/protocol/messages";
import type { Session } from "./session";

export interface Episode extends ActRequest {
  maxSteps: number;
  /** Carries out a call, which may name no real tool or have any arguments. */
  call(call: ToolCall): ToolOutcome | Promise<ToolOutcome>;
}

export interface ToolOutcome {
  /** What the agent sees next. */
  observation: unknown;
  /** Marks the call as failed in the run. Tell the agent in `observation`. */
  error?: string;
  /** Ends the episode. */
  done?: boolean;
}

export interface EpisodeEnd {
  calls: ToolCall[];
  endedBy: "agent" | "environment" | "step limit";
}

/** Lets one agent act until it or the environment is done, and records its tool calls. */
export async function playEpisode(session: Session, episode: Episode): Promise<EpisodeEnd> {
  const { goal, tools } = episode;
  const calls: ToolCall[] = [];
  let { observation } = episode;
  while (calls.length < episode.maxSteps) {
    const reply = await session.act({ goal, observation, tools });
    if ("done" in reply) return { calls, endedBy: "agent" };
    calls.push(reply);
    const { error, done, observation: result } = await episode.call(reply);
    session.record({ kind: "tool", name: reply.tool, args: reply.args, result, error });
    if (done) return { calls, endedBy: "environment" };
    observation = result;
  }
  return { calls, endedBy: "step limit" };
}
