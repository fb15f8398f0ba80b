import { expect, it } from "vitest";
import { splitTime } from "./timeline";

const at = (second: number) => new Date(Date.UTC(2026, 0, 1, 0, 0, second)).toISOString();
const step = (name: string, start: number | undefined, seconds: number, parentEvent?: number) => ({
  kind: name === "llm" ? "llm" : "tool",
  name,
  timestamp: start === undefined ? undefined : at(start),
  durationMs: 1000 * seconds,
  parentEvent,
});
const inSeconds = ({ parts, waiting }) => ({
  ...Object.fromEntries(parts.map(({ name, ms }) => [name, ms / 1000])),
  waiting: waiting / 1000,
});

it("counts each moment once, for the innermost steps that were running", () => {
  const events = [
    step("llm", 0, 1),
    step("flights", 2, 6),
    step("hotels", 2, 4),
    step("llm", 2, 4, 1),
    step("search", 2, 4, 2),
  ];
  // By hand: the sub-agents share seconds 2 to 6, flights has 6 to 8 alone, and nothing ran in 3 of 10.
  expect(inSeconds(splitTime({ events, latencyMs: 10_000 }))).toEqual({
    "the model": 3,
    search: 2,
    flights: 2,
    hotels: 0,
    waiting: 3,
  });
});

it("takes nested time from its call where events have no start", () => {
  const events = [step("ask", undefined, 5), step("llm", undefined, 3, 0)];
  expect(inSeconds(splitTime({ events, latencyMs: 6000 }))).toEqual({
    "the model": 3,
    ask: 2,
    waiting: 1,
  });
});

it("ignores a parent that doesn't come first", () => {
  const events = [step("a", 0, 1, 1), step("b", 1, 1, 1), step("c", 2, 0, 99)];
  expect(inSeconds(splitTime({ events }))).toEqual({ a: 1, b: 1, c: 0, waiting: 0 });
});
