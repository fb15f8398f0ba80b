// What `npm start` shows: the report on the sample runs, and then an agent that is run, replayed, broken and blamed.
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";

const CLI = resolve("apps/cli/dist/cli.js");
const PROJECT = "out/demo";

function eea(command, { cwd = PROJECT, exitCode = 0 } = {}) {
  console.log(`\n$ eea ${command}\n`);
  const args = [CLI, ...command.split(" "), "--format", "text"];
  const { status } = spawnSync(process.execPath, args, { cwd, stdio: "inherit" });
  if (status !== exitCode) process.exit(status || 1);
}

eea("examples/runs.json", { cwd: "." });

rmSync(PROJECT, { recursive: true, force: true });
cpSync("examples/refunds", PROJECT, { recursive: true });
console.log("\nAn agent runs on a scripted model, and EEA records its requests.");
eea("run --save-baseline");

console.log("\nNothing has changed, so every reply is replayed and nothing is paid for.");
eea("run --offline");

console.log("\nNow a field in a tool's result is renamed from days_since_delivery to age.");
const agent = `${PROJECT}/agent.mjs`;
writeFileSync(agent, readFileSync(agent, "utf8").replace("days_since_delivery", "age"));
eea("run", { exitCode: 1 });

console.log("\nThe gate failed, as it should. Next, EEA finds the reply that made a run fail.");
eea("blame --task refund");

console.log("\nTo look at the runs in a browser:");
console.log(`  cd ${PROJECT} && node ../../apps/cli/dist/cli.js view`);
console.log(
  "The sample runs, the agent and its model are invented. docs/tutorial.md goes on from here.",
);
