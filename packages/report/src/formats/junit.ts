import { sum } from "@eea/core/internal/numeric";
import { plainText } from "../document/plain-text";

export interface JunitSuite {
  name: string;
  /** They are iterated twice, since the counts come first. */
  cases: Iterable<JunitCase>;
}

export interface JunitCase {
  name: string;
  /** `error` is for what could not be judged, and `skipped` for what was not judged. */
  status: "passed" | "failed" | "error" | "skipped";
  message?: string;
}

const ELEMENTS = { failed: "failure", error: "error", skipped: "skipped" } as const;

type CaseCounts = Record<JunitCase["status"], number>;

/** Suites as the JUnit XML that CI systems show, a case at a time. */
export function* renderJunit(suites: readonly JunitSuite[]): Generator<string> {
  const counts = suites.map(({ cases }) => countCases(cases));
  yield `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="eea" ${describeCounts(counts)}>\n`;
  for (const [index, { name, cases }] of suites.entries()) {
    yield `  <testsuite name="${xml(name)}" ${describeCounts(counts.slice(index, index + 1))}>\n`;
    for (const testCase of cases) yield `${caseElement(testCase, name)}\n`;
    yield "  </testsuite>\n";
  }
  yield "</testsuites>\n";
}

function caseElement({ name, status, message = "" }: JunitCase, suite: string): string {
  const open = `    <testcase name="${xml(name)}" classname="${xml(suite)}"`;
  if (status === "passed") return `${open}/>`;
  const [element, text] = [ELEMENTS[status], xml(message)];
  return `${open}>\n      <${element} message="${text}">${text}</${element}>\n    </testcase>`;
}

function countCases(cases: Iterable<JunitCase>): CaseCounts {
  const counts = { passed: 0, failed: 0, error: 0, skipped: 0 };
  for (const { status } of cases) counts[status]++;
  return counts;
}

function describeCounts(suites: readonly CaseCounts[]): string {
  const count = (status: keyof CaseCounts): number => sum(suites.map((counts) => counts[status]));
  return `tests="${sum(suites.flatMap(Object.values))}" failures="${count("failed")}" errors="${count("error")}" skipped="${count("skipped")}"`;
}

function xml(text: string): string {
  return plainText(text).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
