import type { Random } from "@eea/core/internal/numeric";

const PIECES = [
  ...["::error::x", "##[error]x", "::", "#", "a".repeat(30), "é", "日本", "😀", "e\u0301"],
  ...[..." \n\t\r\x1b\x7f\x85\u2028\u202e'\"\\$`%!*~=-;&|<(){", "$(x)", "%s", "\\n", "7"],
];

/** Text that a shell, a terminal or a CI runner might act on. */
export function awkwardText(random: Random): string {
  return Array.from({ length: random.int(1, 6) }, () => random.pick(PIECES)).join("");
}

/** What GitHub's runner takes for a command (`ActionCommand.cs` in actions/runner), and control characters. */
export const ACTED_ON = /^\s*::|##\[|[^\P{Cc}\n]/mu;
