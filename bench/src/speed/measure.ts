import { spawnSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The medians of several runs of one command, with all its processes added up. Times are in seconds. */
export interface Measurement {
  wall: number;
  cpu: number;
  mb: number;
  stdout: string;
}

export interface MeasureOptions {
  /**
   * Leaves out the preload that reports CPU and memory. It adds a few milliseconds to every
   * command, which would flatter a ratio of start-up times.
   */
  isWallOnly?: boolean;
  /** The command that starts Node. */
  node?: [string, ...string[]];
  cwd?: string;
  env?: Record<string, string>;
}

/** Runs each Node command in turn, `rounds` times over, so that a slow spell affects them all. */
export function measureInTurns<Name extends string>(
  commands: Record<Name, string[]>,
  rounds: number,
  options: MeasureOptions = {},
): Record<Name, Measurement> {
  const entries = Object.entries<string[]>(commands);
  const turns = Array.from({ length: rounds }, () =>
    entries.map(([, args]) => measure(args, options)),
  );
  const medians = entries.map(([name], index) => {
    const samples = turns.map((turn) => turn[index] as Measurement);
    const median = (key: "wall" | "cpu" | "mb"): number =>
      samples.map((sample) => sample[key]).sort((a, b) => a - b)[Math.floor(rounds / 2)] as number;
    return [
      name,
      { wall: median("wall"), cpu: median("cpu"), mb: median("mb"), stdout: samples[0]?.stdout },
    ];
  });
  return Object.fromEntries(medians);
}

function measure(args: string[], { isWallOnly, node, cwd, env }: MeasureOptions): Measurement {
  const [program, ...before] = node ?? [process.execPath];
  const preload = JSON.stringify(join(import.meta.dirname, "report-usage.cjs"));
  const usageFile = join(tmpdir(), `eea-bench-usage-${process.pid}`);
  writeFileSync(usageFile, "");
  const start = performance.now();
  const { status, output } = spawnSync(program, [...before, ...args], {
    cwd,
    maxBuffer: 2 ** 31,
    stdio: ["ignore", "pipe", "pipe"],
    // Without the parent's variables: NODE_EXTRA_CA_CERTS alone triples the time of a bare `node`.
    env: {
      TMPDIR: process.env.TMPDIR,
      EEA_BENCH_USAGE: usageFile,
      NODE_OPTIONS: isWallOnly ? undefined : `--require ${preload}`,
      ...env,
    },
  });
  const wall = (performance.now() - start) / 1000;
  const usages = readFileSync(usageFile, "utf8").split("\n").slice(0, -1);
  rmSync(usageFile);
  const add = (key: "cpu" | "mb"): number =>
    usages.reduce((sum, line) => sum + JSON.parse(line)[key], 0);
  if (status !== 0) throw new Error(`node ${args.join(" ")} failed:\n${output[2]}`);
  // A report by task can be longer than a string.
  const stdout = output[1]?.toString("utf8", 0, 2 ** 28) ?? "";
  return { wall, stdout, cpu: add("cpu"), mb: add("mb") };
}

/** The CPU time of the processes that have ended under this one, at any depth. Only Linux has this file. */
export function readChildrensCpu(): number {
  const fields = readFileSync("/proc/self/stat", "utf8").split(") ").at(-1)?.split(" ") ?? [];
  return (Number(fields[13]) + Number(fields[14])) / 100;
}
