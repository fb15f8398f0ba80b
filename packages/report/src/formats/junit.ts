import { plainText } from "../document/plain-text";

export interface TestSuite {
  name: string;
  cases: TestCase[];
}

export interface TestCase {
  name: string;
  /** `error` is for what could not be judged, and `skipped` for what was not judged. */
  status: "passed" | "failed" | "error" | "skipped";
  message?: string;
}

const ELEMENTS = { failed: "failure", error: "error", skipped: "skipped" } as const;

/** Suites as the JUnit XML that CI systems show. */
export function renderJunit(suites: readonly TestSuite[]): string {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="eea" ${counts(suites.flatMap(({ cases }) => cases))}>`,
    ...suites.flatMap(({ name, cases }) => [
      `  <testsuite name="${xml(name)}" ${counts(cases)}>`,
      ...cases.map((testCase) => caseElement(testCase, name)),
      "  </testsuite>",
    ]),
    "</testsuites>\n",
  ].join("\n");
}

function caseElement({ name, status, message = "" }: TestCase, suite: string): string {
  const open = `    <testcase name="${xml(name)}" classname="${xml(suite)}"`;
  if (status === "passed") return `${open}/>`;
  const element = ELEMENTS[status];
  return `${open}>\n      <${element} message="${xml(message)}">${xml(message)}</${element}>\n    </testcase>`;
}

function counts(cases: readonly TestCase[]): string {
  const count = (status: TestCase["status"]): number =>
    cases.filter((testCase) => testCase.status === status).length;
  return `tests="${cases.length}" failures="${count("failed")}" errors="${count("error")}" skipped="${count("skipped")}"`;
}

function xml(text: string): string {
  return plainText(text).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
