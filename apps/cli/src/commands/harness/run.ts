import { existsSync } from "node:fs";
import { join } from "node:path";
import type { HarnessResult, Report, RunEstimate } from "@eea/core";
import { invalidOption } from "@eea/core/internal/errors";
import { plural } from "@eea/core/internal/text";
import { estimateRun, type HarnessProgress } from "@eea/harness";
import { type AgentChoice, journalFormat } from "@eea/harness/internal";
import { describeEstimate, describeMissedScore } from "@eea/report/internal";
import { defaultFolder } from "@eea/runtime";
import { FORMATS_WITHOUT_JUNIT } from "../../options/output";
import { EXIT, exitOnceWritten, failGate } from "../../terminal/exit";
import { tell } from "../../terminal/messages";
import { chooseOutputs, printReport } from "../../terminal/output";
import { progressBar } from "../../terminal/progress";
import { agentOptions } from "./agent-flags";
import { type HarnessFlags, SUITES } from "./suites";

/** These may be long and costly, so a run of one is always kept, and its cost is estimated first. */
const LONG_SUITES = ["levels", "benchmark"];

/** Runs any `eea harness` command, here or on a queue, and prints its report. */
export function runHarnessCommand(command: string, flags: HarnessFlags, file = ""): void {
  exitOnceWritten(() => runAndReport(command, flags, file));
}

async function runAndReport(command: string, flags: HarnessFlags, file: string): Promise<void> {
  const { resume, contextBudget, queue, judgeModel } = flags;
  const suite = chooseSuite(command, flags);
  const runSuite = SUITES[suite] as (typeof SUITES)[string];
  const inputs = [file, ...(flags.news ?? [])].filter((path) => existsSync(path));
  const outputs = await chooseOutputs(flags, inputs, FORMATS_WITHOUT_JUNIT);
  const estimate = (): Promise<RunEstimate> =>
    estimateRun((agent) =>
      runSuite({ ...flags, file, judgeModel: undefined }, agent, {
        contextBudget,
        onProgress: showProgress("Counting"),
      }),
    );
  if (flags.dryRun) return printReport(await estimate(), flags, { outputs });

  const isLong = LONG_SUITES.includes(suite);
  const outputDir =
    flags.outputDir ?? (isLong ? await defaultFolder(journalFormat(suite), resume) : undefined);
  const advance = showProgress("Testing");
  let isAnnounced = outputDir === flags.outputDir;
  const onProgress = (progress: HarnessProgress): void => {
    if (!isAnnounced) tell("note", `Writing to ${outputDir}`);
    isAnnounced = true;
    advance(progress);
  };
  async function run(agent: AgentChoice): Promise<Report> {
    if (isLong && (flags.agent === "llm" || flags.promptAgent) && !resume)
      tell("note", describeEstimate(await estimate()));
    return runSuite({ ...flags, file }, agent, { outputDir, resume, contextBudget, onProgress });
  }
  const agent = agentOptions(flags);
  const report =
    queue === undefined
      ? await run(agent)
      : await (await import("@eea/cluster")).withQueuedAgent(queue, { agent, judgeModel }, run);

  const {
    failedGates = [],
    levels = [],
    success,
    questionsFailed,
  } = report as Partial<HarnessResult>;
  const isAllLost = success === false && Boolean(questionsFailed);
  const leaking = levels.filter(({ leaked }) => leaked);
  // Before the report is written, so that a reader who closes the pipe early can't pass the gate.
  if (leaking.length > 0) process.exitCode = EXIT.unfinished;
  else if (failedGates.length > 0) process.exitCode = EXIT.gateFailed;
  else if (isAllLost) process.exitCode = EXIT.unfinished;
  const paths = outputDir === undefined ? [] : [join(outputDir, "runs.jsonl")];
  await printReport(report, flags, { outputs, paths });
  if (leaking.length > 0) {
    const names = leaking.map(({ level }) => level).join(", ");
    tell(
      "error",
      `The agent knew the answers of ${names} with an empty memory, so it has no score.`,
    );
  } else if (failedGates.length > 0) {
    failGate(describeMissedScore(report as HarnessResult));
  } else if (isAllLost) {
    tell(
      "error",
      "The agent lost every task to an error, so its score says nothing of what it can do.",
    );
  }
}

function chooseSuite(command: string, flags: HarnessFlags): string {
  if (command !== "bench") return command === "run" ? "levels" : command;
  if (!flags.retrievalOnly) return "benchmark";
  const unused = {
    "--agent": flags.queue === undefined && flags.agent,
    "--prompt-agent": flags.queue === undefined && flags.promptAgent,
    "--judge-model": flags.judgeModel,
    "--context-budget": flags.contextBudget,
    "--dry-run": flags.dryRun,
  };
  const [flag] = Object.entries(unused).find(([, value]) => value) ?? [];
  if (flag === undefined) return "retrieval";
  const message = `--retrieval-only runs no agent and no model, so it takes no ${flag}.`;
  throw invalidOption(message);
}

function showProgress(label: string): (progress: HarnessProgress) => void {
  const advance = progressBar(label);
  return ({ questions, done, total }) =>
    advance(total > 1 ? done / total : null, `${plural(questions, "task")} done`);
}
