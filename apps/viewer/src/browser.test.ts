import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Random } from "@eea/core/internal/numeric";
import { OUTAGE_DAY, productionRuns } from "@eea/tooling/production-runs";
import { lacksProgram } from "@eea/tooling/requirements";
import { fromRoot, jsonLines, scratchFolder } from "@eea/tooling/workspace";
import { describe, expect, it } from "vitest";
import { expectAccessible, heading, useBrowser } from "../fixtures/browser";
import { HOSTILE, view } from "../fixtures/viewer";

const planted = [...productionRuns(400, new Random(1))];
const production = () =>
  scratchFolder({ "runs.jsonl": jsonLines(planted.map(({ record }) => record)) });
const count = (plant) => planted.filter(({ plants }) => plants.includes(plant)).length;

describe.skipIf(lacksProgram("chromium"))("in Chromium", () => {
  const open = useBrowser();

  it("leads from an error group to a run, and Back again", async () => {
    const { url } = await view(production(), "runs.jsonl");
    const page = await open(url);
    const group = page.getByRole("link", { name: /^charge_card/ });
    expect(await group.textContent()).toContain(`Began on ${OUTAGE_DAY}`);
    await expectAccessible(page);
    await group.click();
    await heading(page, `${count("payment")} runs`);
    await expectAccessible(page);
    await page.locator("a.open").first().click();
    await page.getByRole("button", { name: /^charge_card/, expanded: true }).waitFor();
    expect(await page.getByRole("region", { name: "Conversation" }).innerText()).toMatch(
      /Can you help\?.*Last call failed.*customer_id.*certificate expired.*I could not take the payment/s,
    );
    await expectAccessible(page);

    await page.reload();
    await heading(page, "Where the time went");
    await page.goBack();
    await heading(page, `${count("payment")} runs`);
    await page.goBack();
    await page.getByRole("link", { name: /^Loop/ }).click();
    await heading(page, `${count("loop")} runs`);
  });

  it("searches, labels and picks runs by keyboard alone", async () => {
    const cwd = production();
    const viewer = await view(cwd, "runs.jsonl");
    const page = await open(viewer.url, "runs");
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await heading(page, "400 runs");
    await press("/");
    await page.keyboard.type("not iterable");
    await heading(page, `${count("crash")} runs`);
    await press("Enter", "x", "j", "x", "s");
    await heading(page, "2 runs side by side");
    await page.goBack();
    await heading(page, `${count("crash")} runs`);

    await press("j", "Enter");
    await page.getByRole("link", { name: /^1 of/ }).waitFor();
    const first = await page.locator("h1").innerText();
    await press("f", "n");
    await page.keyboard.type("just plain wrong");
    await press("Enter", "j");
    await page.getByRole("link", { name: /^2 of/ }).waitFor();
    await press("p");
    await page.getByText("Saved to runs.labels.csv").waitFor();
    expect(readFileSync(join(cwd, "runs.labels.csv"), "utf8")).toMatch(
      new RegExp(`${first},false,just plain wrong,,.*\\r\\nrun-\\d+,true,,,`),
    );
  });

  it("keeps saying that a label was not saved after moving on", async () => {
    const cwd = production();
    const { url } = await view(cwd, "runs.jsonl", "--save-labels", "out/labels.csv");
    writeFileSync(join(cwd, "out"), "");
    const page = await open(url, "runs/0");
    // The browser logs the failed request.
    page.removeAllListeners("console");
    await page.getByRole("button", { name: /^Pass/ }).click();
    await page.getByRole("link", { name: "Overview" }).click();
    await heading(page, "Findings");
    expect(await page.getByRole("alert").innerText()).toContain(
      "not saved. Could not write out/labels.csv",
    );
  });

  it("offers a blind random sample, and records its labels as such", async () => {
    const cwd = production();
    const page = await open((await view(cwd, "runs.jsonl")).url, "sample?sample=20");
    await page.getByRole("link", { name: "Start labelling" }).click();
    await page.getByRole("button", { name: /^Fail/ }).click();
    await page.getByText("Saved to").waitFor();
    expect(await page.locator(".mark, .badge").count()).toBe(0);
    await page.getByRole("link", { name: "1 of 20 in the sample" }).click();
    await heading(page, "1 of 20 labelled");
    await expectAccessible(page);
    expect(readFileSync(join(cwd, "runs.labels.csv"), "utf8")).toMatch(/run-\d+,false,,random,/);
  });

  it("compares with a baseline, in the dark and on a narrow window", async () => {
    const [before, after] = ["runs.json", "runs-candidate.json"].map((name) =>
      fromRoot("examples", name),
    );
    const { url } = await view(
      scratchFolder(),
      after,
      "--baseline",
      before,
      "--save-labels",
      "labels.csv",
    );
    const page = await open(url, "comparison", {
      colorScheme: "dark",
      viewport: { width: 380, height: 800 },
    });
    await heading(page, "Tasks whose pass rate moved");
    await expectAccessible(page);
    await page.getByRole("link", { name: /→/ }).first().click();
    await page.getByRole("link", { name: /Trial B0/ }).waitFor();
    await expectAccessible(page);
    await page.getByRole("link", { name: /Trial C0/ }).click();
    await heading(page, "Conversation");
    await expectAccessible(page);
    for (const [tab, ready] of [
      ["Runs", "40 runs"],
      ["Overview", /^\d+ of \d+ runs failed$/],
    ]) {
      await page.getByRole("link", { name: tab, exact: true }).click();
      await heading(page, ready);
      await expectAccessible(page);
    }
  });

  it("shows a trace's markup as text", async () => {
    const event = { kind: "tool", name: HOSTILE, args: { [HOSTILE]: HOSTILE }, error: HOSTILE };
    const run = {
      task: HOSTILE,
      run_id: HOSTILE,
      input: HOSTILE,
      output: HOSTILE,
      events: [event],
    };
    const cwd = scratchFolder({
      "runs.jsonl": jsonLines([0, 1].map((trial) => ({ ...run, trial }))),
    });
    const { url } = await view(cwd, "runs.jsonl");
    const page = await open(url);
    for (const path of [
      "",
      "runs?q=bold",
      "runs/0",
      `side-by-side?task=${encodeURIComponent(HOSTILE)}`,
    ]) {
      await page.goto(url + path);
      await page.getByText(HOSTILE).filter({ visible: true }).first().waitFor();
      expect(await page.locator("img, body script").count()).toBe(0);
    }
  });

  it("keeps few of 5,000 events on the page, and jumps to a finding among them", async () => {
    const events = Array.from({ length: 5000 }, (_, n) => ({
      kind: "tool",
      name: `step_${n}`,
      args: { n },
    }));
    events.splice(4000, 3, ...Array(3).fill({ kind: "tool", name: "stuck", args: {} }));
    const { url } = await view(
      scratchFolder({ "runs.jsonl": jsonLines([{ events }]) }),
      "runs.jsonl",
    );
    const page = await open(url, "runs/0");
    await page.getByRole("button", { name: /^Loop/ }).click();
    await expect
      .poll(() =>
        page.locator(".target").evaluate((row) => row.getBoundingClientRect().top < innerHeight),
      )
      .toBe(true);
    expect(await page.locator(".target").innerText()).toContain("stuck × 3");
    expect(await page.locator(".call").count()).toBeLessThan(100);
    await page.evaluate(() => scrollTo(0, 1e9));
    await page.getByText("step_4999").waitFor();
  });
});
