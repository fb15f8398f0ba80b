import { type Answer, halves, type WireFormat } from "./model-server-wire";

export const anthropic: WireFormat = {
  whole({ id, model, text, toolCalls, usage }: Answer): object {
    const content = [
      ...(usage.reasoningTokens ? [{ type: "thinking", thinking: "Hm.", signature: "s" }] : []),
      ...(text ? [{ type: "text", text }] : []),
      ...toolCalls.map(({ id, name, args }) => ({ type: "tool_use", id, name, input: args })),
    ];
    return {
      id,
      type: "message",
      role: "assistant",
      model,
      content,
      stop_reason: toolCalls.length > 0 ? "tool_use" : "end_turn",
      usage: { input_tokens: usage.inputTokens, output_tokens: usage.outputTokens },
    };
  },

  chunks(answer: Answer): object[] {
    const { content, stop_reason, usage, ...head } = anthropic.whole(answer) as Record<
      string,
      unknown
    >;
    const blocks = (content as Record<string, unknown>[]).flatMap(
      ({ text, input, ...block }, index) => {
        const deltas = input
          ? halves(JSON.stringify(input)).map((partial_json) => ({
              type: "input_json_delta",
              partial_json,
            }))
          : halves(String(text ?? "")).map((text) => ({ type: "text_delta", text }));
        return [
          {
            type: "content_block_start",
            index,
            content_block: { ...block, ...(input ? { input: {} } : { text: "" }) },
          },
          ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
          { type: "content_block_stop", index },
        ];
      },
    );
    const { outputTokens } = answer.usage;
    return [
      {
        type: "message_start",
        message: { ...head, content: [], usage: { ...(usage as object), output_tokens: 1 } },
      },
      ...blocks,
      { type: "message_delta", delta: { stop_reason }, usage: { output_tokens: outputTokens } },
      { type: "message_stop" },
    ];
  },
};
