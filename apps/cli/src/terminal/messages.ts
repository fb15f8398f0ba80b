import type { Warning } from "@eea/core";
import { plainText, warningText, withoutCiCommands } from "@eea/report/internal";

const COLORS = { error: 31, failed: 31, warning: 33, hint: 2, note: 2 } as const;

/** Colors are for a terminal, unless `NO_COLOR` says otherwise. */
export function hasColor(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb";
}

/** Writes a message to standard error. It may quote a trace, so it is made harmless first. */
export function tell(kind: keyof typeof COLORS, message: string): void {
  const label = hasColor(process.stderr) ? `\x1b[${COLORS[kind]}m${kind}:\x1b[0m` : `${kind}:`;
  clearProgress();
  // Only an error has lines of its own, such as a stack. Elsewhere a line break is part of a name.
  const lines = kind === "error" ? message : plainText(message);
  process.stderr.write(`${label} ${harmless(lines).replaceAll("\n", "\n  ")}\n`);
}

/** Lines that a terminal or a CI runner only shows. */
export function harmless(lines: string): string {
  return withoutCiCommands(withoutPasswords(lines).split("\n").map(plainText).join("\n"));
}

/** A URL in the wrong place on the command line would be quoted in the error, and end up in a log. */
function withoutPasswords(text: string): string {
  return text.replace(/(\w:\/\/[^\s:/@]*:)\S*@/g, "$1***@");
}

export function warn(warning: Warning): void {
  tell("warning", warningText(warning));
}

let isShowingProgress = false;

/** Replaces the line that shows progress. */
export function showProgress(line: string): void {
  isShowingProgress = true;
  process.stderr.write(`\r${plainText(line).slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
}

export function clearProgress(): void {
  if (isShowingProgress) process.stderr.write("\r\x1b[K");
  isShowingProgress = false;
}
