/**
 * Reads vitest's JSON report, and exits with 1 if a test was skipped that could have run. Only tests
 * of public data and of `llama-server` may skip, and only where what they need is absent.
 */
import { existsSync, readFileSync } from "node:fs";
import { findProgram, publicData } from "./requirements";

interface TestFile {
  name: string;
  assertionResults: { fullName: string; status: string }[];
}

const files: TestFile[] = JSON.parse(readFileSync(process.argv[2] ?? "", "utf8")).testResults;
const skipped = files.flatMap(({ name: file, assertionResults }) =>
  assertionResults
    .filter(({ status }) => status !== "passed" && status !== "failed")
    .map(({ fullName }) => ({ file, fullName })),
);

/** The report gives no reason for a skip. Biome refuses a plain `.skip` in these files too. */
function isExcused(file: string): boolean {
  const source = readFileSync(file, "utf8");
  return (
    (!existsSync(publicData()) && source.includes("lacksPublicData()")) ||
    (!findProgram("llama-server") && source.includes('lacksProgram("llama-server")'))
  );
}

const unexpected = skipped.filter(({ file }) => !isExcused(file));
const excused = skipped.length - unexpected.length;
if (excused > 0)
  console.log(
    `Skipped ${excused} tests for lack of public data or llama-server. See CONTRIBUTING.md.`,
  );
for (const { file, fullName } of unexpected) console.error(`Must not skip: ${file}: ${fullName}`);
process.exitCode = unexpected.length > 0 ? 1 : 0;
