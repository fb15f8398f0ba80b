import { AgentRun } from "@eea/core";
import { runTrial } from "@eea/core/internal/benchmark";
import { messageOf } from "@eea/core/internal/errors";
import { isObject } from "@eea/core/internal/json";
import { EventRecorder } from "@eea/recorder";
import type { AgentFunction, EvalContext } from "../config/eval-config";
import type { Agent } from "./agent";

export function functionAgent(agent: AgentFunction): Agent {
  return async (task, options) => {
    const recorder = new EventRecorder();
    let source: { toRun(): AgentRun } = recorder;
    const track: EvalContext["track"] = (adapter) => {
      source = adapter;
      return adapter;
    };
    const run = await runTrial(
      task,
      async (_, context) => {
        const result = await agent(task, { ...context, recorder, track });
        return isRun(result) ? AgentRun.from(result) : { events: [], output: result };
      },
      options,
    );
    if (run.events.length > 0) return run;
    const recorded = eventsSoFar(source);
    const metadata = { ...recorded.metadata, ...run.metadata };
    return { ...recorded, ...run, events: recorded.events, metadata };
  };
}

function isRun(result: unknown): boolean {
  return isObject(result) && (Array.isArray(result.events) || Array.isArray(result.trajectory));
}

/** An adapter refuses to give a run when the agent failed before it began one. */
function eventsSoFar(source: { toRun(): AgentRun }): AgentRun {
  try {
    return source.toRun();
  } catch (error) {
    return { events: [], success: false, outcome: "error", metadata: { error: messageOf(error) } };
  }
}
