import type { AgentRun, Warning } from "@eea/core";
import { type Grader, mayLackCalls } from "@eea/core/internal/grading";
import { plural } from "@eea/core/internal/text";

/** The tools in the whole input, against which the names in globs and rules are checked. */
export class ToolsSeen {
  readonly #called = new Set<string>();
  readonly #expected = new Set<string>();
  readonly #actions = new Set<string>();
  #incompleteRuns = 0;

  add(run: AgentRun): void {
    const { events, expectedTools = [] } = run;
    if (mayLackCalls(run)) this.#incompleteRuns++;
    for (const { kind, name } of events) {
      if (kind === "tool") this.#called.add(name);
      else if (kind === "action") this.#actions.add(name);
    }
    for (const { name } of expectedTools) this.#expected.add(name);
  }

  check(grader: Grader): Warning[] {
    const tools = [...this.#called, ...this.#expected];
    const warnings = grader.checkToolNames(new Set(tools), this.#actions);
    if (this.#incompleteRuns > 0 && grader.needs("toolsCalled")) {
      const message = `${plural(this.#incompleteRuns, "run")} may have calls that could not be read, and those are not graded.`;
      warnings.push({ code: "uncounted_calls", message });
    }
    const message = this.#called.size === 0 && this.#whyNoCalls(grader);
    return message ? [...warnings, { code: "no_tool_calls", message }] : warnings;
  }

  #whyNoCalls(grader: Grader): string | undefined {
    if (grader.needs("expectedTools")) {
      if (this.#actions.size === 0 || this.#expected.size === 0) return undefined;
      return 'No run has a tool call. Only events of the kind "tool" are graded, and the names in a trajectory are of the kind "action".';
    }
    if (!grader.needs("toolsCalled") || this.#actions.size > 0) return undefined;
    return "No run has a tool call, so no rule against a call could be broken. Check that the traces record calls.";
  }
}
