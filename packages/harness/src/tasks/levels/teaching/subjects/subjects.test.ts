import { Random } from "@eea/core/internal/numeric";
import { describe, expect, it } from "vitest";
import { subsets } from "../../../../../fixtures/solvers/tutor";
import { drawSubjects } from "../simulated-student";
import { getsRight } from "../subject";
import { binarySearch } from "./binary-search";
import { columnSubtraction } from "./column-subtraction";
import { parcelFees } from "./parcel-fees";

// Each expected value is worked out from the description that the tutor is given.
describe("a misconception does what its description says", () => {
  const list = [10, 20, 30, 40, 50, 60];
  it.each([
    [undefined, 60, [30, 50, 60]],
    ["rounds-up", 60, [40, 60]],
    ["skips-first", 10, [40, 20]],
    ["skips-last", 60, [30, 40, 50]],
    ["stops-early", 60, [30, 50]],
    ["passes-match", 30, [30, 10, 20]],
    ["creeps-up", 50, [30, 40, 40, 50]],
    ["creeps-down", 20, [30, 30, 20]],
  ] as const)("in binary search: %s", (held, target, seen) => {
    expect(binarySearch.solve({ list, target }, held ? [held] : [])).toEqual(seen);
  });

  it.each([
    ["zero-on-top", 50, 24, 34],
    ["zero-below", 57, 20, 30],
    ["one-below", 57, 21, 37],
    ["equal-digits", 54, 24, 34],
    ["borrows-nine", 52, 27, 24],
    ["reduces-once", 532, 167, 465],
    ["stops-short", 358, 24, 34],
  ] as const)("in column subtraction: %s", (held, top, bottom, answer) => {
    expect(columnSubtraction.solve({ top, bottom }, [held])).toBe(answer);
  });

  const tariff = {
    base: 50,
    freeKilos: 2,
    perKilo: 10,
    farKilometers: 200,
    surcharge: 30,
    cap: 300,
  };
  it.each([
    [undefined, 3500, (50 + 20 + 30) * 2 - 5],
    [undefined, 12_000, 300 - 5],
    ["rounds-down", 3500, (50 + 10 + 30) * 2 - 5],
    ["charges-every-kilo", 3500, (50 + 40 + 30) * 2 - 5],
    ["light-is-free", 2000, 30 * 2 - 5],
    ["misses-boundary", 3500, (50 + 20) * 2 - 5],
    ["surcharge-once", 3500, (50 + 20) * 2 + 30 - 5],
    ["ignores-cap", 12_000, (50 + 100 + 30) * 2 - 5],
    ["coupon-twice", 3500, (50 + 20 + 30) * 2 - 10],
  ] as const)("in parcel fees: %s", (held, grams, fee) => {
    const parcel = { grams, kilometers: 200, fragile: true, coupon: 5 };
    expect(parcelFees(tariff).solve(parcel, held ? [held] : [])).toBe(fee);
  });
});

it("subtracts as arithmetic does when nothing is held", () => {
  const random = new Random(1);
  for (let count = 0; count < 1000; count++) {
    const problem = columnSubtraction.draw(random);
    expect(columnSubtraction.solve(problem, [])).toBe(problem.top - problem.bottom);
  }
});

describe.each(drawSubjects(new Random(1)))("every student of $name", (subject) => {
  const random = new Random(2);
  const problems = Array.from({ length: 1000 }, () => subject.problem.parse(subject.draw(random)));
  const students = [1, 2, 3].flatMap((size) => subsets(Object.keys(subject.misconceptions), size));

  it("can be told from every other with as many misconceptions", () => {
    const answers = students.map((held) =>
      [held.length, ...problems.map((one) => subject.solve(one, held))].join(";"),
    );
    expect(new Set(answers).size).toBe(7 + 21 + 35);
  });

  it("has a misconception that some problem exposes", () => {
    const stuck = students.filter((held) =>
      subsets(held, held.length - 1).every((rest) =>
        problems.every((one) => getsRight(subject, one, held) || !getsRight(subject, one, rest)),
      ),
    );
    expect(stuck).toEqual([]);
  });
});
