// The last step of the build. It runs the CLI once, so that V8 compiles the functions that a report
// needs, and saves their bytecode for `src/cli.ts`.
import { rmSync, writeFileSync } from "node:fs";
import { devNull } from "node:os";

// V8 checks only the length of the source, so bytecode of an earlier build must not be left to load.
rmSync("dist/main.bytecode", { force: true });
process.argv.splice(
  2,
  Infinity,
  "../../examples/runs.json",
  "--format",
  "text",
  "--output",
  devNull,
);
const { script } = await import("./dist/cli.js");
process.once("beforeExit", () => writeFileSync("dist/main.bytecode", script.createCachedData()));
