/** What a Python agent with slow imports costs under `eea run`. `docs/performance.md` quotes it. */
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CLI_PATH } from "@eea/tooling/cli";
import { readChildrensCpu } from "./speed/measure";
import { show } from "./speed/show";

const [TASKS, TRIALS, WORKERS, ROUNDS] = [25, 8, 4, 3];

/** Its import burns one second of CPU, and leaves a mark. */
const AGENT = `import time

start = time.process_time()
while time.process_time() - start < 1:
    pass
with open("imports", "a") as imports:
    imports.write("x")


def run(turn):
    return "yes"
`;

function measure(): { imports: number; rest: number; wall: number } {
  const cwd = mkdtempSync(join(tmpdir(), "eea-bench-"));
  const dataset = Array.from({ length: TASKS }, (_, id) => ({
    id,
    input: `Question ${id}`,
    expected_output: "yes",
  }));
  const config = {
    dataset,
    agent: { python: "agent.py:run" },
    trials: TRIALS,
    concurrency: WORKERS,
  };
  writeFileSync(join(cwd, "agent.py"), AGENT);
  writeFileSync(join(cwd, "eea.config.json"), JSON.stringify(config));
  const [cpuBefore, start] = [readChildrensCpu(), performance.now()];
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI_PATH, "run"], {
    cwd,
    env: { PATH: process.env.PATH, TMPDIR: process.env.TMPDIR },
  });
  const [cpu, wall] = [readChildrensCpu() - cpuBefore, (performance.now() - start) / 1000];
  if (status !== 0 || JSON.parse(String(stdout)).runs_made !== TASKS * TRIALS)
    throw new Error(`The run failed:\n${stderr}`);
  const imports = readFileSync(join(cwd, "imports")).length;
  rmSync(cwd, { recursive: true });
  if (cpu < imports) throw new Error("The workers' CPU time was not counted.");
  return { imports, rest: cpu - imports, wall };
}

const samples = Array.from({ length: ROUNDS }, measure);
const median = (key: "rest" | "wall"): number =>
  samples.map((sample) => sample[key]).sort((a, b) => a - b)[Math.floor(ROUNDS / 2)] as number;

console.log(`${TASKS * TRIALS} trials on ${WORKERS} workers, with imports that take 1 s of CPU`);
show("Imports", Math.max(...samples.map(({ imports }) => imports)), "times", { most: WORKERS });
show("All other CPU, start-up included", median("rest"), "s", { most: 1 });
show("Wall time", median("wall"), "s");
