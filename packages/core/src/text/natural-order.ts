/** Orders text as people do, "task 2" before "task 10", and the same way in every locale. */
export function naturalOrder(a: string, b: string): number {
  return codeOrder(padNumbers(a), padNumbers(b)) || codeOrder(a, b);
}

function padNumbers(text: string): string {
  return text.replace(/\d+/g, (digits) => digits.padStart(20, "0"));
}

function codeOrder(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
