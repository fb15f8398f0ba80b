import { Command } from "commander";
import { version } from "../package.json";
import { defineBlame } from "./commands/blame/define";
import { defineCompare } from "./commands/compare/define";
import { defineConvert } from "./commands/convert/define";
import { defineEval } from "./commands/eval/define";
import { defineGrade } from "./commands/grade/define";
import { defineHarness } from "./commands/harness/define";
import { defineInit } from "./commands/init/define";
import { defineExplain, defineShow, defineTriage } from "./commands/review/define";
import { defineRun } from "./commands/run/define";
import { defineView } from "./commands/view/define";
import { defineWorker } from "./commands/worker/define";
import { giveHintsFor } from "./terminal/hints";
import { harmless } from "./terminal/messages";

const EPILOGUE = `
Examples:
  eea init && eea run                  try an agent on a dataset, and gate it
  eea runs.jsonl                       how the agent behaves, and how reliably
  eea logs/ --output report.html       the same for a folder, as a page
  eea compare before/ after/           whether a change is safe to ship

Exit codes: 0 done, 1 a gate failed, 2 wrong usage or input, 3 could not finish`;

/** A command's `define` declares its flags. All but the default load their `run` only when called. */
export function createProgram(): Command {
  const program = new Command("eea")
    .description("Shows how an AI agent behaves, beyond whether it succeeded.")
    .usage("[command] FILE... [options]")
    .version(version)
    .addHelpText("after", EPILOGUE)
    .configureOutput({ outputError: (message, write) => write(harmless(message)) })
    .hook("preAction", (_, running) => giveHintsFor(running))
    .exitOverride();

  defineInit(program);
  defineRun(program);
  defineEval(program);
  defineConvert(program);
  defineGrade(program);
  defineCompare(program);
  defineExplain(program);
  defineBlame(program);
  defineTriage(program);
  defineShow(program);
  defineView(program);
  defineHarness(program);
  defineWorker(program);
  return program;
}
