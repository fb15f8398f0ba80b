/** What `eea run` itself costs, with an agent that answers at once. `docs/performance.md` quotes it. */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CLI_PATH } from "@eea/tooling/cli";
import { measureInTurns } from "./speed/measure";

const [TASKS, TRIALS] = [1000, 100];

const folder = mkdtempSync(join(tmpdir(), "eea-bench-"));
writeFileSync(
  join(folder, "eea.config.mjs"),
  `export default {
    dataset: Array.from({ length: ${TASKS} }, (_, id) => ({ id, input: id, expected_output: "yes" })),
    agent({ input }, { trial, recorder }) {
      recorder.tool("get_order", { args: { order: input }, result: "shipped" });
      return (input + trial) % 5 ? "yes" : "no";
    },
    trials: ${TRIALS},
    stopEarly: false,
  };`,
);
const run = (name: string, ...flags: string[]): string[] => [
  ...[CLI_PATH, "run", folder, "--output-dir", join(folder, name)],
  ...["--output", join(folder, `${name}.json`), ...flags],
];
const measured = measureInTurns(
  { "Saving a baseline": run("saved", "--save-baseline"), "Comparing with it": run("compared") },
  1,
);
rmSync(folder, { recursive: true });

console.log(`${(TASKS * TRIALS).toLocaleString("en")} trials. Targets: 2 ms a trial, and 300 MB.`);
for (const [name, { cpu, wall, mb }] of Object.entries(measured)) {
  const [cpuMs, wallMs] = [cpu, wall].map((seconds) => (1000 * seconds) / (TASKS * TRIALS)) as [
    number,
    number,
  ];
  const isMet = Math.max(cpuMs, wallMs) < 2 && mb <= 300;
  const figures = `${cpuMs.toFixed(2)} ms of CPU and ${wallMs.toFixed(2)} ms in all a trial, ${mb.toFixed(0)} MB`;
  console.log(`  ${name}: ${figures}${isMet ? "" : "  MISSED"}`);
  if (!isMet) process.exitCode = 1;
}
