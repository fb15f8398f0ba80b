import { resolveModel } from "@eea/models";
import { Secrets } from "@eea/runner/internal";
import { tell } from "../../terminal/messages";
import { type AgentFlags, agentOptions } from "../harness/agent-flags";
import { maskOutput } from "../run/host-user-code";

interface WorkerFlags extends Omit<AgentFlags, "memory" | "timeout" | "seed"> {
  queue: string;
  config?: string;
  concurrency?: number;
  allowDir?: string[];
  judgeModel?: string;
}

export async function runWorkerCommand(flags: WorkerFlags): Promise<void> {
  const stop = new AbortController();
  const onSignal = (): void => {
    // The jobs that are cut short lose their locks, and go to another worker.
    if (stop.signal.aborted) process.exit(130);
    tell("note", "Stopping once the running jobs are done. Interrupt again to stop now.");
    stop.abort();
  };
  process.on("SIGINT", onSignal).on("SIGTERM", onSignal);

  const secrets = new Secrets();
  maskOutput(secrets);
  // Like the other commands: the bundler can't merge chunks around a module that is imported both ways.
  const { runWorker } = await import("@eea/cluster");
  await runWorker(flags.queue, {
    concurrency: flags.concurrency ?? 1,
    config: flags.config,
    secrets,
    // A worker for a config offers no harness agent unless one is named.
    agent:
      flags.config === undefined || flags.agent || flags.promptAgent
        ? agentOptions(flags)
        : undefined,
    judge: flags.judgeModel === undefined ? undefined : resolveModel(flags.judgeModel),
    allowDirs: flags.allowDir ?? [],
    signal: stop.signal,
    log: (message) => tell("note", message),
  });
  // An agent that timed out, or a connection to a lost server, may still hold the process open.
  process.exit();
}
