import type { AgentRun } from "@eea/core";
import { runTrial } from "@eea/core/internal/benchmark";
import { InputError } from "@eea/core/internal/errors";
import type { Agent } from "./agent";
import type { OtlpReceiver } from "./otlp-receiver";
import { startCommand } from "./start-command";

interface CommandOptions {
  cwd: string;
  receiver: OtlpReceiver;
  /** Whether a metric reads the calls, and so would be misled if spans were lost. */
  needsCalls: boolean;
}

/** An agent in any language: the task goes in as JSON, the answer comes out, and spans tell the rest. */
export function commandAgent(
  command: string,
  { cwd, receiver, needsCalls }: CommandOptions,
): Agent {
  return async (task, options) => {
    const inbox = await receiver.openInbox();
    const env = { ...withTracing(inbox.endpoint), EEA_TRIAL: String(options.trial) };
    const running = await startCommand(command, { cwd, env, input: `${JSON.stringify(task)}\n` });
    const answer = async (): Promise<AgentRun> => ({
      events: [],
      output: (await running.output).replace(/\r?\n$/, ""),
    });
    const run = await runTrial(task, answer, options).finally(running.stop);
    const { spans, problem } = await inbox.close();

    const hasAnswered = run.success === undefined;
    if (needsCalls && hasAnswered && !problem && spans.spanCount === 0) throw noSpans(task.id);
    const { events = [], userTurns, usage, cost, metadata } = spans.toRun() ?? {};
    // The exit code says whether the agent crashed: it may have recovered from a span that failed.
    const { error: _error, task_id_source: _source, ...traced } = metadata ?? {};
    const whole = {
      ...run,
      events,
      userTurns,
      usage,
      cost,
      metadata: { ...traced, ...run.metadata },
    };
    if (!problem || !hasAnswered) return whole;
    const error = `Some of its spans were refused, so its calls are not known: ${problem}`;
    return { ...whole, success: false, outcome: "error", metadata: { ...whole.metadata, error } };
  };
}

/** The caller's environment, less whatever would send spans elsewhere or drop some. */
function withTracing(endpoint: string): NodeJS.ProcessEnv {
  const { env } = process;
  const asked = env.OTEL_EXPORTER_OTLP_TRACES_PROTOCOL ?? env.OTEL_EXPORTER_OTLP_PROTOCOL;
  const noProxy = [env.no_proxy ?? env.NO_PROXY, "127.0.0.1"].filter(Boolean).join(",");
  return {
    // By default a batch waits five seconds, and is lost if the agent is killed meanwhile.
    OTEL_BSP_SCHEDULE_DELAY: "200",
    ...env,
    OTEL_EXPORTER_OTLP_ENDPOINT: endpoint,
    OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: undefined,
    OTEL_EXPORTER_OTLP_PROTOCOL: asked === "http/json" ? asked : "http/protobuf",
    OTEL_EXPORTER_OTLP_TRACES_PROTOCOL: undefined,
    OTEL_TRACES_SAMPLER: "always_on",
    ...(env.no_proxy !== "*" && env.NO_PROXY !== "*" && { NO_PROXY: noProxy, no_proxy: noProxy }),
  };
}

function noSpans(taskId: string): InputError {
  return new InputError(
    "no_spans",
    `A metric needs the agent's calls, but on task ${taskId} its command sent no span. To grade only answers, remove the rules and the metrics on calls from the config. Otherwise set up OpenTelemetry tracing in the agent:
1. Add the OTLP exporter for HTTP, not gRPC, and give it no endpoint. It then uses OTEL_EXPORTER_OTLP_ENDPOINT, which is set for each trial.
2. Instrument its framework, and start a span around its work, so that a run without calls sends one too.
3. Flush before it exits. Python does so by itself; in JavaScript, await provider.shutdown().
Neither OTEL_SDK_DISABLED nor OTEL_TRACES_EXPORTER=none may be set.`,
  );
}
