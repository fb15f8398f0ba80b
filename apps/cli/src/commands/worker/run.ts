import { resolveModel } from "@eea/models";
import { Secrets } from "@eea/runner/internal";
import { EXIT } from "../../terminal/exit";
import { tell } from "../../terminal/messages";
import { type AgentFlags, agentOptions } from "../harness/agent-flags";
import { confineCrashes, maskOutput } from "../run/host-user-code";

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
  const failure = new AbortController();
  if (flags.config !== undefined) confineCrashes(failure);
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
    signal: AbortSignal.any([stop.signal, failure.signal]),
    log: (message) => tell("note", message),
  });
  if (failure.signal.aborted) tell("error", failure.signal.reason.message);
  // An agent that timed out, or a connection to a lost server, may still hold the process open.
  process.exit(failure.signal.aborted ? EXIT.unfinished : undefined);
}
