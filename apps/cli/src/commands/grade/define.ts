import { type Command, Option } from "commander";
import { addInputOptions, FILES_HELP } from "../../options/input";
import { addOutputOptions } from "../../options/output";
import { commaList, number, repeatable, wholeNumber } from "../../options/values";

const ANSWER_MATCHES = ["equals", "contains", "regex", "number", "json"];
const MATCH_MODES = ["any-order", "exact", "in-order", "superset", "subset"];

export function defineGrade(program: Command): void {
  const command = program
    .command("grade")
    .description("check each run's answer and tool calls, or have a model judge it")
    .argument("<file...>", FILES_HELP)
    .option(
      "--metric <names>",
      "any of tool-correctness, answer, state, task-completion, goal-accuracy, or a module such as ./mine.mjs (default: whatever --expected, --rules and --rubric ask for, or else tool-correctness)",
      commaList(),
    )
    .option("--rules <file>", "what must hold in every run, in YAML or JSON", repeatable)
    .option(
      "--expected <file>",
      "a dataset with expected_output or expected_tools: CSV, Excel, YAML, JSON, JSON Lines or an ADK eval set",
    )
    .option("--allow-missing", "the runs are a deliberate subset of that dataset")
    .option("--save-runs <file>", "write the runs with their scores and success, for eea compare")
    .option(
      "--threshold <score>",
      "lowest score that passes (default: 0.5 for the two built-in judges, else 1)",
      number(0, 1),
    )
    .option(
      "--min-pass-rate <share>",
      "exit with 1 if a metric's pass rate is lower",
      number(0, 1),
      1,
    )
    .optionsGroup("Answers:")
    .addOption(
      new Option("--answer-match <mode>", "how the answer must agree (default: equals)").choices(
        ANSWER_MATCHES,
      ),
    )
    .optionsGroup("Tool correctness:")
    .addOption(
      new Option("--match <mode>", "how the calls must agree (default: any-order)").choices(
        MATCH_MODES,
      ),
    )
    .addOption(
      new Option("--args <mode>", "how their arguments must agree (default: exact)").choices([
        "exact",
        "partial",
        "ignore",
      ]),
    )
    .option(
      "--ignore-args <paths>",
      "arguments to leave out, as in 'request_id,items.*.id'",
      commaList(),
    )
    .option("--only <globs>", "grade only these tools, as in 'book_*,cancel_*'", commaList())
    .option("--ignore-failed", "leave out the calls that failed")
    .optionsGroup("Judges:")
    .option("--rubric <file>", "criteria for a judge, in YAML or JSON", repeatable)
    .option("--model <provider:name>", "the judge: openai:NAME, anthropic:NAME or gemini:NAME")
    .option("--concurrency <n>", "requests in progress at once", wholeNumber(1, 256), 4)
    .option(
      "--timeout <seconds>",
      "longest wait for one reply (default: 120)",
      number(0.001, 86_400),
    )
    .option("--cache-dir <dir>", "where replies are kept, so a rerun is free", ".eea/cache")
    .option("--no-cache", "neither read nor keep replies");
  addInputOptions(command);
  addOutputOptions(command);

  command.action(async (files, flags) => (await import("./run")).runGrade(files, flags));
}
