import type { EvalAgent } from "../config/eval-config";
import type { Suite } from "../config/load-suite";
import { ModelProxy } from "../replay/model-proxy";
import { OtlpReceiver } from "../spans/otlp-receiver";
import { SpanWait } from "../spans/span-wait";
import type { Agent } from "./agent";
import { commandAgent } from "./command-agent";
import { connectTo } from "./connection";
import { functionAgent } from "./function-agent";
import { persistentAgent } from "./persistent-agent";
import { pythonCommand } from "./python-worker";
import { urlAgent } from "./url-agent";

/** A suite's agents by name. Close them to end their processes, and to stop listening for spans. */
export function createAgents({ agents, config, folder: cwd, grader, replay }: Suite): {
  byName: Map<string, Agent>;
  proxy: ModelProxy | undefined;
  receiver: OtlpReceiver;
  close(): Promise<void>;
} {
  const receiver = new OtlpReceiver(config.otlpPort);
  const proxy = replay && new ModelProxy(replay.baseUrls);
  const connect = connectTo(receiver, proxy);
  // With replay, an agent that sends no span has its calls read from its requests.
  const needsCalls = !replay && (grader?.needs("toolsCalled") ?? false);
  const create = (agent: EvalAgent): Agent => {
    if (typeof agent === "function") return functionAgent(agent);
    if ("url" in agent)
      return urlAgent(agent, receiver, SpanWait.forServer(config.otlpPort !== undefined));
    if ("python" in agent)
      return persistentAgent({ command: pythonCommand(agent.python, cwd), cwd, connect });
    if (!agent.persistent) return commandAgent(agent.command, cwd, connect);
    const command = ["/bin/sh", "-c", agent.command];
    return persistentAgent({ command, cwd, connect, spanWait: SpanWait.forWorker(needsCalls) });
  };
  const byName = new Map(Array.from(agents, ([name, agent]) => [name, create(agent)]));
  return {
    byName,
    proxy,
    receiver,
    async close() {
      await Promise.all(Array.from(byName.values(), (agent) => agent.close?.()));
      receiver.close();
      await proxy?.close();
    },
  };
}
