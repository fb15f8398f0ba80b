import type { Report } from "./report";

/**
 * Where in a value the user's own data is, whose keys keep their spelling. `true` marks such a
 * field. Lists are passed through, and `*` stands for any key.
 */
export type UserFields = { readonly [key: string]: UserFields | true };

const CALL = { args: true, result: true, metadata: true } as const;
const QUESTION = { answer: true, expected: true } as const;
const ENTROPY = { toolCounts: true, groups: { report: { toolCounts: true } } } as const;

export const RUN_FIELDS: UserFields = {
  after: true,
  before: true,
  events: CALL,
  expectedTools: CALL,
  input: true,
  metadata: true,
  metricScores: true,
  output: true,
};

export const REPORT_FIELDS: Record<Report["kind"], UserFields> = {
  blame: {},
  capabilities: { tasks: { "*": QUESTION } },
  comparison: {},
  conversation: { run: RUN_FIELDS },
  entropy: ENTROPY,
  experiment: { report: ENTROPY },
  experiment_plan: {},
  explanation: { trials: { calls: CALL, input: true, output: true } },
  grade: {},
  harness: { questions: QUESTION },
  long_horizon: {},
  memory_benchmark: {},
  metacognition: {},
  multi_comparison: {},
  retrieval: {},
  run_estimate: {},
  self_improvement: {},
  teaching: {},
  triage: {},
};

export function isReportKind(kind: unknown): kind is Report["kind"] {
  return typeof kind === "string" && Object.hasOwn(REPORT_FIELDS, kind);
}

/** A lone part, such as an event or a test case, has no known place, so these names decide. */
export const USER_FIELDS = [
  "after",
  "answer",
  "args",
  "before",
  "expected",
  "input",
  "metadata",
  "metricScores",
  "output",
  "result",
  "toolCounts",
] as const;
