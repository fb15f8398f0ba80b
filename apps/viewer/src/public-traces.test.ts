import { readFileSync } from "node:fs";
import { toJSON } from "@eea/core";
import { lacksProgram, lacksPublicData, publicData } from "@eea/tooling/requirements";
import { jsonLines, scratchFolder } from "@eea/tooling/workspace";
import { readRuns } from "@eea/traces";
import { describe, expect, it } from "vitest";
import { useBrowser } from "../fixtures/browser";
import { view } from "../fixtures/viewer";

/** The first so many runs of each file are checked. `EEA_TEST_RUNS=1000` checks them all. */
const RUNS_OF_EACH = Number(process.env.EEA_TEST_RUNS ?? 1);
const LONGEST_SEARCH = 80;

async function readPublicRuns() {
  const runs = [];
  for (const folder of ["traces", "more-traces"]) {
    for (const { file, format } of JSON.parse(
      readFileSync(publicData(folder, "index.json"), "utf8"),
    )) {
      if (format === "adk-evalset") continue;
      let count = 0;
      for await (const run of readRuns(publicData(folder, file), { onWarning() {} })) {
        runs.push({ file, run });
        if (++count === RUNS_OF_EACH) break;
      }
    }
  }
  return runs;
}

/** A response is drawn as speech, so its kind and name are not spelled out, and times are drawn as offsets. */
function listStrings({ events, ...run }) {
  const inner = (value) =>
    typeof value === "string" ? [value] : Object.values(Object(value ?? {})).flatMap(inner);
  const fields = events.map(({ kind: _kind, timestamp: _time, name, ...rest }) => [
    name !== "llm" && name,
    rest,
  ]);
  return [...new Set(inner([run, fields]))].filter((text) => text.trim() !== "");
}

/** JSON text is shown as an outline, so it is there if its own strings are. */
function isShown(text: string, page: string): boolean {
  if (page.includes(text)) return true;
  try {
    const value = JSON.parse(text);
    return (
      typeof value === "object" &&
      listStrings({ events: [], value }).every((it) => isShown(it, page))
    );
  } catch {
    return false;
  }
}

describe.skipIf(lacksPublicData() || lacksProgram("chromium"))("of the public traces", () => {
  const open = useBrowser();

  it("each string is on its run's page, and a search finds it", {
    timeout: 120_000 * RUNS_OF_EACH,
  }, async () => {
    const runs = await readPublicRuns();
    const cwd = scratchFolder({ "runs.jsonl": jsonLines(runs.map(({ run }) => toJSON(run))) });
    const viewer = await view(cwd, "runs.jsonl");
    const page = await open(viewer.url);
    const faults = [];
    for (const [place, { file, run }] of runs.entries()) {
      await page.evaluate((path) => history.pushState(null, "", path), `runs/${place}`);
      await page.locator(`h1[title=${JSON.stringify(run.runId)}]`).waitFor();
      await page.getByRole("button", { name: "Expand all calls" }).click();
      const shown = await page.evaluate(async () => {
        const buttons = () =>
          [...document.querySelectorAll("button.link")].filter((it) =>
            it.textContent.startsWith("Show all"),
          );
        while (buttons().length > 0) {
          for (const button of buttons()) button.click();
          await new Promise(requestAnimationFrame);
        }
        return document.querySelector("main").textContent;
      });
      for (const text of listStrings(run)) {
        if (!isShown(text, shown)) faults.push(["not shown", file, place, text.slice(0, 200)]);
        const search = text.trim().slice(0, LONGEST_SEARCH).toWellFormed();
        // A run keeps its neighbors when it is not in a list, so the two totals differ unless it is.
        const query = `q=${encodeURIComponent(search)}`;
        const { total } = await viewer.get(`runs?${query}&page=1000`);
        if ((await viewer.get(`runs/${place}/neighbors?${query}`)).total !== total)
          faults.push(["not found", file, place, search]);
      }
    }
    expect(runs.length).toBeGreaterThan(40);
    expect(faults).toEqual([]);
  });
});
