import type { Command } from "commander";

/** The libraries name options, not flags. These add the flag that fixes an error, by its code. */
const HINTS: Readonly<Record<string, string>> = {
  invalid_assertion: "Put the value of --assert in quotes, or the shell takes > for itself.",
  tool_errors_not_measured:
    "If these tools say in their results that they failed, --error-pattern marks those calls.",
  unused_expected:
    "--metric answer reads expected_output, --metric tool-correctness reads expected_tools, and --metric state reads expected_state.",
  only_keeps_nothing: "Check the spelling of --only.",
  no_success_labels:
    "Join labels with --labels, grade with eea grade --save-runs, or name another gate in --fail-on.",
  no_config: "`eea init` writes a config, a dataset and an agent to start from.",
  nothing_to_blame: "Add --task with the id of a task that failed, or --run with the id of a run.",
  no_baseline: "Add --save-baseline to save one.",
  grading_changed:
    "Run every task with --save-baseline, on the agent as it was before your change, to save one that is graded the new way.",
  no_task_to_compare: "Add --save-baseline to save a baseline for these tasks.",
  unknown_subject: "--judge-model names such a model.",
  unknown_task: "`eea FILE --by task` lists the tasks, and --task-key says where their ids are.",
};

let running: Command | undefined;

export function giveHintsFor(command: Command): void {
  running = command;
}

/** There is none if the running command lacks the flag that it starts from. */
export function hintFor({ code, cause }: Error & { code: string }): string | undefined {
  // The reader's errors carry the record's place as their cause.
  const { line, isFatal } = (cause ?? {}) as { line?: number; isFatal?: boolean };
  const isSkippable =
    line !== undefined && !isFatal && ["invalid_run", "invalid_json", "cut_off"].includes(code);
  const hint = isSkippable ? "--skip-invalid drops bad records and reads the rest." : HINTS[code];
  const flag = hint?.replace(/`.*?`/g, "").match(/--[a-z-]+/)?.[0];
  return flag === undefined || running?.options.some(({ long }) => long === flag)
    ? hint
    : undefined;
}

/** The options whose flags are not named after them. */
const FLAG_NAMES: Readonly<Record<string, string>> = {
  command: "agent",
  promptCommand: "promptAgent",
  timeoutMs: "timeout",
};

/** Where a library's message says "the option `resume`", the command's user needs "--resume". */
export function nameFlags(message: string): string {
  return message.replace(/the option `(\w+)`/g, (words, option: string) => {
    const name = FLAG_NAMES[option] ?? option;
    return running?.options.find((flag) => flag.attributeName() === name)?.long ?? words;
  });
}
