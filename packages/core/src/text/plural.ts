/** A count with its noun: `plural(1164, "call")` is "1,164 calls". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${groupDigits(count)} ${count === 1 ? one : many}`;
}

/** A whole number with thousands separators. `Intl` would add 20 ms to every start of the CLI. */
export function groupDigits(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}
