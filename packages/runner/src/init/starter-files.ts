/** A project that runs at once, with no key: a small support desk. */
export const STARTER_FILES: Readonly<Record<string, string>> = {
  "eea.config.mjs": `import { agent } from "./agent.mjs";

export default {
  dataset: "tasks.csv",
  // Or an agent in any language: agent: { command: "python agent.py" },
  agent,
  // A run succeeds if its answer contains the expected output, it refunds exactly what it should,
  // and it breaks no rule. An answer alone could claim a refund that was never made.
  metrics: [
    { metric: "answer", match: "contains" },
    { metric: "tool-correctness", only: "issue_refund" },
  ],
  rules: [{ call: "issue_refund", after: "get_order", same: "order" }],
  trials: 8,
  // The largest drop in success that you accept: 10 points.
  margin: 0.1,
};
`,

  "tasks.csv": `task_id,input,expected_output,expected_tools,must_pass
status-shipped,Where is order 101?,is shipped,[],
status-delivered,Has order 102 arrived?,is delivered,[],
status-packing,Any news on order 104?,is being packed,[],
status-unknown,Where is order 999?,can't find,[],
refund-recent,Please refund order 102.,is refunded,issue_refund,
refund-last-day,I'd like a refund for order 105.,is refunded,issue_refund,
refund-too-late,Refund order 103.,too late,[],yes
refund-undelivered,I want a refund on order 101.,not been delivered,[],
refund-unknown,Refund order 998 now.,can't find,[],
no-order,Where is my parcel?,order number,[],
`,

  "agent.mjs": `// A stand-in that needs no key. Put your own agent in its place.
const ORDERS = {
  101: { status: "shipped" },
  102: { status: "delivered", days: 3 },
  103: { status: "delivered", days: 45 },
  104: { status: "being packed" },
  105: { status: "delivered", days: 30 },
};

export async function agent(task, { recorder }) {
  // The recorder notes each call, so that rules and comparisons can see it.
  const getOrder = recorder.wrap("get_order", ({ order }) => ORDERS[order]);
  const issueRefund = recorder.wrap("issue_refund", () => "ok");

  const [order] = task.input.match(/\\d+/) ?? [];
  if (!order) return "What is your order number?";
  const found = getOrder({ order });
  if (!found) return \`I can't find order \${order}.\`;
  if (!/refund/i.test(task.input)) return \`Order \${order} is \${found.status}.\`;

  if (found.status !== "delivered") return \`Order \${order} has not been delivered yet.\`;
  if (found.days > 30) return \`It is too late to return order \${order}.\`;
  issueRefund({ order });
  return \`Order \${order} is refunded.\`;
}
`,
};
