import type { AgentRun } from "@eea/core";
import { EntropyPlugin } from "@eea/google-adk/plugin";
import { FunctionTool, Gemini, InMemoryRunner, LlmAgent, LogLevel, setLogLevel } from "@google/adk";
import type { PlanRequest } from "./providers";
import { INSTRUCTIONS } from "./tasks";
import { TOOLS } from "./tools";

setLogLevel(LogLevel.ERROR);

export async function writePlan(request: PlanRequest): Promise<AgentRun> {
  const { prompt, model, apiKey, maxModelCalls, signal } = request;
  const agent = new LlmAgent({
    name: "planner",
    model: new Gemini({ model, apiKey }),
    // As a function, so that ADK doesn't take the braces of the JSON for placeholders.
    instruction: () => INSTRUCTIONS,
    tools: TOOLS.map(
      ({ schema, run, ...fields }) =>
        new FunctionTool({ ...fields, parameters: schema, execute: run }),
    ),
  });
  const plugin = new EntropyPlugin();
  const runner = new InMemoryRunner({ agent, plugins: [plugin] });
  const { id, userId } = await runner.sessionService.createSession({
    appName: runner.appName,
    userId: "learner",
  });
  const events = runner.runAsync({
    userId,
    sessionId: id,
    newMessage: { role: "user", parts: [{ text: prompt }] },
    runConfig: { maxLlmCalls: maxModelCalls },
    abortSignal: signal,
  });
  for await (const _event of events) {
    // The agent runs as its events are read, and the plugin records them.
  }
  return plugin.toRun();
}
