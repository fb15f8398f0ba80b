type Target = { most: number } | { least: number };

/** Prints a simulation's figure beside its target, and fails the process if it misses. */
export function showShare(label: string, share: number, target?: Target): void {
  const figure = `  ${label.padEnd(58)}${(100 * share).toFixed(1).padStart(6)}%`;
  if (target === undefined) {
    console.log(figure);
    return;
  }
  const isMet = "most" in target ? share <= target.most : share >= target.least;
  const goal =
    "most" in target
      ? `at most ${target.most * 100}`
      : `at least ${Math.round(target.least * 100)}`;
  console.log(`${figure}  ${goal}%${isMet ? "" : "  MISSED"}`);
  if (!isMet) process.exitCode = 1;
}
