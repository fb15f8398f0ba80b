import fc from "fast-check";
import { expect, test } from "vitest";
import { isoTime } from "./read-time";

test("a time is written as Date writes it", () => {
  const property = fc.property(fc.double({ min: 0, max: 9e16, noNaN: true }), (time) => {
    for (const it of [time, (time % 4e15) + 999, 1.7e15 + (time % 1e12)])
      expect(isoTime(it)).toBe(new Date(it / 1000).toISOString());
  });
  fc.assert(property, { seed: 19 });
});
