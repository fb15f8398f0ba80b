// What `npm start` shows: the report on the sample runs, their comparison with a changed agent, and the page.
import { spawnSync } from "node:child_process";

const BOTH = ["examples/runs.json", "examples/runs-candidate.json", "--fail-on", "none"];

for (const args of [
  ["examples/runs.json", "--format", "text"],
  ["compare", ...BOTH, "--format", "text"],
  ["compare", ...BOTH, "--output", "out/comparison.html"],
]) {
  console.log(`\n$ eea ${args.join(" ")}\n`);
  const { status } = spawnSync(process.execPath, ["apps/cli/dist/cli.js", ...args], {
    stdio: "inherit",
  });
  if (status !== 0) process.exit(status ?? 1);
}
console.log("Open out/comparison.html in a browser. The sample runs are invented.");
console.log("To try your own traces: node apps/cli/dist/cli.js FILE");
