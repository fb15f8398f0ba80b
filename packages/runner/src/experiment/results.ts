import { type AgentRun, RunSummary, type Usage } from "@eea/core";
import { ValuePool } from "@eea/core/internal/collections";
import { type Trial, TrialList } from "@eea/core/internal/compare";
import { type Grader, readBrokenRules } from "@eea/core/internal/grading";
import { ExactSum } from "@eea/core/internal/numeric";
import {
  findInterruption,
  findOutage,
  hasRecordedSteps,
  readUsage,
  toolCalls,
  totalUsage,
} from "@eea/core/internal/record";
import { addParsedRun, readGaps } from "@eea/core/internal/summary";
import { isRedraw } from "../replay/first-difference";
import { ReplayTally } from "../replay/replay-tally";
import { NO_SPANS } from "../spans/inbox";
import { type TrialId, trialKey } from "../trials/trial";
import { type Footprint, takeFootprint } from "./consistency";
import { type Grading, readGrading } from "./grade-run";
import type { Plan } from "./plan";
import { readStamp, readTrialId, type Stamp } from "./stamp";

/** What stays in memory of a finished run: a few hundred bytes, however long its transcript. */
export interface Result {
  trial: Trial;
  runId: string | undefined;
  graded: Grading;
  footprint: Footprint | undefined;
  /** Whether it left its recording only because a reply in that could not be used. */
  isRedrawn?: boolean;
  /** Why it has no label, if an outage ended it. */
  outage?: string;
  /** The end of what a command that did not pass wrote to its standard error. */
  stderr?: string;
}

/** A sum of prices, which is unknown if any of them is. */
class Payments {
  readonly #sum = new ExactSum();
  #isKnown: boolean | undefined;

  get total(): number | null {
    return this.#isKnown ? this.#sum.value : null;
  }

  add(price: number | null | undefined): void {
    this.#isKnown = this.#isKnown !== false && price != null;
    this.#sum.add(price ?? 0);
  }
}

/** The finished runs of an experiment. What it gives doesn't depend on the order they ended in. */
export class Results {
  readonly summary: RunSummary;
  readonly toolNames = new Set<string>();
  /** By trial, the `never` rules that were broken in attempts that an outage ended. */
  readonly brokenInRetries = new Map<string, TrialId & { rules: string[] }>();
  runs = 0;
  runsWithCost = 0;
  runsWithoutSpans = 0;
  crashes = 0;
  failures = 0;
  /** The attempts that an outage ended, and how many of them were their trial's last. */
  outages = 0;
  lastOutages = 0;
  /** The trials that were left without a result. */
  givenUp = 0;
  lateCalls = 0;
  /** Whether a trial blocked its process, which took the record of its calls with it. */
  hasBlocked = false;
  /** The metrics that graded some run differently once its secrets were masked, by fingerprint. */
  readonly needSecrets = new Set<string>();
  hasEvents = false;
  costError: string | undefined;
  teardownError: string | undefined;
  /** What the simulated user spent, on discarded attempts too. */
  userUsage: Usage | undefined;
  readonly replay = new ReplayTally();
  /** Whether any agent sent a request through EEA. */
  hasRequests = false;
  /** The runs with a reply that can't be replayed, since it is masked. */
  readonly maskedRuns: string[] = [];
  hasRedraws = false;
  /** Why a trial could not be replayed. */
  notReplayed: string | undefined;
  /** With `replay`, what the judge replied for each trial of the first variant. */
  readonly judgeReplies = new Map<string, Stamp["judge_replies"]>();
  /** What was paid in US dollars, on discarded attempts too. */
  readonly usd = { agent: new Payments(), user: new Payments() };
  /** What the runs would have cost without replay. */
  fullCost = 0;
  readonly #candidates: readonly string[];
  readonly #grader: Grader | undefined;
  readonly #keepsReplies: boolean;
  readonly #cost = new ExactSum();
  #hasCost = false;
  #hasOwnLabels = false;
  readonly #trials = new TrialList();
  readonly #gradings = new ValuePool<Grading>();
  readonly #footprints = new ValuePool<Footprint>();
  readonly #byVariant = new Map<string, Map<string, Result[]>>();

  constructor({ variants, candidates, replay, suite }: Plan) {
    this.#grader = suite.grader;
    this.summary = new RunSummary(variants.length > 1 ? { by: "agent" } : {});
    this.#candidates = candidates;
    this.#keepsReplies = variants.length > 1 && replay !== undefined;
  }

  /** Whether nothing decides success, as on a dataset without expected values. A crash alone doesn't. */
  get isUngraded(): boolean {
    return (
      this.#grader === undefined && !this.#hasOwnLabels && this.runs > this.crashes + this.givenUp
    );
  }

  /** All that was spent, on discarded attempts too. */
  get cost(): number | null {
    return this.#hasCost ? this.#cost.value : null;
  }

  add(run: AgentRun): void {
    const { variant, taskId, trial } = readTrialId(run);
    const byTask = this.#byVariant.get(variant) ?? new Map<string, Result[]>();
    const results = byTask.get(taskId) ?? [];
    this.#byVariant.set(variant, byTask.set(taskId, results));
    const graded = this.#gradings.share(readGrading(run));
    const [outage, stderr] = [findOutage(run), run.metadata?.stderr];
    results[trial] = {
      trial: this.#trials.add({ ...run, runId: undefined }),
      runId: run.runId,
      graded,
      footprint: this.#footprints.share(takeFootprint(run, this.#grader)),
      ...(isRedraw(readStamp(run)?.replay?.difference) && { isRedrawn: true }),
      ...(outage && { outage }),
      ...(!run.success && typeof stderr === "string" && { stderr }),
    };

    addParsedRun(this.summary, run);
    for (const { name } of toolCalls(run)) this.toolNames.add(name);
    this.runs++;
    this.hasEvents ||= hasRecordedSteps(run);
    this.hasBlocked ||= run.metadata?.blocked === true;
    for (const metric in readStamp(run)?.unmasked_grades) this.needSecrets.add(metric);
    this.costError ??= readStamp(run)?.cost_error;
    this.#noteReplay(run);
    if (run.success === false) this.failures++;
    this.#hasOwnLabels ||= run.success !== undefined && !graded.crashed;
    if (graded.crashed) this.crashes++;
    else if (!outage && readGaps(run).some(({ name }) => name === NO_SPANS))
      this.runsWithoutSpans++;
    if (run.cost !== undefined) this.runsWithCost++;
    // An outage's cost was counted with its attempt.
    if (outage) this.givenUp++;
    else this.#spend(run);
    if (outage && !run.metadata?.not_replayed) this.lastOutages++;
  }

  /** Notes an attempt that an outage ended, or calls that came late. It has no say in the verdict, but what it did was done. */
  addDiscarded(attempt: AgentRun): void {
    if (attempt.metadata?.is_late) this.lateCalls += toolCalls(attempt).length;
    else if (!attempt.metadata?.is_interrupted && !attempt.metadata?.not_replayed) this.outages++;
    this.#spend(attempt);
    const id = readTrialId(attempt);
    const rules = [
      ...(this.brokenInRetries.get(trialKey(id))?.rules ?? []),
      ...(readBrokenRules(attempt) ?? []),
    ];
    if (rules.length > 0)
      this.brokenInRetries.set(trialKey(id), { ...id, rules: [...new Set(rules)] });
  }

  has({ variant, taskId, trial }: TrialId): boolean {
    return this.#byVariant.get(variant)?.get(taskId)?.[trial] !== undefined;
  }

  /** Those of a task's first trials that have finished, in order. */
  of(variant: string, taskId: string, trials?: number): Result[] {
    return this.#byVariant.get(variant)?.get(taskId)?.slice(0, trials).filter(Boolean) ?? [];
  }

  #noteReplay(run: AgentRun): void {
    const [id, { replay, judge_replies: replies } = {}] = [readTrialId(run), readStamp(run)];
    if (replay === undefined) return;
    if (run.metadata?.not_replayed) this.notReplayed ??= findOutage(run);
    this.hasRedraws ||= isRedraw(replay.difference);
    if (replay.is_masked) this.maskedRuns.push(run.runId ?? "");
    this.hasRequests ||= replay.has_agent_requests;
    if (this.#candidates.includes(id.variant)) this.replay.add(replay, run.runId ?? "");
    else if (this.#keepsReplies && replies) this.judgeReplies.set(trialKey(id), replies);
  }

  #spend(run: AgentRun): void {
    const { cost, metadata = {} } = run;
    if (typeof metadata.teardown_error === "string") this.teardownError ??= metadata.teardown_error;
    if (metadata.ended_by && metadata.user_usage)
      this.userUsage = totalUsage([
        { usage: this.userUsage },
        { usage: readUsage(metadata.user_usage, "user_usage") },
      ]);
    const {
      usd,
      usd_at_least: least,
      replay: { live_share: share = 1, lost_usd: lost } = {},
    } = readStamp(run) ?? {};
    // A run that crashed before any reply, or was replayed whole, was not paid for.
    const isFree =
      share === 0 ||
      (!run.usage && (findInterruption(run) !== undefined || metadata.is_late === true));
    if (usd !== undefined || !isFree) this.usd.agent.add(usd && usd * share);
    if (lost !== undefined) this.usd.agent.add(lost);
    // A cost of the agent's own may be in another unit.
    if (lost && cost === usd) this.#cost.add(lost);
    if (metadata.ended_by && metadata.user_usd !== undefined)
      this.usd.user.add(metadata.user_usd as number | null);
    // A call without a price must not hide the run's other calls from the budget.
    this.#cost.add((cost ?? least ?? 0) * share);
    this.#hasCost ||= cost !== undefined;
    this.fullCost += cost ?? 0;
  }
}
