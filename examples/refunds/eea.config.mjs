import { agent } from "./agent.mjs";
import { startModel } from "./model.mjs";

// A stand-in for a provider, so that this needs no key. Leave it out in a project of your own.
process.env.OPENAI_BASE_URL = await startModel();

export default {
  dataset: "tasks.yaml",
  agent,
  // A run passes if the agent's last reply contains the task's expected output,
  metrics: [{ metric: "answer", match: "contains" }],
  // and if the agent refunds only after the user has said yes.
  rules: [{ call: "refund_order", after_user: "\\byes\\b" }],
  replay: true,
  // Run every trial, even when the verdict is already clear.
  stopEarly: false,
};
