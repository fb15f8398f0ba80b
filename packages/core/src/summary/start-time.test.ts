import { expect, test } from "vitest";
import { toMicroseconds } from "./start-time";

test.each([
  "2026-03-01T00:00:12.939Z",
  "2026-03-01 00:00:12.939",
  "2026-03-01T01:00:12.939000+01:00",
])("%s is the same moment however it is written", (text) => {
  expect(toMicroseconds(text)).toBe(Date.UTC(2026, 2, 1, 0, 0, 12, 939) * 1000);
});

test("a time keeps its microseconds, and a month that doesn't exist is no time", () => {
  expect(toMicroseconds("2026-03-01T00:00:00.000007Z")).toBe(Date.UTC(2026, 2, 1) * 1000 + 7);
  expect(toMicroseconds("2026-13-01T00:00:00.000Z")).toBeNaN();
});
