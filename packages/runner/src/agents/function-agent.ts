import { AgentRun } from "@eea/core";
import { describeError } from "@eea/core/internal/errors";
import { isObject } from "@eea/core/internal/json";
import { EventRecorder } from "@eea/recorder";
import type { AgentFunction, EvalContext } from "../config/eval-config";
import type { Agent } from "./agent";
import { mergeRuns, type Source } from "./merge-runs";

type Adapter = { toRun(): AgentRun };

/** An agent that runs in this process. Its calls come from the recorder, its adapters and its result. */
export function functionAgent(agent: AgentFunction): Agent {
  return {
    async start({ task, trial }) {
      const recorder = new EventRecorder();
      const adapters = new Set<Adapter>();
      const returned: Source[] = [];
      const track: EvalContext["track"] = (adapter) => {
        if (typeof adapter?.toRun !== "function")
          throw new TypeError("track() takes an adapter, which is an object with toRun().");
        if (adapter !== (recorder as Adapter)) adapters.add(adapter);
        return adapter;
      };
      return {
        async send({ input, signal }) {
          const result = await agent({ ...task, input }, { trial, signal, recorder, track });
          if (!isRun(result)) return result;
          const source = toSource("returned", result);
          returned.push(source);
          return source.run.output;
        },
        close: async () =>
          mergeRuns([
            readAdapter("recorder", recorder),
            ...Array.from(adapters, (adapter) => readAdapter("tracked", adapter)),
            ...returned,
          ]),
      };
    },
  };
}

function isRun(result: unknown): result is AgentRun {
  return isObject(result) && (Array.isArray(result.events) || Array.isArray(result.trajectory));
}

function toSource(kind: Source["kind"], given: AgentRun): Source {
  return { kind, run: AgentRun.from(given), originals: given.events ?? [] };
}

/** An adapter refuses to give a run when the agent failed before it began one. */
function readAdapter(kind: Source["kind"], adapter: Adapter): Source {
  try {
    return toSource(kind, adapter.toRun());
  } catch (error) {
    const run: AgentRun = {
      events: [],
      outcome: "error",
      metadata: { error: describeError(error) },
    };
    return { kind, run, originals: [] };
  }
}
