/** The CPU time of `compare` on 10,000 generated runs a side, in the designs that cost it most. */
import { type AgentRun, compare } from "@eea/core";
import { Random } from "@eea/core/internal/numeric";

const RUNS = 10_000;
const TARGET_SECONDS = 5;
const TOOLS = Array.from({ length: 20 }, (_, index) => `tool_${index}`);

const DESIGNS: Record<string, (index: number, random: Random) => string | undefined> = {
  "2,500 tasks × 4 trials": (index) => String(index % 2500),
  "10,000 tasks × 1 trial": (index) => String(index),
  "1,000 tasks, uneven trials": (_, random) => String(random.int(1, 1000)),
  "no task ids": () => undefined,
};

for (const [design, nameTask] of Object.entries(DESIGNS)) {
  const random = new Random(design);
  const generate = (tools: readonly string[]): AgentRun[] =>
    Array.from({ length: RUNS }, (_, index) => ({
      taskId: nameTask(index, random),
      success: random.chance(0.6),
      events: Array.from({ length: random.int(8, 16) }, () => ({
        kind: "tool",
        name: random.pick(tools),
        args: { id: random.int(1, 50) },
      })),
    }));
  // The candidate drops a tool, so that the time includes working out the findings.
  const [baseline, candidate] = [generate(TOOLS), generate(TOOLS.slice(1))];

  const start = process.cpuUsage();
  const { behavior } = compare(baseline, candidate);
  const { user, system } = process.cpuUsage(start);
  const seconds = (user + system) / 1e6;
  const met = seconds < TARGET_SECONDS && behavior.findings[0]?.tools[0] === TOOLS[0];
  console.log(
    `${met ? "ok  " : "MISS"}  ${seconds.toFixed(2)} s  under ${TARGET_SECONDS} s  ${design}`,
  );
  if (!met) process.exitCode = 1;
}
