import { type Command, Option } from "commander";
import { addOutputOptions, FORMATS_WITHOUT_JUNIT } from "../../options/output";
import { commaList, number, wholeNumber } from "../../options/values";
import { addAgentFlags } from "./agent-flags";

const DRY_RUN = "count the requests and tokens that it would take, and run nothing";

export function defineHarness(program: Command): void {
  const harness = program.command("harness").description("test an agent that runs as a subprocess");

  harness
    .command("run")
    .description("teach the agent, test it in a new process, and grade it on twelve levels")
    .option("--levels <list>", "as in L1-L5,L10 (default: all)", commaList())
    .option("--news <file...>", "JSON, RSS or Atom files or URLs to build L1 to L4 from")
    .addOption(
      new Option(
        "--size <size>",
        "text to learn in the memory levels, tenfold a step (default: small)",
      ).choices(["small", "medium", "large"]),
    )
    .option(
      "--trials <n>",
      "times to set each level, with new tasks (default: 1)",
      wholeNumber(1, 1000),
    )
    .option("--concurrency <n>", "levels or trials to run at once (default: 1)", wholeNumber(1))
    .option(
      "--judge-model <provider:name>",
      "judge the tutor's words in L6, and add a second opinion on answers in prose",
    )
    .option("--min-score <x>", "exit with 1 if the overall score is lower", number(0, 1))
    .option("--dry-run", DRY_RUN);

  harness
    .command("bench")
    .description("run LoCoMo, LongMemEval, or your own sessions and questions")
    .argument("<file>", "the benchmark, as JSON or JSON Lines")
    .option("--retrieval-only", "measure the recall of --memory, with no agent and no model")
    .option("--concurrency <n>", "conversations to run at once (default: 1)", wholeNumber(1))
    .option("--judge-model <provider:name>", "have a model grade the answers")
    .option("--min-score <x>", "exit with 1 if the score, or recall at 10, is lower", number(0, 1))
    .option("--dry-run", DRY_RUN);

  harness
    .command("long-horizon")
    .description("measure what the agent retains from a long conversation with restarts")
    .option(
      "--turns <n>",
      "the length of the conversation (default: 1000)",
      wholeNumber(1, 100_000),
    )
    .option("--checkpoint-interval <n>", "turns between tests (default: 100)", wholeNumber(1))
    .option(
      "--categories <list>",
      "any of facts, procedures and episodes (default: all)",
      commaList(["facts", "procedures", "episodes"]),
    );

  harness
    .command("teaching")
    .description("measure what students gain from the agent's tutoring")
    .option(
      "--subject <text>",
      '"binary search" (the default), "column subtraction" or "parcel fees"; any with --judge-model',
    )
    .addOption(
      new Option(
        "--student-level <level>",
        "how much the student gets wrong (default: beginner)",
      ).choices(["beginner", "intermediate", "advanced"]),
    )
    .option("--max-turns <n>", "the tutor's turns in a lesson (default: 20)", wholeNumber(1, 200))
    .option("--judge-model <provider:name>", "a model to play the student and judge the lesson");

  harness
    .command("improve")
    .description("let the agent rewrite its strategy, and test whether that made it better")
    .option("--iterations <n>", "changes that it may propose (default: 5)", wholeNumber(1, 100));

  harness
    .command("metacognition")
    .description("measure what the agent knows about its own knowledge, in six dimensions");

  harness
    .command("capabilities")
    .description("score tool use, planning, reasoning, transfer and collaboration");

  for (const command of harness.commands) {
    addSharedFlags(command);
    command.action(async () =>
      (await import("./run")).runHarnessCommand(command.name(), command.opts(), command.args[0]),
    );
  }
}

function addSharedFlags(command: Command): void {
  if (command.name() !== "bench") {
    const seed = wholeNumber(0, Number.MAX_SAFE_INTEGER);
    command.option("--seed <n>", "chooses the tasks (default: 1)", seed);
  }
  command
    .option(
      "--context-budget <n>",
      "characters that the agent may read from memory for one question",
      wholeNumber(1),
    )
    .option("--output-dir <dir>", "for the result, runs, journal and logs")
    .option("--resume", "continue the run in --output-dir, or the latest one")
    .option("--queue <url>", "have the workers of a queue do the work");
  addOutputOptions(addAgentFlags(command), FORMATS_WITHOUT_JUNIT);
}
