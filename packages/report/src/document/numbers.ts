import { groupDigits } from "@eea/core/internal/text";

export const NOT_MEASURED = "not measured";

/** A share as a percentage. Only all is 100% and only none is 0%, however close others come. */
export function percent(share: number, decimals = 0): string {
  const step = 10 ** -decimals;
  const text = (share * 100).toFixed(decimals);
  if (share > 0 && Number(text) === 0) return `<${step.toFixed(decimals)}%`;
  if (share < 1 && Number(text) === 100) return `>${(100 - step).toFixed(decimals)}%`;
  return `${text}%`;
}

/** A number with a fixed count of decimals, and never "-0.00". */
export function fixed(value: number, decimals = 2): string {
  const [whole = "", fraction] = Math.abs(value).toFixed(decimals).split(".");
  const digits = [groupDigits(Number(whole)), fraction].filter(Boolean).join(".");
  return value < 0 && /[1-9]/.test(digits) ? `-${digits}` : digits;
}

/** A number in the user's own unit, which may be dollars or tokens: three significant digits. */
export function amount(value: number): string {
  return Math.abs(value) >= 100 ? fixed(value, 0) : String(Number(value.toPrecision(3)));
}

export function bits(value: number): string {
  return `${fixed(value)} bits`;
}

/** A length of time, as in "0.25 ms", "850 ms", "12.3 s" and "4 min 5 s". */
export function duration(ms: number): string {
  if (ms < 999.5) return `${amount(ms)} ms`;
  if (ms < 59_950) return `${amount(ms / 1000)} s`;
  const seconds = Math.round(ms / 1000);
  return `${groupDigits(Math.floor(seconds / 60))} min ${seconds % 60} s`;
}

/** US dollars, to the cent or to two significant digits, whichever shows more. */
export function dollars(usd: number): string {
  return `$${fixed(usd, usd > 0 && usd < 0.1 ? 1 - Math.floor(Math.log10(usd)) : 2)}`;
}
