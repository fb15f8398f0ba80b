import { runSnippets } from "@eea/tooling/snippets";
import { expect, it } from "vitest";
import { calls, serve } from "./fixtures/script";

it.each(["custom-agents", "benchmarks", "writing-an-adapter"])(
  "runs the snippets of the %s guide",
  async (name) => {
    await runSnippets(`docs/guides/${name}.md`);
  },
);

it.each(["langchain", "google-adk", "ai-sdk", "openai-agents"])(
  "runs the snippets of the %s guide on a model",
  async (name) => {
    const { env, requests } = await serve([calls(["get_status"]), "It has shipped."]);
    await runSnippets(`docs/guides/${name}.md`, { env });
    expect(requests).toHaveLength(2);
  },
);
