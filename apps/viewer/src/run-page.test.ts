import { readFileSync } from "node:fs";
import { join } from "node:path";
import { eea } from "@eea/tooling/cli";
import { lacksProgram } from "@eea/tooling/requirements";
import { jsonLines, scratchFolder } from "@eea/tooling/workspace";
import { describe, expect, it } from "vitest";
import { expectAccessible, heading, useBrowser } from "../fixtures/browser";
import { view } from "../fixtures/viewer";

const call = (name: string, fields = {}) => ({ kind: "tool", name, args: {}, ...fields });
const filler = (count: number) => Array.from({ length: count }, (_, n) => call(`step_${n}`));
const isInView = (locator) =>
  expect
    .poll(() =>
      locator.evaluate((it) => {
        const { top, bottom } = it.getBoundingClientRect();
        return top >= 0 && bottom <= innerHeight;
      }),
    )
    .toBe(true);

describe.skipIf(lacksProgram("chromium"))("in Chromium", () => {
  const open = useBrowser();
  async function openRuns(runs: object[], path: string) {
    const cwd = scratchFolder({ "runs.jsonl": jsonLines(runs) });
    return { cwd, page: await open((await view(cwd, "runs.jsonl")).url, path) };
  }

  it("shows an expanded call's text whole, and the model's thinking", async () => {
    const [indented, short] = [`${" ".repeat(120)}return total;`, "a\n  b"];
    const events = [
      { kind: "llm", name: "llm", thinking: "The total is wrong." },
      call("edit", { args: { edits: [{ old: indented }, { old: short }] } }),
    ];
    const { page } = await openRuns([{ events }], "runs/0");
    await page.getByRole("button", { name: /^edit/ }).click();
    expect(await page.locator(".talk .text").allTextContents()).toEqual(
      expect.arrayContaining(["The total is wrong.", indented, short]),
    );
  });

  it("nests parallel sub-agents under their calls, with times that add up", async () => {
    const timed = (second: number, seconds: number) => ({
      timestamp: 1.8e9 + second,
      duration_ms: 1000 * seconds,
    });
    const says = (reply, parent_event) => ({
      kind: "llm",
      name: "llm",
      reply,
      parent_event,
      ...timed(1, 4),
    });
    const events = [
      call("ask", timed(0, 6)),
      call("ask", timed(0, 5)),
      says("Hotels", 1),
      says("Flights", 0),
    ];
    const { page } = await openRuns([{ events, latency_ms: 9000 }], "runs/0");
    await heading(page, "Timeline");
    expect(await page.locator(".talk").innerText()).toMatch(/ask.*Flights.*ask.*Hotels/s);
    expect(await page.locator(".nested").count()).toBe(2);
    expect(await page.locator(".lanes dt").allInnerTexts()).toEqual([
      "The agent",
      "↳ ask",
      "↳ ask (2)",
    ]);
    expect(await page.locator(".bars").innerText()).toMatch(
      /model ×2\s+4 s\s+ask ×2\s+2 s\s+Waiting, or not timed\s+3 s/,
    );
    await expectAccessible(page);
  });

  it("goes to the hit of a search, and to the call of an error", async () => {
    const result = `${"filler\n".repeat(900)}ＮＥＥＤＬＥ`;
    const events = [
      ...filler(400),
      call("read", { result }),
      ...filler(60),
      call("pay", { error: "refused" }),
    ];
    const { page } = await openRuns([{ events, metadata: { ticket: "T-77" } }], "runs?q=needle");
    await page.locator("a.open").click();
    await isInView(page.locator(".talk mark"));
    await page.goto(page.url().replace(/\?.*/, "?group=0"));
    await isInView(page.locator(".target .parts .error"));
    await page.goto(page.url().replace(/\?.*/, "?q=T-77"));
    await isInView(page.locator("details[open] mark"));
  });

  it("shows a harness run's question, diagnosis and memories first", async () => {
    const cwd = scratchFolder();
    await eea(["harness", "run", "--levels", "L2", "--output-dir", "out"], { cwd });
    const runs = readFileSync(join(cwd, "out/runs.jsonl"), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const place = runs.findIndex(({ metadata }) => metadata.diagnosis === "misread");
    const { input, events } = runs[place];
    const page = await open((await view(cwd, "out")).url, `runs/${place}`);
    const text = await page.locator(".fields").textContent();
    expect(text).toMatch(/^Question.*Answer.*Expected.*DiagnosisMisread/s);
    expect(text).toContain(input);
    expect(text).toContain(events[0].result.contents[0]);
    await expectAccessible(page);
    await page.getByRole("link", { name: "Verdict" }).click();
    await heading(page, /^baseline scores/);
  });

  it("keeps a label after a double click", async () => {
    const { page, cwd } = await openRuns([{ run_id: "a", events: [] }], "runs/0");
    await page.getByRole("button", { name: /^Pass/ }).dblclick();
    await page.getByText("Saved to").waitFor();
    expect(readFileSync(join(cwd, "runs.labels.csv"), "utf8")).toContain("a,true");
    await page.getByRole("button", { name: "Remove the label" }).click();
    await expect
      .poll(() => readFileSync(join(cwd, "runs.labels.csv"), "utf8"))
      .not.toContain("true");
  });

  it("stays in the search box while text is composed, and clears a sort wholly", async () => {
    const runs = [1, 2].map((count) => ({ events: filler(count) }));
    const { page } = await openRuns(runs, "runs?sort=calls&reverse=yes");
    const box = page.getByRole("searchbox");
    await box.focus();
    await box.dispatchEvent("keydown", { key: "Enter", isComposing: true });
    expect(await box.evaluate((it) => it === document.activeElement)).toBe(true);
    await page.getByRole("combobox", { name: "Sort" }).selectOption("");
    await expect.poll(() => page.locator("tbody tr").first().getAttribute("data-place")).toBe("1");
    expect(page.url()).not.toContain("reverse");
  });

  it("folds identical trials, marks the value that differs, and keeps its headers in view", async () => {
    const trial = (trial: number, amount: number) => ({
      task: "t",
      trial,
      success: amount === 45,
      events: [...filler(60), call("refund", { args: { order: "A", amount } })],
    });
    const { page } = await openRuns(
      [trial(3, 45), trial(4, 40), trial(5, 45)],
      "side-by-side?task=t",
    );
    const first = page.locator(".step", { hasText: "First difference" });
    await first.scrollIntoViewIfNeeded();
    expect(await first.locator("mark").allInnerTexts()).toEqual(["45", "40"]);
    expect(await page.locator(".step.head").innerText()).toMatch(/Trials 3, 5\s+✓\s+Trial 4/);
    await isInView(page.locator(".step.head"));
    await expectAccessible(page);
  });

  it("leads with a result that changed with the agent, but not with fresh ids", async () => {
    const trial = (agent: string, trial: number, result: object, success: boolean) => ({
      ...{ task: "t", agent, trial, success, input: "Refund me." },
      user_turns: ["Refund me.", "Yes."].map((text, before) => ({ text, before })),
      events: [call("check", { result }), call("refund", { args: { ok: success } })],
    });
    const runs = [
      trial("old", 0, { days: 3 }, true),
      trial("old", 1, { days: 3 }, true),
      trial("new", 0, { age: 3 }, false),
      trial("new", 1, { age: 3 }, true),
      trial("old", 2, { id: 1 }, true),
      trial("new", 2, { id: 2 }, false),
      trial("new", 3, { id: 3 }, false),
    ];
    const { page } = await openRuns(runs, "side-by-side?runs=0,2");
    const first = page.locator(".step", { hasText: "First difference" });
    expect(await first.innerText()).toMatch(/^check/);
    expect(await first.locator("small:has(mark)").allInnerTexts()).toEqual([
      "→ age: (missing)",
      "→ days: 3",
      "→ age: 3",
      "→ days: (missing)",
    ]);
    await page.getByRole("link", { name: "These are 2 of its 7 trials." }).waitFor();
    const input = page.locator(".card", { hasText: "Input" });
    expect(await input.locator("p").allInnerTexts()).toEqual(["Refund me.", "Yes."]);
    await expectAccessible(page);

    const tools = { "0,1,2,3": "check", "4,5,6": "refund", "3,5": "refund" };
    for (const [places, tool] of Object.entries(tools)) {
      await page.goto(page.url().replace(/runs=.*/, `runs=${places}`));
      expect(await first.innerText()).toMatch(new RegExp(`^${tool}`));
    }
  });

  it("leads with an outage whose errors all differ", async () => {
    const runs = Array.from({ length: 120 }, (_, n) => {
      const error =
        n >= 80 || n === 9
          ? `no account for ${n.toString(2).replace(/./g, (bit) => "ab"[bit])}`
          : undefined;
      return { events: [call("pay", { error, timestamp: Date.UTC(2026, 2, 1, n) }), call("log")] };
    });
    const { page } = await openRuns(runs, "");
    await heading(page, "pay began to fail on 2026-03-04 at 08:00 UTC");
    await page.getByRole("link", { name: /failed in 40 of the 40 runs/ }).click();
    await heading(page, "41 runs");
    await page.locator("a.open").first().click();
    await expect.poll(() => page.locator(".target .parts").innerText()).toContain("no account for");
  });
});
