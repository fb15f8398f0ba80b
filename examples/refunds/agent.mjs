// A support agent on OpenAI's Chat Completions API. It contains no EEA code.
const ORDERS = {
  201: { status: "shipped" },
  202: { status: "being packed" },
  203: { status: "cancelled" },
  204: { status: "delivered", days: 3 },
  205: { status: "delivered", days: 12 },
  206: { status: "delivered", days: 45 },
};

const TOOLS = {
  get_status: ({ order }) => ORDERS[order]?.status ?? "unknown",
  check_return({ order }) {
    const days = ORDERS[order]?.days;
    return days ? JSON.stringify({ days_since_delivery: days }) : "not delivered";
  },
  refund_order: () => "refunded",
};

const PROMPT = "Refund an order within 30 days of its delivery, once the customer has confirmed.";

const parameters = { type: "object", properties: { order: { type: "string" } } };
const tools = Object.keys(TOOLS).map((name) => ({
  type: "function",
  function: { name, parameters },
}));

/** Answers one turn of the user. EEA passes the conversation so far. */
export async function agent(_task, { messages: conversation, signal }) {
  const messages = [{ role: "system", content: PROMPT }, ...conversation];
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
