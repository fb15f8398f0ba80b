import * as z from "zod";
import { isIterable } from "../collections/iterables";
import { wrongValue } from "../errors/errors";
import { parseWith } from "../errors/parse-with";
import { AgentRun } from "../run/agent-run";
import { readItems } from "../run/fields";
import type { RunRecord } from "../run/types";
import type { EntropyReport } from "../summary/report";
import { RunSummary, type SummaryOptions } from "../summary/run-summary";
import { type EntropicAgentScore, type ScoreOptions, toScore } from "./entropic-agent-score";
import { type RunReport, reportRun } from "./run-report";

/**
 * Reports on runs that are in memory. For files, `evaluateFiles` of `@eea/traces` streams them.
 *
 * @example
 * new EntropyEvaluator().evaluate([{ task: "a", trajectory: ["search", "answer"], success: true }]);
 */
export class EntropyEvaluator {
  readonly #score: EntropicAgentScore;

  constructor(options: { score?: EntropicAgentScore | ScoreOptions } = {}) {
    const schema = z.strictObject({ score: z.unknown().optional() });
    parseWith(schema, options, "EntropyEvaluator takes { score }");
    this.#score = toScore(options.score);
  }

  /** One report on all the runs. Each may be in any spelling that `AgentRun.from` reads. */
  evaluate(runs: Iterable<RunRecord>, options: SummaryOptions = {}): EntropyReport {
    if (!isIterable(runs)) {
      throw wrongValue("expected a list of runs", runs);
    }
    const summary = new RunSummary(options);
    readItems(runs, "runs", (run) => summary.add(run as RunRecord));
    return summary.report({ score: this.#score });
  }

  /** The figures of one run. `window` adds the rolling entropy curve. */
  evaluateRun(run: RunRecord, options: { window?: number } = {}): RunReport {
    runOptions ??= z.strictObject({ window: z.int().min(1).optional() });
    return reportRun(
      AgentRun.from(run),
      parseWith(runOptions, options, "evaluateRun options").window,
    );
  }
}

/** Built on first use, and kept because `evaluateRun` is called in loops. */
let runOptions: z.ZodType<{ window?: number }> | undefined;
