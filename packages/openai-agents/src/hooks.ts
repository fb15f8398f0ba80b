/**
 * Where this adapter listens to the SDK. Its public hooks miss model requests and sub-agents, its
 * tracing is often off, and neither has MCP's `isError`. So `Runner.run`, the models and the MCP
 * servers are intercepted. Outside of a recording, each of them calls straight through.
 */
import { AsyncLocalStorage } from "node:async_hooks";
import { iterateWithin, readToolOutcome } from "@eea/recorder/internal";
import {
  getCurrentSpan,
  MCPServerSSE,
  MCPServerStdio,
  MCPServerStreamableHttp,
  type ModelRequest,
  type ModelResponse,
  Runner,
  RunState,
  type StreamEvent,
  StreamedRunResult,
} from "@openai/agents";
import { intercept, tap } from "./intercept";
import {
  type AnyAgent,
  type AnyResult,
  Invocation,
  type RecorderState,
  type SdkInput,
  type ToolRun,
} from "./invocation";

interface HookContext {
  recorded: RecorderState;
  invocation?: Invocation;
  toolRun?: ToolRun | undefined;
  /** A model may hand a request on to another model. */
  isInModel?: boolean;
}

const context = new AsyncLocalStorage<HookContext>();
const listenedTo = new WeakSet<Runner>();
export const recordedResults: WeakSet<object> = new WeakSet();

export function withRecording<Result>(recorded: RecorderState, work: () => Result): Result {
  intercept(Runner.prototype, "run", aroundRun);
  for (const server of [MCPServerStdio, MCPServerStreamableHttp, MCPServerSSE]) {
    watchServer(server.prototype);
  }
  return context.getStore()?.recorded === recorded ? work() : context.run({ recorded }, work);
}

function aroundRun(proceed: () => unknown, args: unknown[], runner: unknown): unknown {
  const outer = context.getStore();
  if (outer === undefined) return proceed();
  const { recorded } = outer;
  const [agent, input] = args as [AnyAgent, SdkInput];
  const invocation = new Invocation(recorded, input, outer.invocation?.inside(outer.toolRun));
  invocation.observe(() => {
    watchRunner(runner as Runner);
    // A resumed run doesn't announce its agent.
    watchAgent(input instanceof RunState ? input.currentAgent : agent, invocation);
  });
  const running = context.run({ recorded, invocation }, proceed) as Promise<AnyResult>;
  return running.then(
    (result) => {
      recordedResults.add(result);
      if (!(result instanceof StreamedRunResult)) invocation.end(result);
      else result.completed.then(() => invocation.end(result), invocation.fail.bind(invocation));
      return result;
    },
    (error) => {
      invocation.fail(error);
      throw error;
    },
  );
}

function watchRunner(runner: Runner): void {
  watchModel(runner.config.model);
  intercept(runner.config.modelProvider, "getModel", (proceed) => {
    const invocation = context.getStore()?.invocation;
    return tap(proceed(), (model) => invocation?.observe(() => watchModel(model)));
  });
  if (listenedTo.has(runner)) return;
  listenedTo.add(runner);
  runner.on("agent_start", (_, agent) => {
    const invocation = context.getStore()?.invocation;
    invocation?.observe(() => watchAgent(agent, invocation));
  });
  runner.on("agent_tool_start", (_, _agent, _tool, { toolCall }) => {
    const outer = context.getStore();
    const toolRun = outer?.invocation?.startTool(toolCall);
    if (outer === undefined || toolRun === undefined) return;
    // The SDK emits this from the tool's own chain of promises, so parallel tools stay apart.
    context.enterWith({ ...outer, toolRun });
    // A tool with an `errorFunction` of its own shows its failure only on its span.
    const span = getCurrentSpan();
    if (span?.spanData.type !== "function" || span.spanData.name !== toolRun.name) return;
    intercept(span, "setError", (proceed) => {
      toolRun.hasFailed = true;
      return proceed();
    });
  });
  runner.on("agent_tool_end", (_, _agent, _tool, result, { toolCall }) => {
    context.getStore()?.invocation?.endTool(toolCall, result);
  });
}

function watchAgent(agent: AnyAgent, invocation: Invocation): void {
  invocation.startAgent(agent);
  watchModel(agent.model);
  for (const server of agent.mcpServers) watchServer(server);
}

function watchServer(server: object): void {
  const around = (proceed: () => unknown): unknown => {
    const toolRun = context.getStore()?.toolRun;
    if (toolRun === undefined) return proceed();
    // `callTool` gives the content, with the result's other fields as its properties.
    return tap(proceed(), (result: { isError?: boolean; content?: unknown } | undefined) => {
      if (result?.isError !== true) return;
      const content = [result.content ?? result].flat();
      const { error = "failed" } = readToolOutcome({ isError: true, content });
      const text = JSON.stringify(content.length === 1 ? content[0] : content);
      toolRun.mcpFailure = { error, text };
    });
  };
  intercept(server, "callTool", around);
  intercept(server, "callToolResult", around);
}

function watchModel(model: unknown): void {
  if (typeof model !== "object" || model === null) return;
  intercept(model, "getResponse", (proceed, [request]) => {
    const outer = context.getStore();
    if (outer?.invocation === undefined || outer.isInModel) return proceed();
    const pending = outer.invocation.startRequest(request as ModelRequest);
    const responding = async (): Promise<unknown> => proceed();
    return context.run({ ...outer, isInModel: true }, responding).then(
      (response) => {
        pending.finish(response as ModelResponse);
        return response;
      },
      (error) => {
        pending.fail(error);
        throw error;
      },
    );
  });
  intercept(model, "getStreamedResponse", (proceed, [request]) => {
    const outer = context.getStore();
    if (outer?.invocation === undefined || outer.isInModel) return proceed();
    return followStream(proceed, request as ModelRequest, outer.invocation, outer);
  });
}

async function* followStream(
  open: () => unknown,
  request: ModelRequest,
  invocation: Invocation,
  outer: HookContext,
): AsyncIterable<StreamEvent> {
  const pending = invocation.startRequest(request);
  const inModel = <Result>(work: () => Result): Result =>
    context.run({ ...outer, isInModel: true }, work);
  try {
    for await (const event of iterateWithin(inModel(open) as AsyncIterable<StreamEvent>, inModel)) {
      if (event.type === "response_done") pending.finish(event.response);
      yield event;
    }
  } catch (error) {
    pending.fail(error);
    throw error;
  }
}
