import type { AgentRun, Diagnosis } from "@eea/core";
import { valueAt } from "@eea/core/internal/json";
import { DIAGNOSIS_NAMES } from "@eea/report/internal";
import type { ReactNode } from "react";
import { Card } from "../parts/page";
import { Fields } from "../parts/value";

/**
 * What the harness asked and what came of it, or nothing for any other run.
 *
 * @param isBlind Leaves out the harness's own judgement.
 */
export function HarnessQuestion({ run, isBlind }: { run: AgentRun; isBlind: boolean }): ReactNode {
  const { expected, reasoning, diagnosis, score } = run.metadata ?? {};
  if (typeof reasoning !== "string" || typeof score !== "number") return null;
  const returned = run.events
    .filter(({ name }) => name.startsWith("memory."))
    .flatMap(({ result }) => valueAt(result, "contents") ?? []);
  const fields = {
    Question: run.input,
    Answer: run.output ?? "None was given.",
    Expected: expected,
    Why: isBlind ? undefined : reasoning,
    Diagnosis: isBlind ? undefined : (DIAGNOSIS_NAMES[diagnosis as Diagnosis] ?? diagnosis),
    "Memory returned first": returned.length > 0 ? [...new Set(returned)] : undefined,
  };
  return (
    <Card title="The question">
      <Fields fields={fields} />
    </Card>
  );
}
