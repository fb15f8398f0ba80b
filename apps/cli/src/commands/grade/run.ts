import { resolve } from "node:path";
import { isInputError, type Model } from "@eea/core";
import { findFirst } from "@eea/core/internal/collections";
import { InputError, invalidOption } from "@eea/core/internal/errors";
import { type LazyGradeReport, metricsBelow } from "@eea/core/internal/grading";
import { groupDigits, plural } from "@eea/core/internal/text";
import { cached, resolveModel } from "@eea/models";
import { Secrets } from "@eea/runner/internal";
import type { GradeFilesOptions } from "@eea/traces";
import { gradeLazily } from "@eea/traces/internal";
import type { OutputFlags } from "../../options/output";
import { EXIT, failGate } from "../../terminal/exit";
import { limitGarbage } from "../../terminal/garbage";
import { startReading } from "../../terminal/input";
import { tell } from "../../terminal/messages";
import { chooseOutputs, printReport, protectInputs } from "../../terminal/output";
import { progressBar } from "../../terminal/progress";

interface GradeFlags extends Omit<GradeFilesOptions, "model">, OutputFlags {
  metric?: string[];
  rules?: string[];
  rubric?: string[];
  model?: string;
  timeout?: number;
  cache: boolean;
  cacheDir: string;
}

/** The errors that lie in the input. Any other is a model's or a custom metric's. */
const INPUT_FAULTS = [
  "missing_field",
  "no_expected_case",
  "invalid_case",
  "invalid_expected",
  "uncounted_calls",
  "misspelled_rule",
  "no_run",
];

export async function runGrade(paths: string[], flags: GradeFlags): Promise<void> {
  const { metric: metrics, model, timeout, cache, cacheDir, ...options } = flags;
  const { rules = [], rubric = [], expected, saveRuns, concurrency } = options;
  const inputs = [...paths, flags.labels, expected, ...rules, ...rubric];
  const outputs = await chooseOutputs(flags, inputs);
  await protectInputs(saveRuns, inputs, "--save-runs");
  if (saveRuns && outputs.some(({ path }) => path && resolve(path) === resolve(saveRuns)))
    throw invalidOption(`--save-runs and --output both name ${saveRuns}.`);

  const createJudge = (id: string): Model => {
    const judge = resolveModel(id, { concurrency, timeoutMs: timeout && timeout * 1000 });
    return cache ? cached(judge, cacheDir) : judge;
  };
  limitGarbage(50);
  const reading = startReading(options);
  const advance = progressBar("Grading");
  const grading: GradeFilesOptions = {
    ...reading.options,
    // The warnings are printed with the report.
    onWarning: undefined,
    metrics,
    model: model === undefined ? undefined : () => createJudge(model),
    onGraded({ done, total }) {
      if (total) advance(done / total, `${groupDigits(done)} of ${plural(total, "run")}`);
    },
  };
  const secrets = new Secrets();
  const mask = (part: object): void => secrets.maskReport(part);
  const report = await gradeLazily(paths, grading, mask).catch(rethrowWithFlags);
  reading.finish();

  mask(report);
  const incomplete = describeErrors(report);
  // Before the report is written, so that a reader who closes the pipe early can't pass a gate.
  if (report.failedGates.length > 0) process.exitCode = incomplete?.exitCode ?? EXIT.gateFailed;
  await printReport(report, flags, { outputs, paths });

  if (saveRuns && process.stderr.isTTY) tell("note", `Wrote the graded runs to ${saveRuns}`);
  for (const { metric, passed, failed } of metricsBelow(report.metrics, report.minPassRate ?? 0)) {
    const graded = plural(passed + failed, "graded run");
    failGate(
      `${groupDigits(passed)} of ${graded} passed ${metric}, and --min-pass-rate is ${report.minPassRate}`,
    );
  }
  if (report.failedGates.includes("crashes"))
    failGate(
      `Counting the runs that crashed as failed, fewer pass than --min-pass-rate ${report.minPassRate}`,
    );
  if (incomplete) tell("error", incomplete.message);
  if (!expected && incomplete?.message.includes("in a dataset"))
    tell("hint", "--expected FILE reads the expected values from a dataset.");
  if (findError(report, (code) => code === "no_run"))
    tell("hint", "If the runs are a deliberate subset of the dataset, add --allow-missing.");
}

/** Some of the library's errors advise a change of code, which here is a change of flags. */
function rethrowWithFlags(error: unknown): never {
  if (!isInputError(error)) throw error;
  if (error.code === "missing_model") {
    const { metric } = error.cause as { metric: string };
    const fix = "Add --model openai:NAME, anthropic:NAME or gemini:NAME.";
    throw new InputError(error.code, `${metric} needs a judge. ${fix}`);
  }
  if (error.code === "split_session") {
    const { path } = error.cause as { path: string };
    const fix = `Add --session-key ${path} to join them, or --session-key none to keep them apart.`;
    throw new InputError(
      error.code,
      error.message.replace(/Set sessionKey .*$/, () => fix),
    );
  }
  if (error.code !== "unused_option") throw error;
  const { option, metrics } = error.cause as { option: string; metrics: string[] };
  const flag = option.replace(/[A-Z]/g, "-$&").toLowerCase();
  const names = metrics.filter((name) => name !== "rubric").join(" or ");
  const orRubric = metrics.includes("rubric") ? ", or --rubric" : "";
  throw new InputError(error.code, `--${flag} needs --metric ${names}${orRubric}.`);
}

function findError(
  { summary, results }: LazyGradeReport,
  hasCode: (code: string) => boolean,
): { reason: string } | undefined {
  const count = Math.min(1, summary.errors);
  return findFirst(results, count, (it) => it.status === "error" && hasCode(it.code))[0];
}

function describeErrors(
  report: LazyGradeReport,
): { exitCode: number; message: string } | undefined {
  const { errors } = report.summary;
  const ofModel = findError(report, (code) => !INPUT_FAULTS.includes(code));
  const example = ofModel ?? findError(report, () => true);
  if (example === undefined) return undefined;
  return {
    exitCode: ofModel ? EXIT.unfinished : EXIT.badInput,
    message: `${plural(errors, "check")} could not be graded. ${errors > 1 ? "For one: " : ""}${example.reason}`,
  };
}
