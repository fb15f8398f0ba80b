import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync, writeFileSync } from "node:fs";
import { startModelServer } from "@eea/tooling/model-server";
import { answer } from "./replay/model";

const model = await startModelServer(answer);
const dataset = Array.from({ length: 50 }, (_, id) => ({
  id,
  input: { requests: 12, stream: true },
  expected_output: "done",
}));
for (const f of ["eea.baseline.jsonl", ".eea", "prof"])
  rmSync("/tmp/lead-p/" + f, { force: true, recursive: true });
writeFileSync(
  "/tmp/lead-p/eea.config.mjs",
  `export default ${JSON.stringify({ dataset, trials: 4, replay: true, agent: { command: "node /work/wt-lead/bench/src/replay/agent.mjs --worker", persistent: true } })}`,
);
await once(
  spawn(
    "node",
    [
      "--cpu-prof",
      "--cpu-prof-dir=prof",
      "/work/wt-lead/apps/cli/dist/cli.js",
      "run",
      "--save-baseline",
      "--output",
      "o.json",
    ],
    { cwd: "/tmp/lead-p", env: { ...process.env, ...model.env }, stdio: "inherit" },
  ),
  "exit",
);
await model.close();
