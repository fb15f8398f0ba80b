/** Times `eea harness run` on the baseline, with all twelve levels and every default. Build first. */

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const TARGET_SECONDS = 120;
const ROUNDS = 3;
const CLI = fileURLToPath(new URL("../../apps/cli/dist/cli.js", import.meta.url));

function timeOneRun(): number {
  const folder = mkdtempSync(join(tmpdir(), "eea-bench-"));
  try {
    const started = performance.now();
    const output = execFileSync(process.execPath, [CLI, "harness", "run", "--output-dir", folder], {
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    });
    const seconds = (performance.now() - started) / 1000;
    // A run that skipped work or lost it to errors would be quick for the wrong reason.
    const { level_scores: scores, errors } = JSON.parse(output);
    const scored = Object.values(scores).filter((score) => score !== null).length;
    if (scored < 12 || errors.length > 0) {
      throw new Error(`${scored} levels were scored, with the errors ${JSON.stringify(errors)}`);
    }
    return seconds;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const times = Array.from({ length: ROUNDS }, timeOneRun).sort((a, b) => a - b);
const median = times[Math.floor(ROUNDS / 2)] as number;
console.log(
  `Twelve levels on the baseline: ${median.toFixed(1)} s, the median of ${ROUNDS} (target: under ${TARGET_SECONDS} s)`,
);
if (median >= TARGET_SECONDS) process.exitCode = 1;
