import { Random } from "@eea/core/internal/numeric";

/** `--quick` takes a tenth of the draws, for a first look. Its figures may miss by chance. */
const SHARE_OF_DRAWS = process.argv.includes("--quick") ? 0.1 : 1;

export function check(
  name: string,
  value: number,
  bound: "at least" | "at most",
  target: number,
): void {
  const met = bound === "at least" ? value >= target : value <= target;
  console.log(`${met ? "ok  " : "MISS"}  ${value.toFixed(3)}  ${bound} ${target}  ${name}`);
  if (!met) process.exitCode = 1;
}

/** A figure that has no target. */
export function show(name: string, value: number): void {
  console.log(`      ${value.toFixed(3)}  ${name}`);
}

export function checkFalseAlarms(name: string, rate: number): void {
  check(`false alarms: ${name}`, rate, "at most", 0.07);
}

export function repeat<Result>(
  times: number,
  seed: string,
  draw: (random: Random) => Result,
): Result[] {
  return Array.from({ length: times * SHARE_OF_DRAWS }, (_, index) =>
    draw(new Random(seed).fork(index)),
  );
}

export function measureShare<Item>(items: readonly Item[], holds: (item: Item) => boolean): number {
  return items.filter(holds).length / items.length;
}
