import type { Command } from "commander";
import { addOutputOptions } from "../../options/output";
import { number, wholeNumber } from "../../options/values";

export function defineBlame(program: Command): void {
  const command = program
    .command("blame")
    .description("find the step at which a failed run of an experiment with replay was lost")
    .argument("[config]", "a config's file or folder (default: eea.config.mjs or the like)")
    .option("--run <id>", "the failed run")
    .option("--task <id>", "in place of --run, one failed run of this task")
    .option("--output-dir <dir>", "the experiment's folder (default: the latest in eea-results)")
    .option("--max-reruns <n>", "the most reruns to make (default: 60)", wholeNumber(2))
    .option("--max-cost <amount>", "start no rerun once they have cost this much", number(0));
  addOutputOptions(command, ["text", "json", "markdown", "html"]);
  command.action(async (config, flags) => (await import("./run")).runBlame(config, flags));
}
