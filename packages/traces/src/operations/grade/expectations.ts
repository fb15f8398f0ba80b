import type { AgentRun, Metric, Warning } from "@eea/core";
import { describeValue, InputError, listWarnings } from "@eea/core/internal/errors";
import type { GradedCase } from "@eea/core/internal/grading";
import { canonicalJson } from "@eea/core/internal/json";
import { firstFew, mapKey, plural } from "@eea/core/internal/text";
import { findInput } from "../../datasets/agent-view";
import type { Task } from "../../datasets/task";
import { withMaskedExpectations, withTask } from "../../datasets/with-task";
import { inputText } from "../../runs/task-id";

/** The expected values of a task, with their names in files and in messages. */
const EXPECTED = {
  expectedTools: { column: "expected_tools", subject: "tool calls", noun: "calls" },
  expectedOutput: { column: "expected_output", subject: "the output", noun: "outputs" },
  expectedState: { column: "expected_state", subject: "the state", noun: "states" },
};

export type ExpectedField = keyof typeof EXPECTED;

const FIELDS = Object.keys(EXPECTED) as ExpectedField[];

/** A run with what its task expects. `problems` says why it has no value for a field. */
export interface Joined {
  run: AgentRun;
  problems: Partial<Record<ExpectedField, string>>;
}

/** Joins runs to the tasks of a dataset: on the task id, or else on the first user input. */
export class Expectations {
  readonly #path: string;
  /** The dataset replaces a run's own values of these, so that one report never mixes the two. */
  readonly #fields: ExpectedField[];
  readonly #byTask = new Map<string, Task[]>();
  readonly #byInput = new Map<string, Task[]>();
  readonly #unused: Set<Task>;
  /** Whether a run without a task is an error already, and needs no warning. */
  readonly #isRequired: boolean;
  readonly #unread: string | undefined;
  #unmatchedRuns = 0;

  constructor(path: string, tasks: readonly Task[], metrics: readonly Metric[]) {
    const given = FIELDS.filter((field) => tasks.some((task) => task[field] !== undefined));
    this.#path = path;
    this.#fields = given.length > 0 ? given : FIELDS;
    this.#isRequired = metrics.some(({ needs }) => FIELDS.some((field) => needs?.includes(field)));
    if (!metrics.some((metric) => this.#fields.some((field) => mayRead(metric, field)))) {
      const has = given.map((field) => EXPECTED[field].column).join(" and ") || "nothing expected";
      const message = `${path} has ${has}, which none of the metrics reads: ${metrics.map(({ name }) => name).join(", ")}.`;
      // Beside rules alone, a dataset still gives the runs their ids and metadata.
      if (this.#isRequired || metrics.some(({ needsModel }) => needsModel))
        throw new InputError("unused_expected", message);
      this.#unread = message;
    } else if (given.includes("expectedState") && !metrics.some(checksState)) {
      this.#unread = `${path} has expected_state, which no metric checks. Add the metric state.`;
    }
    this.#unused = new Set(tasks);
    for (const task of tasks) {
      addUnder(this.#byTask, task.taskId ?? "", task);
      const input = findInput(task);
      for (const text of new Set([inputText(input), inputText(firstUserMessage(input))]))
        addUnder(this.#byInput, text, task);
    }
  }

  join(run: AgentRun): Joined {
    const input = inputText(run.input);
    const tasks =
      this.#byTask.get(mapKey(run.taskId ?? "")) ?? this.#byInput.get(mapKey(input)) ?? [];
    for (const task of tasks) this.#unused.delete(task);
    const [task] = tasks;
    if (task === undefined) this.#unmatchedRuns++;

    const problems: Joined["problems"] = {};
    for (const field of this.#fields) problems[field] = this.#problem(run, tasks, field);
    const isAmbiguous = this.#fields.some((field) => disagree(tasks, field));
    const joined = task && !isAmbiguous ? withTask(run, task) : { ...run };
    if (this.#fields.includes("expectedTools"))
      joined.expectedTools = problems.expectedTools ? undefined : task?.expectedTools;
    if (this.#fields.includes("expectedOutput")) {
      const { expectedOutput: _own, ...metadata } = joined.metadata ?? {};
      const expected = problems.expectedOutput ? undefined : task?.expectedOutput;
      joined.metadata = { ...metadata, expected_output: expected };
    }
    if (this.#fields.includes("expectedState") && problems.expectedState)
      joined.metadata = { ...joined.metadata, expected_state: undefined };
    return { run: run.metadata?.eea ? withMaskedExpectations(joined) : joined, problems };
  }

  /** A task without a run was not graded, which a pass rate of 100% would hide. */
  casesWithoutRuns(metrics: readonly Metric[]): GradedCase[] {
    return Array.from(this.#unused, (task) => {
      const reason = `The case ${describeTasks([task])} in ${this.#path} has no run.`;
      const error = { status: "error", score: null, reason, code: "no_run" } as const;
      const grades = metrics.map(({ threshold }) => ({ ...error, threshold }));
      return { taskId: task.taskId ?? null, trial: null, grades };
    });
  }

  warnings(): Warning[] {
    return listWarnings({
      unused_expected: this.#unread,
      unmatched_runs:
        this.#unmatchedRuns > 0 &&
        !this.#isRequired &&
        `${plural(this.#unmatchedRuns, "run")} matched no case in ${this.#path}, and had no expected values to be graded with.`,
    });
  }

  #problem(run: AgentRun, tasks: readonly Task[], field: ExpectedField): string | undefined {
    const { column, subject, noun } = EXPECTED[field];
    const [task] = tasks;
    if (task === undefined) {
      const input = describeValue(inputText(run.input) || undefined);
      return `No case in ${this.#path} has this run's task id (${describeValue(run.taskId)}) or first input (${input}).`;
    }
    if (disagree(tasks, field))
      return `${plural(tasks.length, "case")} in ${this.#path} fit this run and expect different ${noun}: ${describeTasks(tasks)}. Give each case its own id, and each run its case's id.`;
    if (task[field] !== undefined) return undefined;
    return `The case ${describeTasks(tasks)} in ${this.#path} says nothing of ${subject}: it has no ${column}.`;
  }
}

function checksState({ needs = [] }: Metric): boolean {
  return needs.includes("expectedState") || needs.includes("stateChange");
}

/** A judge is shown the expected output, and a metric that declares no needs may read anything. */
function mayRead({ needs, needsModel }: Metric, field: ExpectedField): boolean {
  return (needs?.includes(field) ?? true) || (field === "expectedOutput" && needsModel === true);
}

/** A task's input may be a list of chat messages, of which a trace has the user's first as its input. */
function firstUserMessage(input: unknown): unknown {
  return Array.isArray(input)
    ? input.find((message) => message?.role === "user")?.content
    : undefined;
}

function disagree(tasks: readonly Task[], field: ExpectedField): boolean {
  return tasks.length > 1 && new Set(tasks.map((task) => canonicalJson(task[field]))).size > 1;
}

function addUnder(index: Map<string, Task[]>, text: string, task: Task): void {
  if (text === "") return;
  const key = mapKey(text);
  if (!index.has(key)) index.set(key, []);
  index.get(key)?.push(task);
}

function describeTasks(tasks: readonly Task[]): string {
  return firstFew(tasks.map(({ taskId, input }) => describeValue(taskId ?? input)));
}
