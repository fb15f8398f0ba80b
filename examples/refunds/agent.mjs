// An agent on OpenAI's Chat Completions, with no EEA code in it.
const ORDERS = {
  101: { status: "shipped" },
  102: { status: "delivered", days: 3 },
  103: { status: "delivered", days: 45 },
  104: { status: "being packed" },
  105: { status: "delivered", days: 30 },
};

const TOOLS = {
  get_status: ({ order }) => ORDERS[order]?.status ?? "unknown",
  refund_order({ order }) {
    const found = ORDERS[order];
    if (!found) return "unknown";
    if (found.status !== "delivered") return "not delivered";
    return found.days > 30 ? "too old" : "refunded";
  },
};

const parameters = { type: "object", properties: { order: { type: "string" } } };
const tools = Object.keys(TOOLS).map((name) => ({
  type: "function",
  function: { name, parameters },
}));

export async function agent({ input }, { signal }) {
  const messages = [
    { role: "system", content: "You help a shop's customers with their orders." },
    { role: "user", content: input },
  ];
  for (;;) {
    const response = await fetch(`${process.env.OPENAI_BASE_URL}/chat/completions`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ model: "gpt-4o-mini", messages, tools }),
      signal,
    });
    if (!response.ok) throw new Error(`The model answered ${response.status}.`);
    const { message } = (await response.json()).choices[0];
    if (!message.tool_calls) return message.content;
    messages.push(message);
    for (const { id, function: call } of message.tool_calls) {
      const content = TOOLS[call.name](JSON.parse(call.arguments));
      messages.push({ role: "tool", tool_call_id: id, content });
    }
  }
}
