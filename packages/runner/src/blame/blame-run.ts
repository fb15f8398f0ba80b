import { resolve } from "node:path";
import { type Blame, toJSON } from "@eea/core";
import { countValues } from "@eea/core/internal/collections";
import { FORMAT_VERSIONS, InputError, parseWith } from "@eea/core/internal/errors";
import { writeAtomically } from "@eea/runtime";
import * as z from "zod";
import type { EvalConfig } from "../config/eval-config";
import { loadSuite } from "../config/load-suite";
import type { Host } from "../experiment/run-experiment";
import { isStep } from "../replay/recording";
import { localTrials } from "../trials/local-trials";
import { describeReply, findReplyEvent } from "./describe-reply";
import { type FailedRun, findFailedRun } from "./find-run";
import { type Rerun, Rerunner } from "./rerunner";
import { type Finding, outcomeEntropy, StepSearch } from "./step-search";

export interface BlameOptions {
  /** The id of a failed run. */
  run?: string;
  /** In place of `run`: a task, of which one failed run is taken. */
  task?: string;
  /** The experiment's folder. By default the latest one under `eea-results/`. */
  outputDir?: string;
  /** 60 by default. */
  maxReruns?: number;
  /** No rerun starts once the reruns have cost this much. */
  maxCost?: number;
  signal?: AbortSignal;
}

/** More at once would be faster, and each would be chosen knowing less. */
const AT_ONCE = 3;
const LAST_CHECKS = 8;

const schema = z.strictObject({
  run: z.string().min(1).optional(),
  task: z.string().min(1).optional(),
  outputDir: z.string().min(1).optional(),
  maxReruns: z.int().min(2).max(10_000).default(60),
  maxCost: z.number().positive().optional(),
  signal: z.instanceof(AbortSignal).optional(),
});

/**
 * Finds the step at which a failed run was lost. It keeps the run's first replies, runs the rest live,
 * and sees where the chance of passing collapses. The experiment must have been made with `replay`.
 *
 * @example
 * const { step, confidence } = await blameRun("eea.config.mjs", { task: "refund" });
 */
export function blameRun(
  config: EvalConfig | string | undefined,
  options: BlameOptions,
): Promise<Blame> {
  return hostBlame(config, options, {});
}

export async function hostBlame(
  config: EvalConfig | string | undefined,
  given: BlameOptions,
  { secrets }: Host,
): Promise<Blame> {
  const {
    maxReruns,
    maxCost,
    signal = new AbortController().signal,
    ...wanted
  } = parseWith(schema, given, "blame options");
  if ((wanted.run === undefined) === (wanted.task === undefined))
    throw new InputError("nothing_to_blame", "Name either a run or a task to blame.");
  const failed = await findFailedRun(wanted);
  const suite = await loadSuite(config, secrets);
  if (!suite.replay)
    throw new InputError(
      "invalid_config",
      "Finding where a run was lost needs replay: true in the config.",
    );
  const replies = failed.recording.exchanges.filter(isStep).map(describeReply);
  const steps = replies.length;
  const trials = localTrials(suite);
  try {
    const rerunner = new Rerunner(failed, suite, trials, signal);
    // In full, since an agent may change the working directory.
    const report = resolve(rerunner.folder, "blame.json");
    const search = new StepSearch(steps);
    // This one is free, and shows whether the agent still does what was recorded.
    const passesAsItWas = async (times: number): Promise<boolean> =>
      (await rerunner.run(Array(times).fill(steps))).some(({ passed }) => passed);
    let isChance = await passesAsItWas(1);
    search.add(steps, false);
    const isOutOfBudget = (): boolean => {
      if (maxCost === undefined || rerunner.reruns.length === 1) return false;
      if (rerunner.cost !== null) return rerunner.cost >= maxCost;
      throw new InputError(
        "no_cost",
        "A budget was set, but the reruns have no cost. Give the config cost: (usage) => price.",
      );
    };
    const cleared = new Set<Rerun>();
    const mayGoOn = (): boolean =>
      !isChance && !search.isSure && rerunner.reruns.length < maxReruns;
    while (mayGoOn() && !isOutOfBudget()) {
      const chosen = search.choose(Math.min(AT_ONCE, maxReruns - rerunner.reruns.length));
      for (const { kept, passed } of await rerunner.run(chosen)) search.add(kept, passed);
      // A rerun that gave the suspected reply anew, and passed, speaks for that reply.
      const suspect = search.conclude();
      for (const rerun of rerunner.reruns) {
        if (suspect.kind !== "step" || rerun.kept !== suspect.step - 1 || cleared.has(rerun))
          continue;
        if (!rerun.passed || rerun.reply !== replies[rerun.kept]) continue;
        cleared.add(rerun);
        search.add(suspect.step, true);
      }
    }
    const [finding, outOfBudget] = [search.conclude(), mayGoOn()];
    // Whatever is flaky after the last reply looks just like that reply's doing, and these reruns are free too.
    if (
      (finding.kind === "step" && finding.step === steps) ||
      (finding.kind === "range" && finding.last === steps)
    )
      isChance ||= await passesAsItWas(Math.min(LAST_CHECKS, maxReruns - rerunner.reruns.length));
    const { reruns, cost, usd, folder } = rerunner;
    const blame: Blame = {
      kind: "blame",
      formatVersion: FORMAT_VERSIONS.report,
      runId: failed.run.runId ?? "",
      taskId: failed.run.taskId ?? "",
      steps,
      ...describeFinding(isChance ? undefined : finding, reruns, failed),
      reruns: reruns.length,
      curve: [...new Set(reruns.map(({ kept }) => kept))]
        .sort((a, b) => a - b)
        .map((step) => ({ step, ...count(reruns.filter(({ kept }) => kept === step)) })),
      cost,
      usd,
      outOfBudget,
      folder,
      warnings: [],
    };
    suite.secrets.maskReport(blame);
    await writeAtomically(report, [`${JSON.stringify(toJSON(blame))}\n`]);
    return blame;
  } finally {
    await trials.close();
  }
}

function count(reruns: readonly Rerun[]): Omit<Blame["curve"][number], "step"> {
  const passed = reruns.filter((it) => it.passed).length;
  return { reruns: reruns.length, passed, outcomeEntropy: outcomeEntropy(passed / reruns.length) };
}

function describeFinding(
  finding: Finding | undefined,
  reruns: readonly Rerun[],
  { recording, run }: FailedRun,
): Pick<
  Blame,
  "finding" | "step" | "range" | "confidence" | "informationGain" | "reply" | "passingReplies"
> {
  const none = { step: null, range: null, informationGain: null, reply: null, passingReplies: [] };
  if (finding === undefined) return { ...none, finding: "chance", confidence: 1 };
  const found = { ...none, finding: finding.kind, confidence: finding.confidence };
  if (finding.kind === "never_passes") return found;
  const [first, last] =
    finding.kind === "step" ? [finding.step, finding.step] : [finding.first, finding.last];
  const informationGain =
    count(reruns.filter(({ kept }) => kept < first)).outcomeEntropy -
    count(reruns.filter(({ kept }) => kept >= last)).outcomeEntropy;
  const exchange = recording.exchanges.filter(isStep)[first - 1];
  if (finding.kind === "range" || exchange === undefined)
    return { ...found, range: [first, last], informationGain };
  const replies = reruns.flatMap(
    ({ kept, passed, reply }) => (passed && kept === first - 1 && reply) || [],
  );
  const passingReplies = [...countValues(replies)]
    .map(([text, reruns]) => ({ text, reruns }))
    .sort((a, b) => b.reruns - a.reruns);
  return {
    ...found,
    step: first,
    informationGain,
    reply: {
      by: exchange.by,
      text: describeReply(exchange),
      event: findReplyEvent(run, recording, first),
    },
    passingReplies,
  };
}
