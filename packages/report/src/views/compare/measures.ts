import type { Comparison, MeasureChange } from "@eea/core";
import { truncate } from "@eea/core/internal/text";
import { amount, duration, fixed } from "../../document/numbers";
import { pValueText } from "./wording";

export function measureName({ name }: MeasureChange): string {
  return truncate(name, 40);
}

export function measureValue({ gate }: MeasureChange, value: number): string {
  return gate === "latency" ? duration(value) : amount(value);
}

/** Whether a score only says again what success does, as a reward of 0 or 1 does. */
export function restatesSuccess(measure: MeasureChange, { success }: Comparison): boolean {
  if (success === null || measure.gate !== "score") return false;
  return (
    Math.abs(measure.baseline - success.baseline) +
      Math.abs(measure.candidate - success.candidate) <
    1e-9
  );
}

/** A relative change with its sign: "+25%". */
export function signedPercent(change: number): string {
  return `${change >= 0.0005 ? "+" : ""}${unsignedPercent(change)}`;
}

function unsignedPercent(change: number): string {
  return `${fixed(100 * change, Math.abs(change) < 0.1 ? 1 : 0).replace(/\.0$/, "")}%`;
}

/** "cost rose 25%, from 0.4 to 0.5 a run (p = 0.002)". */
export function describeMeasure(measure: MeasureChange): string {
  const { baseline, candidate, change, pValue } = measure;
  const size = change === null ? "" : ` ${unsignedPercent(Math.abs(change))},`;
  const range = `from ${measureValue(measure, baseline)} to ${measureValue(measure, candidate)}`;
  return `${measureName(measure)} ${candidate > baseline ? "rose" : "fell"}${size} ${range} a run (${pValueText(pValue)})`;
}

/** Timers and a busy machine move a fast agent's latency by less than a millisecond, but by many percent. */
export function isTimerNoise({ gate, baseline, candidate }: MeasureChange): boolean {
  return gate === "latency" && Math.abs(candidate - baseline) < 1;
}
