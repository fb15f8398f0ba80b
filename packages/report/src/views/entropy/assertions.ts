import type { AssertionResult, EntropyReport } from "@eea/core";
import { invalidOption } from "@eea/core/internal/errors";
import type { Block } from "../../document/block";
import type { JunitSuite } from "../../formats/junit";
import { listSection } from "../blocks";

/** For example "success_rate is 0.42". */
export function assertionFinding({ figure, value }: AssertionResult): string {
  return `${figure} is ${Number(value.toPrecision(12))}`;
}

export function assertionBlocks({ assertions = [] }: EntropyReport): Block[] {
  const items = assertions.map(
    (result) =>
      `${result.passed ? "Passed" : "FAILED"}: ${result.assertion} (${assertionFinding(result)})`,
  );
  return listSection("Assertions", items);
}

export function assertionSuites({ assertions }: EntropyReport): JunitSuite[] {
  if (assertions === undefined) {
    throw invalidOption("JUnit has a test for each assertion, and this report has none.");
  }
  const cases = assertions.map((result) => ({
    name: result.assertion,
    status: result.passed ? ("passed" as const) : ("failed" as const),
    message: assertionFinding(result),
  }));
  return [{ name: "assertions", cases }];
}
