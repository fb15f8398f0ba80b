import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { launchBrowser } from "@eea/tooling/browser";
import { CLI_PATH } from "@eea/tooling/cli";

/** Times are in seconds from the start of the process, apart from those of the slowest search. */
type ViewerFigures = Record<
  "answering" | "usable" | "usableCpu" | "searchable" | "search" | "searchCpu" | "mb",
  number
>;

const FRAMES = 300;

async function withViewer<Result>(
  path: string,
  use: (url: string, pid: number) => Promise<Result>,
): Promise<Result> {
  const child = spawn(process.execPath, [CLI_PATH, "view", path], {
    env: {},
    stdio: ["ignore", "pipe", "ignore"],
  });
  try {
    return await use(String((await once(child.stdout, "data"))[0]).trim(), child.pid as number);
  } finally {
    child.kill();
  }
}

/** The viewer is usable once the overview and the list of runs have answered. */
export function measureViewer(path: string, searches: readonly string[]): Promise<ViewerFigures> {
  const start = performance.now();
  const elapsed = (): number => (performance.now() - start) / 1000;
  return withViewer(path, async (url, pid) => {
    const get = async (request: string): Promise<Record<string, unknown>> => {
      const response = await fetch(`${url}api/${request}`);
      if (!response.ok) throw new Error(await response.text());
      return (await response.json()) as Record<string, unknown>;
    };
    const proc = (file: string): string => readFileSync(`/proc/${pid}/${file}`, "utf8");
    // The user's and the system's ticks, of which Linux counts 100 a second.
    const cpu = (): number =>
      proc("stat")
        .split(" ")
        .slice(13, 15)
        .reduce((sum, ticks) => sum + Number(ticks) / 100, 0);

    await get("status");
    const answering = elapsed();
    // As often as the page asks.
    while ((await get("status")).phase === "reading") await setTimeout(100);
    await Promise.all([get("overview"), get("runs"), get("label-counts")]);
    const [usable, usableCpu] = [elapsed(), cpu()];
    while ((await get("status")).shareSearchable !== 1) await setTimeout(200);
    const searchable = elapsed();

    let [search, searchCpu] = [0, 0];
    for (const words of searches) {
      const [before, cpuBefore] = [elapsed(), cpu()];
      await get(`runs?q=${encodeURIComponent(words)}`);
      search = Math.max(search, elapsed() - before);
      searchCpu = Math.max(searchCpu, cpu() - cpuBefore);
    }
    const mb = (Number(/VmHWM:\s*(\d+)/.exec(proc("status"))?.[1]) * 1024) / 1e6;
    return { answering, usable, usableCpu, searchable, search, searchCpu, mb };
  });
}

/** The milliseconds of CPU that the page takes for a frame, when it scrolls by 120 pixels in each. */
export function measureScrolling(path: string): Promise<number> {
  return withViewer(path, async (url) => {
    const browser = await launchBrowser();
    try {
      const page = await browser.newPage();
      await page.goto(`${url}runs/0`);
      await page.locator(".call").first().waitFor();
      const session = await page.context().newCDPSession(page);
      await session.send("Performance.enable", { timeDomain: "threadTicks" });
      await page.evaluate(`(async () => {
        for (let frame = 0; frame < ${FRAMES}; frame++) {
          scrollBy(0, 120);
          await new Promise(requestAnimationFrame);
        }
      })()`);
      const { metrics } = await session.send("Performance.getMetrics");
      return (1000 * Number(metrics.find(({ name }) => name === "TaskDuration")?.value)) / FRAMES;
    } finally {
      await browser.close();
    }
  });
}
