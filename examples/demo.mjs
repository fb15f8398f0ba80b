// What `npm start` shows: the report on the sample runs, and then an agent that is run, replayed, broken and caught.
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

console.log("\nNow the agent gets a bug: `days > 30` becomes `days >= 30`.");
const agent = `${PROJECT}/agent.mjs`;
writeFileSync(agent, readFileSync(agent, "utf8").replace("days > 30", "days >= 30"));
eea("run", { exitCode: 1 });

console.log(
  "\nThe gate failed, as it should, and only the requests that the bug altered were paid for.\nTo look at the runs in a browser:",
);
console.log(`  cd ${PROJECT} && node ../../apps/cli/dist/cli.js view`);
console.log(
  "The sample runs, the agent and its model are invented. docs/tutorial.md goes on from here.",
);
