/** @example addDays("2031-02-27", 2); // "2031-03-01" */
export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);
}
