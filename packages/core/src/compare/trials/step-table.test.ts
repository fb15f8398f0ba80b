import { expect, test } from "vitest";
import { StepTable } from "./step-table";

test("steps come back as they were, also past what a text of them can hold", () => {
  const table = new StepTable();
  const calls = (count, name) =>
    Array.from({ length: count }, (_, at) => ({ kind: "tool", name: name(at), args: at }));
  const runs = [
    [],
    calls(20_000, () => "a"),
    // These pass the numbers of the surrogates, and then those of all characters.
    ...Array.from({ length: 7 }, (_, run) => calls(10_000, (at) => `${run} ${at}`)),
  ];
  const names = (steps) => steps.map(({ name }) => name).join();
  const packed = runs.map((events) => table.pack(events));
  expect(packed.map((steps) => names(table.unpack(steps)))).toEqual(runs.map(names));
});
