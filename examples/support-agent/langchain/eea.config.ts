import { EntropyCallbackHandler } from "@eea/langchain";
import { defineEval } from "@eea/runner";
import { shop } from "../shop";
import { supportAgent } from "./agent";

export default defineEval({
  dataset: "../tasks.yaml",
  rules: "../rules.yaml",
  environment: shop,
  user: "openai:gpt-4o-mini",
  async agent(_task, { messages, env, signal, track }) {
    const callbacks = [track(new EntropyCallbackHandler())];
    const result = await supportAgent.invoke({ messages }, { context: env, callbacks, signal });
    return result.messages.at(-1)?.text;
  },
  replay: true,
  margin: 0.1,
});
