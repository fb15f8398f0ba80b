import { defineEval } from "@eea/runner";
import { shop } from "../shop";

export default defineEval({
  dataset: "../tasks.yaml",
  rules: "../rules.yaml",
  environment: shop,
  user: "openai:gpt-4o-mini",
  agent: { python: "agent.py:run" },
  replay: true,
  margin: 0.1,
});
