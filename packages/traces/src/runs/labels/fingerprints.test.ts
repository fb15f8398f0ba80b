import { expect, test } from "vitest";
import { Fingerprinter, fingerprints } from "./fingerprints";

function fingerprintsOf(...runs) {
  const fingerprinter = new Fingerprinter();
  for (const run of runs) fingerprinter.add(run);
  return runs.map((run) => fingerprints.get(run));
}
const run = (fields = {}) => ({ input: "hi", events: [{ kind: "tool", name: "a" }], ...fields });

test("a fingerprint stays what users' files hold, whatever the path or the grade", () => {
  // From sha1sum of [null,null,[null,null,"hi",null,null],[["a",null,null,null,null,null]]].
  for (const fields of [{}, { runId: "./logs/a.jsonl#3" }, { success: true, cost: 2 }])
    expect(fingerprintsOf(run(fields))).toEqual(["rb63738ddcc3e172d"]);
});

test("no two runs of an input share one", () => {
  const runs = [run(), run(), run({ runId: "a" }), run({ taskId: "a" }), run({ output: "no" })];
  expect(new Set(fingerprintsOf(...runs)).size).toBe(5);
});

test("a run that has gained events at its end keeps its name, and no other run takes it", () => {
  const session = (seconds, fields = {}) =>
    run({
      events: seconds.map((timestamp) => ({ kind: "tool", name: "a", timestamp })),
      ...fields,
    });
  const [labelled] = fingerprintsOf(session([1, 2], { output: "so far" }));
  const isLabelled = (later) => {
    new Fingerprinter([{ runId: "a", fingerprint: labelled }]).add(later);
    return fingerprints.get(later) === labelled;
  };
  expect(isLabelled(session([1, 2, 3], { output: "done" }))).toBe(true);
  const others = [
    session([1, 2], { output: "another answer" }),
    session([1, 4, 5]),
    session([0, 2, 3]),
    session([1, 2, 3], { input: "bye" }),
    session([1, 2, 3], { runId: "b" }),
  ];
  expect(others.filter(isLabelled)).toEqual([]);
});
