import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { eea } from "@eea/tooling/cli";
import { startModelServer } from "@eea/tooling/model-server";
import { lacksProgram } from "@eea/tooling/requirements";
import { fromRoot, jsonLines, scratchFolder } from "@eea/tooling/workspace";
import { describe, expect, it, onTestFinished } from "vitest";
import { expectAccessible, heading, useBrowser } from "../fixtures/browser";
import { view } from "../fixtures/viewer";

/** An agent that looks an order up and refunds it. The file `fault` says what it gets wrong. */
const CONFIG = `
import { readFileSync } from "node:fs";
const agent = (fault) => (task) => {
  const n = Number(task.input);
  if (fault === "crashes") throw new Error("boom");
  if (fault === "incomplete" && n === 9) throw Object.assign(new Error("busy"), { status: 503 });
  const isWrong = { regressed: n < 15, inconclusive: n < 3, task: n === 4, must_pass: n === 0 }[fault];
  const call = (name, args) => ({ kind: "tool", name, args });
  const events = [call("get", { n }), call("refund", { amount: isWrong ? 40 : 45 })];
  if (fault === "rules" && n === 7) events.push(call("delete_user", {}));
  // Tokens are a gate only where no run has a cost.
  const spent = fault?.includes("tokens")
    ? { usage: { inputTokens: fault === "tokens" ? 500 + n : 100, outputTokens: 10 } }
    : { cost: fault === "cost" ? 5 + n : 1 };
  return { events, output: isWrong ? "no" : "done", ...spent };
};
const fault = readFileSync("fault", "utf8");
export default {
  dataset: "tasks.jsonl",
  retries: 0,
  rules: [{ never: "delete_user" }],
  ...(fault === "variants"
    ? { variants: { old: agent(), same: agent(), worse: agent("regressed") } }
    : { agent: agent(fault) }),
};`;

const TASKS = Array.from({ length: 20 }, (_, n) => ({
  id: `t${n}`,
  input: String(n),
  expected_output: "done",
  must_pass: n === 0,
}));

async function run(cwd: string, fault: string, ...args: string[]) {
  writeFileSync(join(cwd, "fault"), fault);
  await eea(["run", "-o", "out.json", "-o", "out.txt", ...args], { cwd });
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  return {
    experiment: JSON.parse(read("out.json")),
    title: read("out.txt").split("\n\n")[0].replace(/\s+/g, " "),
  };
}

async function project() {
  const cwd = scratchFolder({ "eea.config.mjs": CONFIG, "tasks.jsonl": jsonLines(TASKS) });
  await run(cwd, "none", "--save-baseline");
  return cwd;
}

describe.skipIf(lacksProgram("chromium"))("the viewer and eea run", () => {
  const open = useBrowser();

  it("agree on a pass that stopped early, on each default gate, and on variants", {
    timeout: 180_000,
  }, async () => {
    const cwd = await project();
    const gates = [
      "regressed",
      "inconclusive",
      "task",
      "must_pass",
      "rules",
      "crashes",
      "cost",
      "tokens",
      "incomplete",
    ];
    // With one trial a side, three tasks that fail are too few for a verdict.
    const once = ["--trials", "1", "--baseline", "once.jsonl"];
    await run(cwd, "none", "--save-baseline", ...once);
    const unpriced = ["--baseline", "unpriced.jsonl"];
    await run(cwd, "few tokens", "--save-baseline", ...unpriced);
    const flags = { inconclusive: once, tokens: unpriced };
    const made = [];
    for (const fault of ["none", ...gates, "variants"])
      made.push({ fault, ...(await run(cwd, fault, ...(flags[fault] ?? []))) });
    expect(made[0].experiment).toMatchObject({ stopped_early: true, failed_gates: [] });

    const { url } = await view(cwd);
    const page = await open(url);
    for (const { fault, experiment, title } of made) {
      if (gates.includes(fault))
        expect([fault, experiment.failed_gates]).toEqual([fault, expect.arrayContaining([fault])]);
      await page.goto(`${url}in/${basename(experiment.folder)}/`);
      const shown = await page.locator(".hero .badge").innerText();
      const headline = await page.locator(".hero h1").innerText();
      expect(`${shown.slice(1).trim()}: ${headline}`.toLowerCase()).toBe(title.toLowerCase());
      const failed = page.locator("section", { hasText: "Failed gates" }).locator("li");
      expect(await failed.locator(".badge").allInnerTexts()).toEqual(experiment.failed_gates);
      expect(await failed.getByRole("link").count()).toBe(experiment.failed_gates.length);
      const task = {
        task: "t4",
        must_pass: "t0",
        rules: "t7",
        cost: "t19",
        tokens: "t19",
        incomplete: "t9",
      }[fault];
      if (task)
        expect(await failed.nth(experiment.failed_gates.indexOf(fault)).innerText()).toContain(
          `of ${task} beside`,
        );
    }

    // The last has variants. Their trials keep their names and numbers.
    expect(await page.locator("section", { hasText: "Variants" }).last().innerText()).toMatch(
      /old.*same.*worse/s,
    );
    await page.getByRole("link", { name: /^regressed/ }).click();
    await page.getByRole("link", { name: /^Trial worse \d/ }).waitFor();
    expect(await page.locator(".step.head").innerText()).toMatch(
      /Trial old (\d)\s+✓\s+Trial worse \1\s+✗/,
    );
  });

  it("leads from a failed gate to the first difference, and lists the project's experiments", async () => {
    const first = await project();
    const git = (...args) =>
      String(
        execFileSync("git", ["-c", "user.name=a", "-c", "user.email=a@example.test", ...args], {
          cwd: first,
        }),
      );
    git("init", "-q");
    git("commit", "-q", "--allow-empty", "-m", "a");
    const commit = git("rev-parse", "--short=8", "HEAD").trim();
    const { experiment } = await run(first, "must_pass");
    // The project has moved, and is opened from elsewhere, with the flag that 0.2.0 suggested.
    const cwd = scratchFolder();
    renameSync(first, join(cwd, "moved"));
    const viewer = await view(
      cwd,
      `moved/${experiment.folder}/runs.jsonl`,
      "--baseline",
      "moved/eea.baseline.jsonl",
    );
    expect(await viewer.get("status")).toMatchObject({
      kind: "an experiment",
      hasComparison: false,
    });

    const page = await open(viewer.url);
    const gate = page.getByRole("link", { name: /^must_pass/ });
    await gate.waitFor();
    await expectAccessible(page);
    await gate.click();
    const step = page.locator(".step", { hasText: "First difference" });
    expect(await step.innerText()).toMatch(/refund.*amount: 45.*amount: 40/s);

    await page.getByRole("link", { name: "Experiments" }).click();
    await heading(page, "Experiments");
    expect(await page.locator("tbody tr").allInnerTexts()).toEqual([
      expect.stringMatching(new RegExp(`Regressed.*95%.*${commit}`, "s")),
      expect.stringMatching(/Baseline saved.*100%\s+160/s),
    ]);
    await expectAccessible(page);
    await page.locator("tbody a").last().click();
    await page.locator(".hero", { hasText: "Baseline saved" }).waitFor();
  });

  it("counts only the baseline's paired trials after an early stop", async () => {
    const model = await startModelServer(() => "Hello.");
    onTestFinished(model.close);
    const config = `
      export default {
        dataset: "tasks.jsonl",
        trials: 8,
        replay: true,
        async agent({ input }, { trial }) {
          const body = JSON.stringify({ model: "m", messages: [{ role: "user", content: input }] });
          const headers = { "content-type": "application/json" };
          await fetch(process.env.OPENAI_BASE_URL + "/chat/completions", { method: "POST", headers, body });
          return (input === "1" ? trial === 0 : input !== "0" && process.env.FAULT) ? "no" : "done";
        },
      };`;
    const cwd = scratchFolder({
      "eea.config.mjs": config,
      "tasks.jsonl": jsonLines(TASKS.slice(0, 8)),
    });
    await eea(["run", "--save-baseline"], { cwd, env: model.env });
    await eea(["run"], { cwd, env: { ...model.env, FAULT: "1" } });
    const page = await open((await view(cwd)).url);
    const badge = (task) =>
      page
        .locator("li", { hasText: `Task ${task}` })
        .locator(".badge")
        .last();
    expect(await badge("t2").innerText()).toMatch(/^([1-7]) of \1 → 0 of \1$/);
    expect(await badge("t2").getAttribute("class")).toBe("badge bad");
    expect(await badge("t1").innerText()).toMatch(/^\d of [1-7], as in the baseline$/);
    expect(await badge("t1").getAttribute("class")).toBe("badge same");
  });

  it("falls back on the committed baseline where .eea/ is absent, and compares no digest with a value", async () => {
    const cwd = await project();
    await run(cwd, "rules");
    rmSync(join(cwd, ".eea"), { recursive: true });
    const page = await open((await view(cwd)).url);
    await page.getByRole("link", { name: /^rules.*t7 beside the baseline's/ }).click();
    await page.getByText("only the order of the calls is compared").waitFor();
    const step = page.locator(".step", { hasText: "First difference" });
    expect(await step.innerText()).toContain("delete_user");
  });
});

it("claims no verdict for an experiment of 0.2.0, which stored none", async () => {
  const cwd = scratchFolder();
  cpSync(fromRoot("apps/cli/fixtures/0.2.0/experiment"), join(cwd, "eea-results/old"), {
    recursive: true,
  });
  const viewer = await view(cwd);
  expect(await viewer.get("status")).toMatchObject({
    hasVerdict: false,
    kind: "runs with no stored verdict",
  });
  expect(await viewer.get("results")).toMatchObject([{ name: "old", verdict: "No verdict" }]);
  expect((await fetch(`${viewer.url}in/..%2F/api/status`)).status).toBe(404);
});
