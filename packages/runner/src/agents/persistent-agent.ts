import { setTimeout as sleep } from "node:timers/promises";
import { OperationError } from "@eea/core/internal/errors";
import { isObject, type JsonObject } from "@eea/core/internal/json";
import { readError } from "@eea/core/internal/record";
import type { SpanWait } from "../spans/span-wait";
import { TRY_AGAIN } from "../trials/outage";
import type { Agent } from "./agent";
import type { Connect } from "./connection";
import { ProcessLog } from "./process-log";
import { checkIsJson, turnRequest } from "./turn-request";
import { Worker } from "./worker";

/** How long a worker that says when it is ready may take to load. */
const LONGEST_START_MS = 600_000;

export interface PersistentOptions {
  command: readonly string[];
  cwd: string;
  connect: Connect;
  /** Absent for EEA's own Python worker, which says when it is ready and flushes its spans after each turn. */
  spanWait?: SpanWait;
}

/** An agent whose processes stay up. Each serves one trial at a time, and is replaced after a crash or a timeout. */
export function persistentAgent({ command, cwd, connect, spanWait }: PersistentOptions): Agent {
  const all = new Set<Worker>();
  const idle: Worker[] = [];
  let canStart = false;

  async function spawn(): Promise<Worker> {
    const worker = new Worker(command, cwd, await connect());
    all.add(worker);
    return worker;
  }

  async function retire(worker: Worker): Promise<void> {
    await worker.stop();
    worker.connection.close();
    all.delete(worker);
  }

  async function take(signal: AbortSignal): Promise<Worker> {
    for (let worker = idle.pop(); worker; worker = idle.pop()) {
      if (!worker.isBroken) return worker;
      await retire(worker);
    }
    const worker = await spawn();
    if (spanWait) return worker;
    const late = sleep(LONGEST_START_MS, undefined, { signal, ref: false }).then(() => {
      throw new Error(worker.log.after(`It was not ready after ${LONGEST_START_MS / 1000} s`));
    });
    await Promise.race([worker.ask({ ready: true }), late]).catch((error) => {
      signal.throwIfAborted();
      throw cannotStart(error);
    });
    canStart = true;
    return worker;
  }

  /** A process that died before any has answered is started again with nothing to do, to see if it dies again. */
  async function checkCanStart(lifetimeMs: number): Promise<void> {
    const probe = await spawn();
    const end = await Promise.race([
      probe.ended,
      sleep(2 * lifetimeMs + 500, undefined, { ref: false }),
    ]);
    if (end) throw cannotStart(probe.describeEnd(end));
    canStart = true;
    idle.push(probe);
  }

  return {
    async start(setup) {
      checkIsJson(setup.env);
      const startedAt = performance.now();
      const worker = await take(setup.signal);
      let isReused = worker.hasServed;
      const inbox = worker.connection.begin(setup);
      worker.log = new ProcessLog();
      return {
        async send(turn) {
          const answer = await worker.ask(turnRequest(setup, turn)).catch((error) => {
            // It was already on its way out after its last trial, and never read this one.
            const wasLeaving =
              isReused && error.exitCode === 0 && !worker.log.text && !inbox.hasSpans;
            throw wasLeaving ? Object.assign(error, { exitCode: TRY_AGAIN }) : error;
          });
          isReused = false;
          worker.hasServed = true;
          canStart = true;
          if (readError(answer.error)) throw toError(answer);
          return answer.output;
        },
        async close(turns) {
          const hasDied = worker.isBroken;
          if (worker.isBusy || hasDied) await worker.stop();
          else await spanWait?.untilWhole(inbox, turns, setup.signal);
          const run = await inbox.close(turns);
          const stderr = worker.log.text || undefined;
          if (worker.isBroken) await retire(worker);
          else idle.push(worker);
          if (hasDied && !canStart) await checkCanStart(performance.now() - startedAt);
          return { run: { ...run, metadata: { ...run.metadata, stderr } } };
        },
      };
    },
    close: async () => void (await Promise.all(Array.from(all, retire))),
  };
}

/** The error that an agent answered with: a text, or an object with a `message` and perhaps a `status`. */
export function toError({ error }: JsonObject): Error {
  const {
    message = error,
    code,
    status = code,
    headers,
  } = isObject(error) ? error : ({} as JsonObject);
  return Object.assign(new Error(readError(message) ?? "The agent answered with an empty error."), {
    status,
    headers,
  });
}

function cannotStart(cause: Error): OperationError {
  return new OperationError("agent_cannot_start", `The agent can't start. ${cause.message}`, {
    cause,
  });
}
