/** What bundling can break: the libraries that load late. CI also runs this on the installed CLI. */
import { readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { CLI_PATH, eea } from "@eea/tooling/cli";
import { startModelServer } from "@eea/tooling/model-server";
import { lacksProgram } from "@eea/tooling/requirements";
import { scratchFolder } from "@eea/tooling/workspace";
import { expect, onTestFinished, test } from "vitest";

const harness = async (flags, options) =>
  JSON.parse((await eea(["harness", "run", ...flags.split(" ")], options)).stdout);

// The agent is a program of its own, so it and the judge each have a copy of the client.
test.each(["openai", "gemini", "anthropic"])("an agent and a judge reach %s", async (provider) => {
  const server = await startModelServer(({ model, body }) => {
    if (model === "judge") return JSON.stringify({ reasoning: "Close.", label: "right" });
    const answer = /answer_type\W+number/.test(JSON.stringify(body)) ? 0 : "I can't recall it.";
    return JSON.stringify({ reasoning: "", searches: [], answer, confidence: 0.1 });
  });
  onTestFinished(server.close);
  const flags = `--levels L1 --agent llm --model ${provider}:agent --judge-model ${provider}:judge`;
  const result = await harness(flags, { cwd: scratchFolder(), env: server.env });
  expect(result).toMatchObject({ errors: [], judge: { mean: 1 } });
  expect(new Set(server.requests.map(({ api, model }) => `${api.split("-")[0]}:${model}`))).toEqual(
    new Set([`${provider}:agent`, `${provider}:judge`]),
  );
});

test.skipIf(lacksProgram("bwrap"))("an agent in the sandbox remembers in SQLite", async () => {
  const result = await harness("--levels L1 --memory sqlite --sandbox", { cwd: scratchFolder() });
  expect(result.isolation).toBe("sandbox");
  expect(result.level_scores.L1).toBeGreaterThan(0.5);
});

test("QuickJS runs the code that an agent in TypeScript answers with", async () => {
  const cwd = scratchFolder({
    "agent.ts": `export function learn(): void {}
      export const answer = (): object => ({ answer: "module.exports = () => { throw 6 * 7; }" });`,
  });
  await harness("--levels L7 --agent ./agent.ts --output-dir out", { cwd });
  expect(readFileSync(join(cwd, "out/runs.jsonl"), "utf8")).toContain("threw 42");
});

test("the bundled libraries come with their notices", () => {
  const read = (name) => readFileSync(join(realpathSync(CLI_PATH), "..", name), "utf8");
  for (const library of ["openai", "@anthropic-ai/sdk", "@google/genai", "bullmq", "ioredis"])
    expect(read("NOTICES.txt")).toMatch(new RegExp(`^## ${library} - .*\n\n[^#]`, "m"));
  expect(read("NOTICES-word-lists.txt")).toContain("Kevin Atkinson");
});
