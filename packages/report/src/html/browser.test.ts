import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { compare, EntropyEvaluator, explainTask } from "@eea/core";
import { launchBrowser } from "@eea/tooling/browser";
import { lacksProgram } from "@eea/tooling/requirements";
import { fromRoot, scratchFile } from "@eea/tooling/workspace";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { render } from "../render";

const sample = (name: string) => JSON.parse(readFileSync(fromRoot("examples", name), "utf8")).runs;
const runs = { baseline: sample("runs.json"), candidate: sample("runs-candidate.json") };
const HOSTILE = "</script><img src=x onerror=alert(1)>\"'&amp;";

function harnessResult(text: string) {
  const ages = [
    { minAge: 0, maxAge: 499, retentionRate: 0.9 },
    { minAge: 500, maxAge: 1000, retentionRate: 0.3 },
  ];
  return {
    agentName: text,
    timestamp: "2026-01-01T00:00:00Z",
    overallScore: 0.6,
    levelScores: { L10: 0.6 },
    dimensionScores: { accuracy: 0.6, calibration: null, retention: 0.6 },
    questionsAnswered: 10,
    questionsCorrect: 6,
    questionsFailed: 0,
    seed: 1,
    trials: 1,
    memory: "sqlite",
    isolation: "process",
    levels: [
      {
        level: "L10",
        name: text,
        score: 0.6,
        interval: [0.3, 0.8],
        questions: 10,
        correct: 6,
        failed: 0,
        figures: [],
        forgettingCurve: ages,
      },
    ],
    errors: [],
    questions: [
      {
        id: "q",
        level: "L10",
        question: "Who?",
        answer: text,
        expected: "Oda",
        reasoning: text,
        score: 0,
      },
    ],
  };
}

describe.skipIf(lacksProgram("chromium"))("in Chromium", () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser?.close());

  /** Opens a report as a file. The test fails if the page logs, throws, alerts or requests anything. */
  async function open(report, options = {}, pageOptions = {}) {
    const url = pathToFileURL(
      scratchFile("report.html", await render(report, { format: "html", ...options })),
    ).href;
    const page = await browser.newPage(pageOptions);
    const incidents = [];
    page.on("request", (request) => request.url() !== url && incidents.push(request.url()));
    for (const event of ["console", "pageerror", "dialog"])
      page.on(event, (what) => incidents.push(what));
    onTestFinished(async () => {
      await page.close();
      expect(incidents).toEqual([]);
    });
    await page.goto(url);
    return page;
  }

  const openEverything = (page) =>
    page.locator("details").evaluateAll((all) => all.map((one) => one.setAttribute("open", "")));

  it("leads from a comparison's verdict to the call that failed", async () => {
    const page = await open(compare(runs.baseline, runs.candidate), { runs });
    // By count: 28 of 40 runs pass in runs.json, and 19 of 40 in runs-candidate.json.
    expect(await page.locator(".hero").innerText()).toMatch(
      /Regressed\s+Success fell from 70% to 48%/,
    );

    const task = page.locator(".task", { hasText: "cancel-unshipped" });
    const error = task.locator("dd.error").first();
    await task.getByText("cancel-unshipped").click();
    expect(await task.locator(".step.lead").innerText()).toContain("read_policy");
    expect(await error.isVisible()).toBe(false);
    await task.locator("summary.step", { hasText: "cancel_order" }).first().click();
    expect(await error.isVisible()).toBe(true);
    expect(await error.innerText()).toBe("a reason code from the policy is required");
  });

  it("opens on flaky and failing tasks, and reaches a trajectory by keyboard", async () => {
    const page = await open(new EntropyEvaluator().evaluate(runs.baseline), {
      runs: runs.baseline,
    });
    expect(await page.locator(".group[open] h3").allInnerTexts()).toEqual(["Flaky", "Failing"]);
    for (const key of ["Tab", "Tab", "Enter", "Tab", "Enter"]) await page.keyboard.press(key);
    expect(await page.locator(".versions:visible").innerText()).toContain('{"order":"A-1075"}');
  });

  it("draws a harness's levels and forgetting curve, and folds its misses", async () => {
    const page = await open(harnessResult("Recall"));
    expect(await page.locator(".bars").innerText()).toMatch(/L10 Recall\s+0.60/);
    expect(await page.locator(".track b").getAttribute("style")).toBe("left:30.0%;right:20.0%");
    const curve = page.getByRole("img", { name: "at 500–1,000: 30%" });
    expect(await curve.locator("circle").count()).toBe(2);
    expect(await page.getByText("Oda").isVisible()).toBe(true);
    await page.getByRole("heading", { name: "L10 Recall" }).click();
    expect(await page.getByText("Oda").isVisible()).toBe(false);
  });

  it("shows markup from a trace as text, on every page", async () => {
    const call = {
      kind: "tool",
      name: HOSTILE,
      args: { [HOSTILE]: HOSTILE },
      result: HOSTILE,
      error: HOSTILE,
    };
    const side = (success: boolean, events) =>
      Array(6).fill({ taskId: HOSTILE, agent: HOSTILE, input: HOSTILE, success, events });
    const sides = { baseline: side(true, []), candidate: side(false, [call, call, call]) };
    const all = [...sides.baseline, ...sides.candidate];
    const paths = [HOSTILE];
    for (const page of [
      await open(new EntropyEvaluator().evaluate(all, { by: "agent" }), { runs: all, paths }),
      await open(compare(sides.baseline, sides.candidate), { runs: sides, paths }),
      await open(explainTask(all), { paths }),
      await open(harnessResult(HOSTILE)),
    ]) {
      await openEverything(page);
      expect(await page.locator("img, script, [onerror]").count()).toBe(0);
      expect(await page.locator("main").innerText()).toContain(HOSTILE);
    }
  });

  it("fits a phone, and follows the dark theme", async () => {
    const phone = { viewport: { width: 360, height: 700 }, colorScheme: "dark" };
    const page = await open(compare(runs.baseline, runs.candidate), { runs }, phone);
    await openEverything(page);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
    const readRed = async () =>
      Number(/\d+/.exec(await page.evaluate("getComputedStyle(document.body).backgroundColor")));
    expect(await readRed()).toBeLessThan(50);
    await page.emulateMedia({ colorScheme: "light" });
    expect(await readRed()).toBeGreaterThan(200);
  });
});
