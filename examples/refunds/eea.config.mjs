import { agent } from "./agent.mjs";
import { startModel } from "./model.mjs";

// A stand-in for a provider, so that this needs no key. Leave it out in a project of your own.
process.env.OPENAI_BASE_URL = await startModel();

export default {
  dataset: "tasks.csv",
  agent,
  metrics: [{ metric: "answer", match: "contains" }],
  replay: true,
  stopEarly: false,
};
