import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { startModelServer } from "@eea/tooling/model-server";
import { runSnippets } from "@eea/tooling/snippets";
import { scratchFolder } from "@eea/tooling/workspace";
import { describe, expect, it, onTestFinished } from "vitest";
import { readRunsIn, runExample } from "../experiment/fixtures/run-example";
import { goodPlan } from "./fixtures/good-plan";
import { gradePlan } from "./grade-plan";
import { TASKS } from "./tasks";

describe("gradePlan", () => {
  it.each(TASKS)("passes a right plan for $id, even in a code fence", (task) => {
    const reply = `Here:\n\`\`\`json\n${JSON.stringify(goodPlan(task))}\n\`\`\``;
    expect(gradePlan(reply, task)).toEqual({ success: true, reward: 1, failedChecks: [] });
  });

  // The plan has 14 sessions of an hour, in weeks of 4, 4, 4 and 2. The limit is 4 hours a week.
  it.each([
    ["weeks", ({ weeks }) => Object.assign(weeks[3], { week: 5 })],
    ["workload", ({ weeks }) => Object.assign(weeks[0].sessions[0], { hours: 2 })],
    ["coverage", ({ weeks }) => weeks[3].sessions.pop()],
    ["order", ({ weeks }) => weeks[1].sessions.reverse()],
    ["resources", ({ weeks }) => Object.assign(weeks[0].sessions[0], { resource: "A blog" })],
  ])("fails only the check of %s on such a fault", (check, spoil) => {
    const plan = goodPlan(TASKS[2]);
    spoil(plan);
    const grade = gradePlan(JSON.stringify(plan), TASKS[2]);
    expect(grade).toEqual({ success: false, reward: 0.8, failedChecks: [check] });
  });

  it.each([undefined, "Week 1: study", '{"weeks": []}'])("gives nothing for %j", (reply) => {
    expect(gradePlan(reply, TASKS[0])).toMatchObject({ reward: 0, failedChecks: ["format"] });
  });
});

describe("the experiment", () => {
  async function folderFor(script) {
    const server = await startModelServer(script);
    onTestFinished(server.close);
    const lines = Object.entries(server.env).map(([name, value]) => `${name}=${value}\r\n`);
    return scratchFolder({ ".env": `\ufeff${lines.join("")}` });
  }

  it("runs and grades both providers, with their keys from .env", async () => {
    const cwd = await folderFor(({ api, body }) => {
      const conversation = JSON.stringify(body.messages ?? body.contents);
      const task = TASKS.find(({ goals }) => conversation.includes(`learn ${goals[0]}`));
      const subject = task.id.replace("roadmap-", "");
      if (!conversation.includes("list_topics")) {
        const resources = { name: "find_resources", args: { topic: task.goals[0] } };
        return { toolCalls: [{ name: "list_topics", args: { subject } }, resources] };
      }
      return api === "gemini" && subject === "web"
        ? "Just practice."
        : JSON.stringify(goodPlan(task));
    });
    const { exitCode, stdout } = await runExample("learning-roadmap", cwd, "--trials", "1");
    expect(exitCode).toBe(0);
    // Three runs of two responses, each of the server's 120 tokens.
    expect(stdout).toMatch(/^langchain +3 +100% +0 +1.00 +100% +0 +720$/m);
    expect(stdout).toMatch(/^google-adk +3 +67% +0 +1.00 +67% +0 +720$/m);

    const runs = await readRunsIn(cwd);
    expect(runs).toHaveLength(6);
    for (const run of runs) {
      expect(run.events.map(({ name }) => name)).toEqual([
        "llm",
        "list_topics",
        "find_resources",
        "llm",
      ]);
      expect(run.events[2].result.resources).toHaveLength(2);
      expect([run.before, run.after]).toEqual([undefined, undefined]);
    }
    const summary = JSON.parse(readFileSync(join(cwd, "out/google-adk.summary.json"), "utf8"));
    expect(summary.measured).toEqual({
      success: 3,
      cost: 0,
      information_gain: 0,
      latency: 3,
      tool_errors: 3,
    });

    cpSync(join(cwd, "out"), join(cwd, "examples/learning-roadmap/results"), { recursive: true });
    await runSnippets("examples/learning-roadmap/README.md", { cwd });
  });

  it("says so, and fails, when a key is refused", async () => {
    const cwd = await folderFor(() => ({ status: 401 }));
    const flags = ["--provider", "langchain", "--trials", "1"];
    const { exitCode, stderr } = await runExample("learning-roadmap", cwd, ...flags);
    expect(exitCode).toBe(3);
    expect(stderr).toContain("langchain: 3 of 3 runs ended in an error: 401 scripted failure");
  });

  it("names the key that is missing, before any request", async () => {
    const cwd = scratchFolder({ ".env": "OPENAI_API_KEY=set\nGOOGLE_API_KEY=\n" });
    const { exitCode, stderr } = await runExample("learning-roadmap", cwd);
    expect(exitCode).toBe(2);
    expect(stderr).toMatch(/^google-adk needs GOOGLE_API_KEY or GEMINI_API_KEY\.\nSet it/);
  });
});
