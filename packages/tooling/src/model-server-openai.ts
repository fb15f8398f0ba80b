import { type Answer, halves, type ScriptedCall, type WireFormat } from "./model-server-wire";

export const openaiChat: WireFormat = {
  whole(answer: Answer): object {
    const calls = answer.toolCalls.map((call) => chatCall(call, writeArguments(call)));
    const message = {
      role: "assistant",
      content: answer.text || (calls.length > 0 ? null : ""),
      refusal: null,
      tool_calls: calls.length > 0 ? calls : undefined,
    };
    const choices = [{ index: 0, message, finish_reason: finishReason(answer) }];
    return { ...head(answer, "chat.completion"), choices, usage: chatUsage(answer) };
  },

  chunks(answer: Answer, requestBody: Record<string, unknown>): (object | string)[] {
    const deltas = [
      { role: "assistant", content: "" },
      ...halves(answer.text).map((content) => ({ content })),
      ...answer.toolCalls.flatMap((call, index) => [
        { tool_calls: [{ index, ...chatCall(call, "") }] },
        ...halves(writeArguments(call)).map((piece) => ({
          tool_calls: [{ index, function: { arguments: piece } }],
        })),
      ]),
    ];
    const chunk = head(answer, "chat.completion.chunk");
    const options = requestBody.stream_options as { include_usage?: boolean } | undefined;
    return [
      ...deltas.map((delta) => ({ ...chunk, choices: [{ index: 0, delta, finish_reason: null }] })),
      { ...chunk, choices: [{ index: 0, delta: {}, finish_reason: finishReason(answer) }] },
      ...(options?.include_usage ? [{ ...chunk, choices: [], usage: chatUsage(answer) }] : []),
      "[DONE]",
    ];
  },
};

export const openaiResponses: WireFormat = {
  whole(answer: Answer): object {
    const { inputTokens, outputTokens, reasoningTokens = 0 } = answer.usage;
    const usage = {
      input_tokens: inputTokens,
      output_tokens: outputTokens,
      input_tokens_details: cacheDetails(answer.usage),
      output_tokens_details: { reasoning_tokens: reasoningTokens },
      total_tokens: inputTokens + outputTokens,
    };
    return { ...head(answer, "response"), status: "completed", output: items(answer), usage };
  },

  chunks(answer: Answer): object[] {
    const started = { ...head(answer, "response"), status: "in_progress", output: [] };
    return [
      { type: "response.created", response: started },
      ...items(answer).flatMap((item, place) => {
        const [type, empty, text] =
          item.arguments === undefined
            ? ["response.output_text.delta", { content: [] }, answer.text]
            : ["response.function_call_arguments.delta", { arguments: "" }, item.arguments];
        const at = { output_index: place, content_index: 0, item_id: item.id };
        return [
          { type: "response.output_item.added", ...at, item: { ...item, ...empty } },
          ...halves(text).map((delta) => ({ type, ...at, delta })),
          { type: "response.output_item.done", ...at, item },
        ];
      }),
      { type: "response.completed", response: openaiResponses.whole(answer) },
    ];
  },
};

function head({ id, model }: Answer, object: string): object {
  return { id, object, created: 0, created_at: 0, model };
}

function writeArguments({ args }: ScriptedCall): string {
  return typeof args === "string" ? args : JSON.stringify(args);
}

function chatCall({ id, name }: ScriptedCall, text: string): object {
  return { id, type: "function", function: { name, arguments: text } };
}

function finishReason({ toolCalls }: Answer): string {
  return toolCalls.length > 0 ? "tool_calls" : "stop";
}

function chatUsage({ usage }: Answer): object {
  return {
    prompt_tokens: usage.inputTokens,
    completion_tokens: usage.outputTokens,
    prompt_tokens_details: cacheDetails(usage),
    completion_tokens_details: { reasoning_tokens: usage.reasoningTokens ?? 0 },
    total_tokens: usage.inputTokens + usage.outputTokens,
  };
}

function cacheDetails({ cachedInputTokens }: Answer["usage"]): object | undefined {
  return cachedInputTokens === undefined ? undefined : { cached_tokens: cachedInputTokens };
}

function items({ id, text, toolCalls }: Answer): { id: string; arguments?: string }[] {
  const content = [{ type: "output_text", text, annotations: [] }];
  const message = {
    id: `msg_${id}`,
    type: "message",
    role: "assistant",
    status: "completed",
    content,
  };
  const calls = toolCalls.map((call) => ({
    id: `fc_${call.id}`,
    type: "function_call",
    status: "completed",
    call_id: call.id,
    name: call.name,
    arguments: writeArguments(call),
  }));
  return text === "" && calls.length > 0 ? calls : [message, ...calls];
}
