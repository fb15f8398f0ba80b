import { readFileSync } from "node:fs";
import { groupDigits } from "@eea/core/internal/text";
import { startModelServer } from "@eea/tooling/model-server";
import { runSnippets } from "@eea/tooling/snippets";
import { fromRoot, scratchFile } from "@eea/tooling/workspace";
import { expect, it, onTestFinished } from "vitest";
import { meanScore } from "../fixtures/in-process";
import { baselineAgent } from "./agents/baseline/baseline-agent";
import { LIMITS, mebibytes } from "./agents/protocol/limits";
import { runHarness } from "./running/levels/run-harness";
import { metaEvaluation } from "./tasks/levels/meta-evaluation/meta-evaluation";
import { selfImprovement } from "./tasks/levels/self-improvement/self-improvement";
import { teaching } from "./tasks/levels/teaching/teaching";

const page = (name) => readFileSync(fromRoot(`docs/harness/${name}.md`), "utf8");

it.each([
  "running-the-harness",
  "agents",
  "memory",
  "memory-benchmarks",
  "memory-levels",
  "news",
  "skill-levels",
])("the snippets in %s.md run", (name) => runSnippets(`docs/harness/${name}.md`), 300_000);

it("the snippets in step-by-step.md run", async () => {
  const finding = { reasoning: "It checks.", label: "strong" };
  const verdict = { accuracy: finding, uncertainty: finding, reflection: finding };
  const server = await startModelServer([JSON.stringify(verdict)]);
  onTestFinished(server.close);
  await runSnippets("docs/harness/step-by-step.md", { env: server.env });
  expect(server.requests).toMatchObject([{ api: "anthropic", model: "claude-sonnet-4-5" }]);
}, 300_000);

it("the agent in agents.md recalls", async () => {
  const code = /^```js\n(.*?)^```/ms.exec(page("agents"))[1];
  const result = await runHarness({ agent: scratchFile("agent.mjs", code), levels: "L1" });
  expect(result.errors).toEqual([]);
  // Without memory, no agent scores over 0.1.
  expect(result.overallScore).toBeGreaterThan(0.1);
});

it("protocol.md states the limits that hold", () => {
  const sizes = [LIMITS.lineBytes, LIMITS.outputBytes, LIMITS.memoryBytes].map(mebibytes);
  const counts = [LIMITS.outputLines, LIMITS.memoryCalls, LIMITS.pageItems].map(groupDigits);
  for (const figure of [...sizes, ...counts]) expect(page("protocol")).toContain(`| ${figure} `);
});

it.each([teaching, selfImprovement, metaEvaluation])(
  "levels.md states the baseline's score on $id",
  async (level) => {
    const score = (await meanScore(level, baselineAgent)).toFixed(2);
    const row = page("levels")
      .split("\n")
      .find((line) => line.startsWith(`| [${level.id} `));
    expect(row).toContain(` ${score} |`);
  },
);
