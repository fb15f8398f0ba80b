import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import type { AgentRun } from "@eea/core";
import { mapConcurrently } from "@eea/core/internal/concurrency";
import { InputError } from "@eea/core/internal/errors";
import { OUTAGE } from "@eea/core/internal/record";
import type { SuiteTask } from "../config/load-suite";
import type { ReplayStamp } from "../replay/recording";
import { Replayer, takeRecording } from "../replay/replayer";
import { type TrialId, type Trials, trialKey } from "../trials/trial";
import { completeRun } from "./complete-run";
import type { ExperimentFolder } from "./experiment-folder";
import { gradeRun, refuseJudging, withRetriedRules } from "./grade-run";
import type { ParsedOptions } from "./options";
import { countRuns, type Plan } from "./plan";
import type { Results } from "./results";
import { type Ending, runRounds } from "./run-rounds";
import { readTrialId } from "./stamp";
import { type Outage, TrialQueue } from "./trial-queue";

/** So many runs that answered are enough to tell that none will have a cost, or a span. */
const ENOUGH_RUNS = 3;
const LAST_CALLS_MS = 20;

/** An experiment in progress. */
export interface OngoingExperiment {
  plan: Plan;
  results: Results;
  store: ExperimentFolder;
  signal: AbortSignal;
  /** Aborts when no further trial may start, though those in progress finish. */
  stop: AbortSignal | undefined;
  onProgress: ParsedOptions["onProgress"];
}

/** Why the trials stopped before the experiment could end. */
export type Halt = "budget" | "outage" | "no_spans";

/** Makes, grades and stores the trials that the rounds ask for, after those that a resume left ungraded. */
export async function runTrials(
  { plan, results, store, signal, stop, onProgress }: OngoingExperiment,
  trials: Trials,
): Promise<Ending & { halt?: Halt }> {
  const { suite, timeoutMs, retries, variants, concurrency = trials.concurrency } = plan;
  const places = new Map(plan.tasks.map((task, index) => [task.taskId, { task, index }]));
  const replayer = plan.replay && new Replayer(plan, plan.replay, store.recordings);
  const total = countRuns(plan, plan.trials);
  const report = (): void =>
    onProgress?.({
      folder: store.folder.path,
      done: results.runs,
      failed: results.failures,
      total,
    });

  function keep(graded: AgentRun): void {
    const broken = results.brokenInRetries.get(trialKey(readTrialId(graded)));
    const run = withRetriedRules(graded, broken?.rules);
    store.keepGraded(run);
    results.add(run);
    report();
  }

  async function finish(run: AgentRun, signal: AbortSignal): Promise<void> {
    const id = readTrialId(run);
    const recorded = (plan.baseline ?? plan.replaced ?? results).judgeReplies;
    const replayed = plan.replay?.replays
      ? recorded.get(trialKey(replayer?.findLeader(id) ?? id))
      : undefined;
    const beforeJudging = plan.replay?.isOffline ? refuseJudging : undefined;
    const graded = await gradeRun(run, suite, { signal, replayed, beforeJudging });
    // An interrupted judge has given no grade.
    if (graded.success === undefined) signal.throwIfAborted();
    keep(graded);
  }

  function complete(
    made: AgentRun,
    { variant, taskId, trial }: TrialId,
    replay?: ReplayStamp,
  ): Promise<AgentRun> {
    const { task, index } = places.get(taskId) as { task: SuiteTask; index: number };
    const number = countRuns(plan, trial) + index * variants.length + variants.indexOf(variant);
    return completeRun(made, { task, variant, experiment: store.folder.id, number, replay }, plan);
  }

  /** Only its forbidden calls and its cost count. */
  async function discard(run: AgentRun): Promise<AgentRun> {
    const discarded = await gradeRun(run, suite);
    store.keepInJournal(discarded);
    results.addDiscarded(discarded);
    return discarded;
  }

  async function attempt(
    id: TrialId,
    signal: AbortSignal,
    replaysOutages = true,
  ): Promise<Outage | undefined> {
    const replay = replayer?.begin(id, replaysOutages);
    const { run: made, recording } = takeRecording(
      await trials.run({ ...id, timeoutMs, ...replay?.given }, signal),
    );
    // Lets a signal in, so that a trial that Ctrl-C broke is not kept as the agent's failure.
    if (made.success === false) await setImmediate();
    if (signal.aborted && (made.success === false || made.outcome === OUTAGE)) {
      const metadata = { ...made.metadata, error: "Interrupted.", is_interrupted: true };
      if (made.events.length > 0)
        await discard(
          await complete({ ...made, success: undefined, outcome: OUTAGE, metadata }, id),
        );
      throw signal.reason;
    }
    const run = await complete(
      made,
      id,
      recording && (await replay?.end(made, recording, made.outcome !== OUTAGE)),
    );
    if (run.outcome !== OUTAGE) {
      store.keepInJournal(suite.secrets.maskRun(run));
      await finish(run, signal);
      return undefined;
    }
    const discarded = await discard(run);
    // The agent no longer gets over a recorded outage, which says nothing about the provider now.
    const last = recording?.exchanges.findLast(({ by }) => by === "agent");
    if (last?.end === "outage" && !last.isLive) return attempt(id, signal, false);
    return {
      // What could not be replayed now can't be later either.
      retryAfterMs: run.metadata?.not_replayed
        ? Number.POSITIVE_INFINITY
        : Number(run.metadata?.retry_after_ms ?? 0),
      giveUp: () => keep(discarded),
    };
  }

  let halt: Halt | undefined;
  const mayStart = (): boolean => {
    stop?.throwIfAborted();
    checkIsIntercepted(plan, results, Math.max(ENOUGH_RUNS, countRuns(plan, 1)));
    halt = findHalt(plan, results);
    return halt === undefined;
  };
  const ungraded = await store.load(results, suite);
  report();
  await mapConcurrently(ungraded, { concurrency, signal }, finish);
  const queue = new TrialQueue({
    concurrency,
    retries,
    signal,
    mayStart,
    attempt,
    isDone: (id) => results.has(id),
    isHeld(id) {
      const leader = replayer?.findLeader(id);
      return leader !== undefined && !results.has(leader);
    },
  });
  const ending = await runRounds(plan, results, queue).finally(() => queue.drain());
  // The last trials get a moment for a call that they didn't wait for.
  if (suite.grader?.checksRules) await sleep(LAST_CALLS_MS);
  for (const { agent: variant = "", taskId = "", trial = 0, events } of trials.findLateCalls?.() ??
    []) {
    const late: AgentRun = { trial, events, outcome: OUTAGE, metadata: { is_late: true } };
    await discard(await complete(late, { variant, taskId, trial }));
  }
  stop?.throwIfAborted();
  checkIsIntercepted(plan, results, 1);
  return ending.isFinished ? ending : { ...ending, halt: queue.isProviderDown ? "outage" : halt };
}

/** @param enough How many runs must have answered without a request, for that to mean something. */
function checkIsIntercepted({ replay }: Plan, results: Results, enough: number): void {
  if (!replay || results.hasRequests || results.runs - results.crashes - results.givenUp < enough)
    return;
  throw new InputError(
    "nothing_to_replay",
    "The config has replay, but no trial sent a request to a model through EEA. In a function, the client must use the global fetch, must not be made before the config is loaded, and must call a known provider or one of replay.hosts. In a process, it must take its base URL from a variable such as OPENAI_BASE_URL, and nothing may override that.",
  );
}

function findHalt({ maxCost, gates, suite }: Plan, results: Results): Halt | undefined {
  const needsCalls = gates.includes("incomplete") && suite.grader?.needs("toolsCalled");
  if (needsCalls && !results.hasEvents && results.runsWithoutSpans >= ENOUGH_RUNS)
    return "no_spans";
  if (maxCost === undefined) return undefined;
  const { runs, crashes, givenUp, cost, costError } = results;
  if (costError)
    throw new InputError(
      "no_cost",
      `A budget was set, but the config's cost function failed: ${costError}`,
    );
  if (cost !== null || runs - crashes - givenUp < ENOUGH_RUNS)
    return (cost ?? 0) >= maxCost ? "budget" : undefined;
  throw new InputError(
    "no_cost",
    "A budget was set, but the agent's runs have no cost, and their model calls can't be priced. Give the config cost: (usage) => price, or have the agent give a run with a cost.",
  );
}
