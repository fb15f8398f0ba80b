import { createMCPClient } from "@ai-sdk/mcp";
import { createOpenAI } from "@ai-sdk/openai";
import { AiSdkRecorder } from "@eea/ai-sdk";
import * as ai7 from "ai";
import * as ai6 from "ai-6";
import { createMCPClient as createMCPClient6 } from "ai-6-mcp";
import { createOpenAI as createOpenAI6 } from "ai-6-openai";
import * as z from "zod";
import { type Driver, HAND_OFF, isScriptedFailure, MODEL, PROMPT, TOOLS } from "./shop.fixture";

const sdk7 = { ...ai7, createOpenAI, createMCPClient };
const sdk6 = { ...ai6, createOpenAI: createOpenAI6, createMCPClient: createMCPClient6 };
type Sdk = typeof sdk7;

/** What the tests use is the same in both versions, so the types of 7 stand for both. */
export const AI_SDKS: Record<6 | 7, Sdk> = { 6: sdk6 as unknown as Sdk, 7: sdk7 };

export function providerAt(sdk: Sdk, url: string): ReturnType<typeof createOpenAI> {
  return sdk.createOpenAI({ baseURL: `${url}/v1`, apiKey: "scripted" });
}

export const shopTools: ai7.ToolSet = Object.fromEntries(
  TOOLS.map(({ name, schema, run, needsApproval }) => [
    name,
    { description: name, inputSchema: schema, execute: run, needsApproval },
  ]),
);

const handOff = { inputSchema: z.object({ agentName: z.string() }), execute: () => "transferred" };

/**
 * The SDK has no hand-off, so the first agent stops at that tool and the second gets its messages.
 *
 * @param telemetry Settings that turn the SDK's own spans on.
 */
export function aiSdkDriver(sdk: Sdk, telemetry?: object): Driver {
  return (url, options) => {
    const recorder = new AiSdkRecorder(options);
    const createLoopAgent = (
      id: string,
      tools: ai7.ToolSet,
    ): ai7.ToolLoopAgent<never, ai7.ToolSet> =>
      recorder.wrap(
        new sdk.ToolLoopAgent({
          id,
          tools,
          model: providerAt(sdk, url).chat(MODEL),
          instructions: PROMPT,
          stopWhen: sdk.hasToolCall(HAND_OFF),
          experimental_telemetry: telemetry,
          onError: () => {},
        }),
      );
    const support = createLoopAgent("support", { ...shopTools, [HAND_OFF]: handOff });
    const billing = createLoopAgent("billing", shopTools);
    let history: ai7.ModelMessage[] = [];

    return {
      runs: () => recorder.toRuns(),
      history: () => history,
      async ask(prompt, { stream, onPause, approve = true } = {}) {
        const messages: ai7.ModelMessage[] = [{ role: "user", content: prompt }];
        history = messages;
        try {
          for (let agent = support; ; ) {
            const result = await (stream
              ? agent.stream({ messages })
              : agent.generate({ messages }));
            const last = (await result.steps).at(-1)?.content ?? [];
            messages.push(...((await result.responseMessages) ?? (await result.response).messages));
            const approvals = last
              .filter((part) => part.type === "tool-approval-request")
              .map(({ approvalId }) => ({
                type: "tool-approval-response" as const,
                approvalId,
                approved: approve,
              }));
            if (approvals.length > 0) {
              onPause?.();
              messages.push({ role: "tool", content: approvals });
            } else if (last.some((part) => "toolName" in part && part.toolName === HAND_OFF)) {
              agent = billing;
            } else return;
          }
        } catch (error) {
          if (!isScriptedFailure(error) && !sdk.NoOutputGeneratedError.isInstance(error))
            throw error;
        }
      },
    };
  };
}
