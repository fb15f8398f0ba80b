import type { Model, ModelRequest, ModelResponse, RunEstimate } from "@eea/core";
import { FORMAT_VERSIONS } from "@eea/core/internal/errors";
import type { AgentUnderTest } from "../agent-under-test";
import { inProcessAgent } from "../in-process-agent";
import type { Tool } from "../protocol/messages";
import { llmAgent } from "./llm-agent";

const CHARACTERS_A_TOKEN = 4;

/**
 * Counts what a run would take, with no process and no model. It runs the `llm` agent
 * on a stub model, which never searches further and plays each episode to its limit on steps.
 *
 * @param run Runs the levels or a benchmark with the agent that it is given, and no `outputDir`.
 * @example
 * const { modelRequests } = await estimateRun((agent) => runHarness({ agent, levels: "L1-L5" }));
 */
export async function estimateRun(
  run: (agent: AgentUnderTest) => Promise<{ cost?: { requests: number } }>,
): Promise<RunEstimate> {
  let [modelRequests, characters] = [0, 0];
  const standIn: Model = {
    id: "stand-in",
    async generate<Reply>({
      system = "",
      prompt,
    }: ModelRequest<Reply>): Promise<ModelResponse<Reply>> {
      modelRequests++;
      characters += system.length + prompt.length;
      const { tools = [] }: { tools?: Tool[] } = JSON.parse(prompt);
      const value = {
        searches: [],
        answer: null,
        confidence: 0,
        tool: tools[0]?.name,
        args: "{}",
        strategy: "",
      };
      return { value: value as Reply };
    },
  };
  const { cost } = await run(inProcessAgent(() => llmAgent(standIn)));
  return {
    kind: "run_estimate",
    formatVersion: FORMAT_VERSIONS.report,
    agentRequests: cost?.requests ?? 0,
    modelRequests,
    inputTokens: Math.round(characters / CHARACTERS_A_TOKEN),
  };
}
