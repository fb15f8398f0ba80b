import * as z from "zod";
import { InputError, invalidOption } from "../errors/errors";
import { FORMAT_VERSIONS } from "../errors/format-version";
import { parseWith } from "../errors/parse-with";
import {
  type EntropicAgentScore,
  type ScoreOptions,
  toScore,
} from "../evaluator/entropic-agent-score";
import { loadPriceList, type PriceList } from "../prices/price-list";
import { AgentRun } from "../run/agent-run";
import type { RunRecord } from "../run/types";
import { groupKey } from "./group-key";
import { GroupTallies, type PackedGroups } from "./group-tallies";
import type { EntropyReport } from "./report";
import { checkSerializedSummary, packState, type SerializedSummary } from "./state";
import type { Tally } from "./tally";

export interface SummaryOptions {
  /** Adds a report for each `agent`, `task`, `model` or `day`, or for each value of a key in `metadata`. */
  by?: string;
}

interface ReportOptions {
  score?: EntropicAgentScore | ScoreOptions;
}

/** `summary.add` without reading the run a second time, for one that `parseRun` has just given. */
export let addParsedRun: (summary: RunSummary, run: AgentRun) => void;

/** `summary.pricedReport`, except that with very many groups, a group's report is made each time it is read. */
export let lazyReport: (summary: RunSummary, score: EntropicAgentScore) => Promise<EntropyReport>;

/** In place of `serialize` and `merge` between threads and workers of one release: far smaller. */
export let packSummary: (summary: RunSummary) => PackedGroups;
export let mergePacked: (summary: RunSummary, packed: PackedGroups) => void;

/**
 * The accumulator behind every report. It keeps counts, never runs, so it takes any number of them.
 * Summaries of parts of the input merge into the summary of the whole, to the last digit and in any
 * order.
 *
 * @example
 * const summary = new RunSummary();
 * for await (const run of readRuns(["runs.jsonl"])) summary.add(run);
 * summary.report().toolEntropy;
 */
export class RunSummary {
  readonly #by: string | undefined;
  readonly #groups = new GroupTallies();

  static {
    addParsedRun = (summary, run) => {
      summary.#groups.open(summary.#by === undefined ? null : groupKey(run, summary.#by)).add(run);
    };
    lazyReport = async (summary, score) => {
      const whole = summary.#whole();
      return summary.#report(whole, score, whole.needsPrices ? await loadPriceList() : undefined);
    };
    packSummary = (summary) => summary.#groups.pack();
    mergePacked = (summary, packed) => summary.#groups.mergePacked(packed);
  }

  constructor(options: SummaryOptions = {}) {
    const schema = z.strictObject({ by: z.string().min(1).optional() });
    this.#by = parseWith(schema, options, "RunSummary options").by;
  }

  /** The summary that `serialize` wrote. */
  static deserialize(data: unknown): RunSummary {
    const { by, parts } = checkSerializedSummary(data);
    const summary = new RunSummary({ by });
    for (const [key, state] of parts) summary.#groups.open(key).merge(state);
    return summary;
  }

  add(run: RunRecord): this {
    addParsedRun(this, AgentRun.from(run));
    return this;
  }

  /** Adds all the runs of another summary, or of a serialized one, which stays as it is. */
  merge(other: RunSummary | SerializedSummary): this {
    const { by, parts } = checkSerializedSummary("serialize" in other ? other.serialize() : other);
    if (by !== this.#by) {
      throw invalidOption("Summaries merge only if they have the same `by` option.");
    }
    for (const [key, state] of parts) this.#groups.open(key).merge(state);
    return this;
  }

  serialize(): SerializedSummary {
    return {
      format_version: FORMAT_VERSIONS.summary,
      ...(this.#by !== undefined && { by: this.#by }),
      parts: this.#groups.keys().map((key) => [key, packState(this.#groups.read(key).state())]),
    };
  }

  /** @throws An error with the code `no_runs` rather than a report of zeros. */
  report(options: ReportOptions = {}): EntropyReport {
    const score = readScore(options);
    return withPlainGroups(this.#report(this.#whole(), score));
  }

  /** The same with `usd`, for which it imports the price list. */
  async pricedReport(options: ReportOptions = {}): Promise<EntropyReport> {
    return withPlainGroups(await lazyReport(this, readScore(options)));
  }

  #whole(): Tally {
    const keys = this.#groups.keys();
    if (keys.length === 0) throw new InputError("no_runs", "There are no runs to report on.");
    if (this.#by === undefined) return this.#groups.read(null);

    if (keys.length === 1 && keys[0] === null) {
      throw invalidOption(
        `No run has a value for ${JSON.stringify(this.#by)}. Group by agent, task, trial, model, day or a key of the runs' metadata.`,
      );
    }
    return this.#groups.whole();
  }

  #report(whole: Tally, score: EntropicAgentScore, prices?: PriceList): EntropyReport {
    const report = whole.report(score, prices);
    if (this.#by === undefined) return report;
    if (this.#by === "agent")
      report.warnings = report.warnings.filter(({ code }) => code !== "several_agents");
    return { ...report, groups: this.#groups.reports(score, prices) };
  }
}

function readScore(options: ReportOptions): EntropicAgentScore {
  parseWith(z.strictObject({ score: z.unknown().optional() }), options, "report options");
  return toScore(options.score);
}

/** A report of `lazyReport` as plain data. */
export function withPlainGroups(whole: EntropyReport): EntropyReport {
  const groups = whole.groups?.map(({ key, report }) => ({ key, report }));
  return groups ? { ...whole, groups } : whole;
}
