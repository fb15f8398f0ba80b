import type { Experiment, Verdict } from "@eea/core";
import {
  type CompareSettings,
  compareCandidateLists,
  compareLists,
  countLabels,
  type Trial,
  TrialList,
  testOutcomes,
  testPairedOutcomes,
} from "@eea/core/internal/compare";
import type { Plan } from "./plan";
import type { Results } from "./results";
import { ALPHA, type Round } from "./rounds";

type Counts = ReturnType<typeof countLabels>;

/** The trials of the baseline and of the candidates, on the tasks that can be compared. */
export class ExperimentSides {
  readonly #plan: Pick<Plan, "baseline" | "variants" | "candidates" | "settings">;
  readonly #results: Results;
  readonly #taskIds: string[];

  constructor(plan: Plan, results: Results) {
    this.#plan = plan;
    this.#results = results;
    this.#taskIds = [...(plan.baseline?.trials.keys() ?? plan.tasks.map((it) => it.taskId))];
  }

  /** Each candidate's outcome at a look, which costs far less than a whole comparison. */
  verdicts(round: Round): Verdict[] {
    if (this.#plan.settings.pairedTrials) return this.#testPairs(round, false);
    return this.#test(round, (counts) => counts);
  }

  /** The verdicts that a look is heading for, if its unfinished trials end as their tasks' others did. */
  likelyVerdicts(round: Round): Verdict[] {
    if (this.#plan.settings.pairedTrials) return this.#testPairs(round, true);
    const { trials } = round;
    return this.#test(round, (own, other, isStored) => {
      const { successes, runs } = own.runs > 0 ? own : other;
      if (isStored || runs === 0) return own;
      return { successes: Math.round((trials * successes) / runs), runs: trials };
    });
  }

  /**
   * Whether a verdict rests on trials whose recorded reply could not be used, and was requested again.
   * Those were chosen by what the reply said, so even an unchanged agent may gain or lose in them.
   */
  restsOnRedraws({ trials, alpha }: Round): boolean {
    return this.#plan.candidates.some((name) => {
      const changes = this.#listChanges(name, trials);
      const [verdict, withoutGains, withoutLosses] = [0, 1, -1].map((sign) =>
        this.#testChanges(
          changes.map(({ change, isRedrawn }) => (isRedrawn && change === sign ? 0 : change)),
          alpha,
        ),
      );
      return verdict !== (verdict === "regressed" ? withoutLosses : withoutGains);
    });
  }

  /** Whether a candidate has failed every trial of a task that passes at least half of the baseline's. */
  looksDead(taskId: string, { trials }: Round): boolean {
    const { successes, runs } = countLabels(this.baseline(taskId, trials));
    return (
      runs > 0 &&
      2 * successes >= runs &&
      this.#plan.candidates.some(
        (name) => countLabels(this.#own(name, taskId, trials)).successes === 0,
      )
    );
  }

  /** `null` if a side has no graded run. Only the outcome is tested in every round, and so at the round's level. */
  compare(
    countTrials: (taskId: string) => number,
    given: CompareSettings,
  ): Experiment["comparison"] {
    const toList = (read: (taskId: string, trials: number) => Trial[]): TrialList =>
      TrialList.of(this.#taskIds.flatMap((taskId) => read(taskId, countTrials(taskId))));
    const baseline = toList((taskId, trials) => this.baseline(taskId, trials));
    const candidates = new Map(
      this.#plan.candidates.map((name) => [
        name,
        toList((taskId, trials) => this.#own(name, taskId, trials)),
      ]),
    );
    const [first, ...others] = [...candidates.values()] as [TrialList, ...TrialList[]];
    if ([baseline, first, ...others].some(({ trials }) => countLabels(trials).runs === 0))
      return null;
    const settings = { ...given, fullAlpha: ALPHA / candidates.size };
    return others.length === 0
      ? compareLists({ baseline, candidate: first }, settings)
      : compareCandidateLists(baseline, candidates, settings);
  }

  /** A stored baseline counts whole, and the first variant as far as the candidates do. */
  baseline(taskId: string, trials?: number): Trial[] {
    const { baseline, variants } = this.#plan;
    if (baseline) return baseline.trials.get(taskId) ?? [];
    return variants.length > 1 ? this.#own(variants[0] as string, taskId, trials) : [];
  }

  #test(
    { trials, alpha }: Round,
    adjust: (own: Counts, other: Counts, isStored: boolean) => Counts,
  ): Verdict[] {
    const { candidates, settings, baseline: stored } = this.#plan;
    return candidates.map((name) => {
      const tasks = this.#taskIds.map((taskId) => {
        const before = countLabels(this.baseline(taskId, trials));
        const after = countLabels(this.#own(name, taskId, trials));
        return {
          taskId,
          baseline: adjust(before, after, stored !== undefined),
          candidate: adjust(after, before, false),
        };
      });
      return testOutcomes(
        { paired: true, tasks },
        { ...settings, alpha: alpha / candidates.length },
      ).verdict;
    });
  }

  /** @param isForecast Whether to scale the finished pairs up to all those of the look. */
  #testPairs({ trials, alpha }: Round, isForecast: boolean): Verdict[] {
    return this.#plan.candidates.map((name) => {
      const changes = this.#listChanges(name, trials).map(({ change }) => change);
      const scale = isForecast ? (trials * this.#taskIds.length) / (changes.length || 1) : 1;
      return this.#testChanges(changes, alpha, scale);
    });
  }

  #testChanges(changes: number[], alpha: number, scale = 1): Verdict {
    const { candidates, settings } = this.#plan;
    const count = (some: number[]): number => Math.floor(scale * some.length);
    const pairs = {
      pairs: count(changes),
      gained: count(changes.filter((it) => it > 0)),
      lost: count(changes.filter((it) => it < 0)),
    };
    return testPairedOutcomes(pairs, { ...settings, alpha: alpha / candidates.length }).verdict;
  }

  /** For each pair with two labels, 1 if it went from failing to passing, -1 for the reverse, or else 0. */
  #listChanges(variant: string, trials: number): { change: number; isRedrawn?: boolean }[] {
    return this.#taskIds.flatMap((taskId) => {
      const before = new Map(this.baseline(taskId, trials).map((it) => [it.trial, it.success]));
      return this.#results
        .of(variant, taskId, trials)
        .map(({ trial: { trial, success }, isRedrawn }) => ({
          change: Number(success) - Number(before.get(trial)),
          isRedrawn,
        }))
        .filter(({ change }) => !Number.isNaN(change));
    });
  }

  #own(variant: string, taskId: string, trials?: number): Trial[] {
    return this.#results.of(variant, taskId, trials).map(({ trial }) => trial);
  }
}
