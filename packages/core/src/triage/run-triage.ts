import { listCalls } from "../compare/calls";
import { InputError } from "../errors/errors";
import { FORMAT_VERSIONS } from "../errors/format-version";
import { listWarnings } from "../errors/list-warnings";
import { checkGlobs } from "../grading/tools/call-filter";
import type { AgentRun, Warning } from "../run/types";
import { GapCounts } from "../summary/gap-counts";
import { gapWarnings } from "../summary/gap-warnings";
import { tellsToolErrors } from "../summary/gaps";
import { findStartTime } from "../summary/start-time";
import { groupDigits, plural } from "../text/plural";
import { DETECTORS } from "./detectors";
import type { Detection, DetectorEntry } from "./detectors/detector";
import { showsFailures } from "./detectors/one-run";
import { Effects } from "./effects";
import { describeGroup, ErrorGroups } from "./error-groups";
import { percentiles } from "./percentiles";
import type { QueueEntry, RunFinding, TriageFinding, TriageReport } from "./report";
import { ToolFailures } from "./tool-failures";

/** A report, and what it leaves out about single runs. A run is known by its place in the input. */
export interface TriageResult {
  report: TriageReport;
  /** The places of all runs, in the order of the queue. */
  order: number[];
  findingsAt(place: number): RunFinding[];
  entryAt(place: number): QueueEntry;
  /** The places of the runs in each of the report's error groups. */
  groupMembers: (readonly number[])[];
}

const DEFAULT_TOP = 20;
/** These lists are at least this long, and as long as the queue if that is longer. */
const FEWEST_LISTED = 100;
const MANY_CALLS_PERCENTILE = 0.75;

/** The accumulator behind `triage`. It keeps a few numbers and the id of each run, never the run. */
export class RunTriage {
  readonly #only: readonly string[] | undefined;
  readonly #detectors = DETECTORS.map((entry) => ({ ...entry, ...entry.create() }));
  readonly #errors = new ErrorGroups();
  readonly #toolFailures = new ToolFailures();
  readonly #gaps = new GapCounts();
  readonly #effects: Effects;
  readonly #runIds: string[] = [];
  readonly #taskIds: (string | null)[] = [];
  readonly #calls: number[] = [];
  #showsFailures = false;
  #tellingErrors = 0;

  constructor(only?: readonly string[]) {
    this.#only = only;
    this.#effects = new Effects(only);
  }

  /** A run without an id is named by its place, as in `#0`. */
  add(run: AgentRun): void {
    const runId = run.runId ?? `#${this.#runIds.length}`;
    const calls = listCalls(run);
    this.#runIds.push(runId);
    this.#taskIds.push(run.taskId ?? null);
    this.#calls.push(calls.length);
    this.#showsFailures ||= showsFailures(run, calls);
    const tellsErrors = tellsToolErrors(run);
    this.#tellingErrors += Number(tellsErrors);
    this.#gaps.add(run);
    const start = findStartTime(run);
    this.#errors.add(run, calls, runId, start);
    // A run that can't show a failure must not look like one in which the tools worked.
    this.#toolFailures.add(calls, tellsErrors ? start : undefined, run.agent);
    this.#effects.add(run.taskId, calls);
    for (const detector of this.#detectors) detector.add(run, calls);
  }

  /**
   * The queue is ordered by the percentile of a run's calls, plus the percentile of its
   * disagreement with its task's other runs, plus 1 for any finding but an unseen id.
   */
  finish(top = DEFAULT_TOP): TriageResult {
    if (this.#runIds.length === 0) throw new InputError("no_runs", "There are no runs to triage.");
    const listed = Math.max(top, FEWEST_LISTED);
    const judged = this.#detectors.map((detector) => ({ detector, found: detector.detections() }));
    /** For each run, 1 if any of some detectors found something in it. */
    const foundBy = (counts: (detector: DetectorEntry) => boolean): Uint8Array => {
      const marks = new Uint8Array(this.#runIds.length);
      for (const { found } of judged.filter(({ detector }) => counts(detector)))
        for (let place = 0; place < marks.length; place++)
          if (typeof found[place] === "object") marks[place] = 1;
      return marks;
    };
    // An agent often sends a wrong id once and then corrects it.
    const raised = foundBy(({ kind }) => kind !== "unseen_id");
    const disagreements = this.#effects.disagreements();
    const [byCalls, byEffects] = [percentiles(this.#calls), percentiles(disagreements)];
    const scores = byCalls.map(
      (calls, place) => calls + (byEffects[place] as number) + (raised[place] as number),
    );
    const order = [...scores.keys()].sort((a, b) => (scores[b] as number) - (scores[a] as number));

    const flagged = foundBy(() => true);
    const findingsAt = (place: number): RunFinding[] =>
      (flagged[place] ? judged : []).flatMap(({ detector: { kind }, found }) => {
        const detection = found[place];
        return typeof detection === "object" ? { kind, ...detection } : [];
      });
    const entryAt = (place: number): QueueEntry => {
      const disagreement = disagreements[place] as number;
      const reasons: QueueEntry["reasons"] = findingsAt(place).map(({ kind }) => kind);
      if ((byCalls[place] as number) >= MANY_CALLS_PERCENTILE) reasons.push("many_calls");
      if (disagreement > 0.5) reasons.push("different_effects");
      return {
        runId: this.#runIds[place] as string,
        taskId: this.#taskIds[place] ?? null,
        reasons,
        calls: this.#calls[place] as number,
        disagreement: Number.isNaN(disagreement) ? null : disagreement,
      };
    };

    const allGroups = this.#errors.finish();
    const groups = allGroups.slice(0, listed);
    const tasks = this.#effects.entropies();
    const varied = tasks.filter(({ effects }) => effects > 1);
    const tools = this.#effects.tools();
    const names = tools.map(({ name }) => name);
    const report: TriageReport = {
      kind: "triage",
      formatVersion: FORMAT_VERSIONS.report,
      runs: order.length,
      flagged: flagged.filter(Boolean).length,
      probablyFailed: foundBy(({ probablyFailed }) => probablyFailed).filter(Boolean).length,
      findings: judged.map(({ detector, found }) => this.#finding(detector, found, order, listed)),
      failedCalls: this.#showsFailures ? this.#errors.calls : null,
      ...this.#toolFailures.finish(),
      errorGroups: groups.map((group) => describeGroup(group, this.#toolFailures)),
      effectEntropy:
        tasks.length === 0 ? null : tasks.reduce((sum, { bits }) => sum + bits, 0) / tasks.length,
      effectTasks: { measured: tasks.length, varied: varied.length },
      effectEntropyByTask: tasks.slice(0, listed),
      changingTools: tools.flatMap(({ name, changes }) => (changes ? name : [])),
      queue: order.slice(0, top).map(entryAt),
      warnings: this.#warnings(names, groups.length, allGroups.length),
    };
    const groupMembers = groups.map(({ members }) => members);
    return { report, order, findingsAt, entryAt, groupMembers };
  }

  #finding(
    { kind, probablyFailed }: DetectorEntry,
    found: readonly Detection[],
    order: readonly number[],
    listed: number,
  ): TriageFinding {
    const examples: TriageFinding["examples"] = [];
    let [runs, measured] = [0, 0];
    for (const place of order) {
      const detection = found[place] as Detection;
      if (detection !== "not_measured") measured++;
      if (typeof detection === "object" && ++runs <= listed)
        examples.push({ runId: this.#runIds[place] as string, ...detection });
    }
    return { kind, probablyFailed, runs: measured === 0 ? null : runs, measured, examples };
  }

  #warnings(tools: readonly string[], groupsListed: number, groups: number): Warning[] {
    const counts = { runs: this.#runIds.length, measured: { toolErrors: this.#tellingErrors } };
    const warnings = gapWarnings(this.#gaps, counts);
    if (this.#only) warnings.push(...checkGlobs(this.#only, tools));
    const cut = `Only the largest ${groupDigits(groupsListed)} of ${plural(groups, "error group")} are listed.`;
    return [...warnings, ...listWarnings({ error_groups_cut: groupsListed < groups && cut })];
  }
}
