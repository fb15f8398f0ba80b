import { mkdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { eea } from "@eea/tooling/cli";
import { startModelServer } from "@eea/tooling/model-server";
import { lacksProgram } from "@eea/tooling/requirements";
import { jsonLines, scratchFolder } from "@eea/tooling/workspace";
import { describe, expect, it, onTestFinished } from "vitest";
import { expectAccessible, heading, useBrowser } from "../fixtures/browser";
import { HOSTILE, view } from "../fixtures/viewer";

/** The agent greets the user, and then refunds what the model says. NOTE is added to that request. */
const CONFIG = `
async function ask(content) {
  const response = await fetch(process.env.OPENAI_BASE_URL + "/chat/completions", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ model: "gpt-4o-mini", messages: [{ role: "user", content }] }),
  });
  return (await response.json()).choices[0].message.content;
}
export default {
  dataset: "tasks.jsonl",
  trials: 1,
  replay: true,
  environment: {
    setup: () => ({ order: { status: "paid", hold: true, total: 45 } }),
    state: (env) => env,
  },
  async agent(_task, { messages, env }) {
    if (messages.length === 1) return (await ask("Greet")) + " How can I help?";
    const refund = Number(await ask("Amount: " + (messages[0].content === "b" ? process.env.NOTE : "all")));
    env.order = { status: "refunded", total: 45, refund };
    return "Done.";
  },
};`;

const TASKS = ["a", "b"].map((id) => ({
  id,
  user_turns: [id, "Refund me."],
  must_pass: true,
  expected_state: { order: { status: "refunded", hold: null, refund: 45 } },
}));

describe.skipIf(lacksProgram("chromium"))("an experiment with an environment and replay", () => {
  const open = useBrowser();

  it("shows each run's state, what was replayed, and its newest blame", {
    timeout: 120_000,
  }, async () => {
    // The model gets the changed request wrong once.
    let mistakes = 1;
    const model = await startModelServer(({ body }) => {
      const [{ content }] = body.messages;
      if (content === "Greet") return "Hello.";
      return content.includes(HOSTILE) && mistakes-- > 0 ? "40" : "45";
    });
    onTestFinished(model.close);
    const cwd = scratchFolder({ "refunds.mjs": CONFIG, "tasks.jsonl": jsonLines(TASKS) });
    const run = (NOTE, ...args) => eea(args, { cwd, env: { ...model.env, NOTE } });
    await run("all", "run", "refunds.mjs", "--save-baseline");
    await run(HOSTILE, "run", "refunds.mjs");

    const { url } = await view(cwd);
    const page = await open(url);
    const card = (name) => page.locator(".card", { has: page.getByRole("heading", { name }) });
    const readState = async () => {
      await heading(page, "Changes to the state");
      const rows = await page.locator(".state tbody tr").allInnerTexts();
      return rows.map((row) => row.replace(/\s+/g, " ").trim());
    };
    await page.getByRole("link", { name: /^must_pass/ }).click();
    expect(await readState()).toEqual([
      "order.refund differs absent → 45 absent → 40",
      'order.status "paid" → "refunded" "paid" → "refunded"',
      "order.hold true → removed true → removed",
    ]);
    await expectAccessible(page);

    await page
      .locator(".state")
      .getByRole("link", { name: /^Trial C/ })
      .click();
    expect((await card("Replay").innerText()).split(/\n+/).slice(1, 6)).toEqual([
      "1 of 2 requests was replayed. The run first differed from its recording in a user message.",
      "RECORDED",
      "Amount: all",
      "THIS RUN",
      `Amount: ${HOSTILE}`,
    ]);
    expect(await readState()).toContain("order.refund absent → 40");
    expect(await page.locator(".top").innerText()).toMatch(/0 calls.*replayed, so not timed/);
    // The request that was made live has a duration, which is not the run's.
    expect(await page.locator("main").innerText()).not.toMatch(/Where the time went|\d m?s\b/);
    // The runner adds what the user was told as an event of the kind `reply`.
    const told = page.locator(".turn", { hasText: "How can I help?" });
    expect(await told.innerText()).toMatch(/^Agent\s+Hello\. How can I help\?$/);

    const suggested = await card("Find where it was lost").locator("pre").innerText();
    const blame = JSON.parse(
      (await run(HOSTILE, ...suggested.split(" ").slice(1), "--format", "json")).stdout,
    );
    const runs = join(blame.folder, "../../runs.jsonl");
    const shown = await run("", "show", runs, "--run", blame.run_id, "--format", "text");
    expect(shown.stdout).toMatch(/replayed,\s+so\s+not\s+timed/);
    expect(shown.stdout).not.toMatch(/\d m?s\b/);
    const store = (id, text) => {
      const file = join(cwd, blame.folder, "..", id, "blame.json");
      mkdirSync(join(file, ".."));
      writeFileSync(file, text);
      utimesSync(file, 1, 1);
    };
    const stored = JSON.parse(readFileSync(join(cwd, blame.folder, "blame.json"), "utf8"));
    store("older", JSON.stringify({ ...stored, finding: "chance" }));
    store("damaged", "{");
    await page.goto(url);
    await page.getByText(/damaged.blame\.json can't be read/).waitFor();
    await page.getByRole("link", { name: /^Lost at step 2 of 2.*task b/ }).click();
    await heading(page, /^Lost at step 2 of 2/);
    expect(await card("Find where it was lost").count()).toBe(0);
    await page.getByRole("button", { name: "Go to step 2 in the conversation" }).click();
    expect(await page.locator(".target").innerText()).toMatch(/lost at this step\s+Agent\s+40/);
    await expectAccessible(page);

    // A label in the random sample must not be swayed by it.
    await page.goto(`${page.url()}?sample=20`);
    await heading(page, "Replay");
    expect(await page.getByText("Lost at step").count()).toBe(0);

    await page.goto(`${url}runs?task=a`);
    await page.locator("a.open").click();
    expect(await card("Replay").innerText()).toContain(
      "2 of 2 requests were replayed. The run never differed",
    );
    expect(await page.getByText(/Lost at step|eea blame/).count()).toBe(0);
  });
});
