/** What replay costs in CPU, memory and disk, and what it saves. `docs/performance.md` quotes it. */
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { eea } from "@eea/tooling/cli";
import { type ModelServer, startModelServer } from "@eea/tooling/model-server";
import { lacksPublicData } from "@eea/tooling/requirements";
import { startTauBenchModel, writeTauBench } from "../../examples/tau-bench/fixtures/project";
import { answer } from "./replay/model";
import { readChildrensCpu } from "./speed/measure";
import { show } from "./speed/show";

const { values: flags } = parseArgs({
  options: {
    only: { type: "string", default: "cpu,memory,tau-bench" },
    rounds: { type: "string", default: "3" },
  },
});
const AGENT = join(import.meta.dirname, "replay/agent.mjs");
const TASKS = 50;
const MODES = ["Recording", "Replaying"] as const;
const FLAGS = { Recording: "--save-baseline", Replaying: "--no-stop-early" };
type Mode = (typeof MODES)[number];

const root = mkdtempSync(join(tmpdir(), "eea-bench-"));

/** Gives the CPU time of all the command's processes, and how many requests reached the model. */
async function run(
  cwd: string,
  mode: Mode,
  model: ModelServer,
): Promise<{ cpu: number; live: number }> {
  const before = readChildrensCpu();
  const args = ["run", FLAGS[mode], "--output-dir", mode];
  const { exitCode, stderr } = await eea(args, { cwd, env: model.env });
  if (exitCode !== 0) throw new Error(`The run failed:\n${stderr}`);
  return { cpu: readChildrensCpu() - before, live: model.requests.splice(0).length };
}

interface Workload {
  trials: number;
  requests: number;
  stream?: boolean;
  /** The config's `agent`, as source. */
  agent: string;
}

/** Saves a baseline and compares with it, without replay and with it. Gives each mode's two figures. */
async function measure(
  { trials, requests, stream, agent }: Workload,
  read: (cwd: string, cpu: number) => number,
): Promise<Record<Mode, number[]>> {
  const model = await startModelServer(answer);
  const figures: Record<Mode, number[]> = { Recording: [], Replaying: [] };
  const dataset = Array.from({ length: TASKS }, (_, id) => ({
    id,
    input: { requests, stream },
    expected_output: "done",
  }));
  for (const replay of [false, true]) {
    const cwd = mkdtempSync(join(root, "project-"));
    const settings = { dataset, trials: trials / TASKS, replay };
    writeFileSync(
      join(cwd, "eea.config.mjs"),
      `import { writeFileSync } from "node:fs";
      import { setFlagsFromString } from "node:v8";
      import { runInNewContext } from "node:vm";
      import { agent } from ${JSON.stringify(AGENT)};
      let begun = 0;
      export default { ...${JSON.stringify(settings)}, agent: ${agent} };`,
    );
    for (const mode of MODES) {
      const { cpu, live } = await run(cwd, mode, model);
      if (live !== (replay && mode === "Replaying" ? 0 : trials * requests))
        throw new Error(`${mode} made ${live} live requests.`);
      figures[mode].push(read(cwd, cpu));
    }
  }
  await model.close();
  return figures;
}

async function showCpu(): Promise<void> {
  const [trials, requests, rounds] = [200, 12, Number(flags.rounds)];
  const worker = JSON.stringify({ command: `node "${AGENT}" --worker`, persistent: true });
  for (const [name, agent] of Object.entries({ "a function": "agent", "a process": worker })) {
    for (const stream of [false, true]) {
      console.log(`More CPU for a request of ${name}${stream ? ", streamed" : ""}`);
      const samples: Record<Mode, number[]>[] = [];
      while (samples.length < rounds)
        samples.push(await measure({ trials, requests, stream, agent }, (_, cpu) => cpu));
      for (const mode of MODES) {
        const extra = samples.map(({ [mode]: [without = 0, cpu = 0] }) => cpu - without);
        const median = extra.sort((a, b) => a - b)[Math.floor(rounds / 2)] as number;
        show(mode, (1000 * median) / (trials * requests), "ms", { most: 2 });
      }
    }
  }
}

/** Peak memory mostly shows when garbage was collected, so the last trial collects it and notes what is left. */
async function showMemory(): Promise<void> {
  const measureKept = (trials: number): Promise<Record<Mode, number[]>> => {
    const agent = `(task, context) => {
      if (++begun === ${trials}) {
        setFlagsFromString("--expose-gc");
        for (const _ of [1, 2]) runInNewContext("gc")();
        const { heapUsed, external } = process.memoryUsage();
        writeFileSync("kept", String(heapUsed + external));
      }
      return agent(task, context);
    }`;
    return measure({ trials, requests: 1, agent }, (cwd) =>
      Number(readFileSync(join(cwd, "kept"), "utf8")),
    );
  };
  const [few, many] = [5000, 30_000];
  const [small, large] = [await measureKept(few), await measureKept(many)];
  for (const mode of MODES) {
    console.log(`${mode}: memory in use at the last of ${few} trials, and of ${many}`);
    const [without = 0, withReplay = 0] = ["Without replay", "With replay"].map((label, at) => {
      const [from = 0, to = 0] = [small[mode][at], large[mode][at]];
      const sizes = [from, to].map((bytes) => (bytes / 1e6).toFixed(1)).join(" to ");
      const growth = (to - from) / (many - few) / 1000;
      show(`${label}, ${sizes} MB`, growth, "kB a trial");
      return growth;
    });
    // The report lists every trial, so some growth is the runner's own. This limit is the noise of the measurement.
    show("What replay adds to each trial", withReplay - without, "kB", { most: 0.1 });
  }
}

async function showTauBench(): Promise<void> {
  const cwd = mkdtempSync(join(root, "project-"));
  const model = await startTauBenchModel();
  writeTauBench(cwd, { replay: true });
  const recorded = await run(cwd, "Recording", model);
  writeTauBench(cwd, { replay: true, alteredResults: { cancel_reservation: "Refused." } });
  const { live } = await run(cwd, "Replaying", model);
  await model.close();

  const folder = join(cwd, "Recording/exchanges");
  const bytes = readdirSync(folder).reduce(
    (sum, name) => sum + statSync(join(folder, name)).size,
    0,
  );
  console.log(`tau-bench's 200 conversations: ${live} of ${recorded.live} requests were live`);
  show("The recording", bytes / 1000, "kB", { most: 3000 });
  show("Live after a change to one tool", (100 * live) / recorded.live, "%", { most: 12 });
}

const parts = flags.only.split(",");
try {
  if (parts.includes("cpu")) await showCpu();
  if (parts.includes("memory")) await showMemory();
  if (parts.includes("tau-bench") && !lacksPublicData()) await showTauBench();
} finally {
  rmSync(root, { recursive: true });
}
