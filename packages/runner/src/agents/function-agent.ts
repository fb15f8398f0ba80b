import { AgentRun } from "@eea/core";
import { describeError } from "@eea/core/internal/errors";
import { isObject } from "@eea/core/internal/json";
import { preciseNow } from "@eea/recorder/internal";
import type { AgentFunction, EvalContext } from "../config/eval-config";
import { mixedTrials, SenderWatch } from "../replay/sender-watch";
import { intercepting } from "../replay/wrap-fetch";
import type { Agent } from "./agent";
import { mergeRuns, type Source } from "./merge-runs";
import { RecorderUsage, TrialRecorder } from "./trial-recorder";

type Adapter = { toRun(): AgentRun };

/** So many adapters of finished trials are kept, to see whether they go on recording. */
const ADAPTERS_WATCHED = 16;

/** An agent that runs in this process. Its calls come from the recorder, its adapters and its result. */
export function functionAgent(agent: AgentFunction): Agent {
  const tracked = new WeakSet<Adapter>();
  const usage = new RecorderUsage();
  /** What may have recorded calls after its trial ended, with the events that it had by then. */
  const watched = new Map<Adapter, { taskId: string; trial: number; events: number }>();
  return {
    async start(setup) {
      const { task, trial, session, env, now, seed, interception } = setup;
      const recorder = new TrialRecorder(usage);
      const adapters = new Set<Adapter>();
      const returned: Source[] = [];
      let sender: SenderWatch | undefined;
      const track: EvalContext["track"] = (adapter) => {
        if (typeof adapter?.toRun !== "function")
          throw new TypeError("track() takes an adapter, which is an object with toRun().");
        if (adapter instanceof TrialRecorder || adapters.has(adapter)) return adapter;
        if (tracked.has(adapter))
          throw new Error(
            "Another trial has tracked this adapter, so their calls would be mixed. Make a new one for each trial.",
          );
        tracked.add(adapter);
        adapters.add(adapter);
        return adapter;
      };
      return {
        async send({ input, messages, signal }) {
          const context = {
            trial,
            signal,
            messages,
            session,
            env,
            now: new Date(now),
            seed,
            recorder,
            track,
          };
          if (interception) sender ??= new SenderWatch(input);
          const result = await intercepting(
            interception && { ...interception, sender },
            "agent",
            () => recorder.within(async () => readWhole(await agent({ ...task, input }, context))),
          );
          if (sender) sender.isWaiting = false;
          if (!isRun(result)) return result;
          const source = { ...toSource("returned", result), givenAt: preciseNow() };
          returned.push(source);
          return source.run.output;
        },
        async close() {
          if (sender?.end()) throw mixedTrials();
          const own = readAdapter("recorder", recorder);
          recorder.onLateCall = () =>
            watched.set(recorder, { taskId: task.id, trial, events: own.run.events.length });
          const others = Array.from(adapters, (adapter) => {
            const source = readAdapter("tracked", adapter);
            if (watched.size < ADAPTERS_WATCHED)
              watched.set(adapter, { taskId: task.id, trial, events: source.run.events.length });
            return source;
          });
          return mergeRuns([own, ...others, ...returned]);
        },
      };
    },
    findLateCalls: () =>
      Array.from(watched).flatMap(([adapter, { taskId, trial, events }]) => {
        const late = readAdapter("tracked", adapter).run.events.slice(events);
        return late.length > 0 ? { taskId, trial, events: late } : [];
      }),
  };
}

/** An agent that streams its reply has done nothing until that is read. */
async function readWhole(result: unknown): Promise<unknown> {
  const kind = Object.prototype.toString.call(result);
  if (!/ (Async)?Generator]| ReadableStream]/.test(kind)) return result;
  const pieces: unknown[] = [];
  for await (const piece of result as AsyncIterable<unknown>) pieces.push(piece);
  return pieces.every((piece) => typeof piece === "string") ? pieces.join("") : pieces;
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
