import { OUTAGE_DAY, productionRuns } from "@eea/tooling/production-runs";
import { describe, expect, it } from "vitest";
import { Random } from "../numeric/random";
import { percentiles } from "./percentiles";
import { triage } from "./triage";

describe.each([1, 2, 3])("on 2,000 production runs from seed %i", async (seed) => {
  const runs = [...productionRuns(2000, new Random(seed))];
  const report = await triage(
    runs.map(({ record }) => record),
    { top: 2000 },
  );
  const planted = (plant) =>
    runs.filter(({ plants }) => plants.includes(plant)).map(({ record }) => record.run_id);
  const found = (kind) =>
    report.findings
      .find((it) => it.kind === kind)
      .examples.map(({ runId }) => runId)
      .sort();

  it("finds every planted run, and flags under 1% of the healthy ones", () => {
    expect(["loop", "crash", "tokens"].map(planted).map(({ length }) => length)).toEqual([
      29, 20, 15,
    ]);
    expect(found("loop")).toEqual(planted("loop"));
    expect(found("crashed")).toEqual(planted("crash"));
    expect(found("outlier")).toEqual(expect.arrayContaining(planted("tokens")));
    expect(found("last_call_failed")).toEqual(planted("payment"));
    const healthy = runs.filter(({ plants }) => plants.length === 0).length;
    expect(report.flagged - (2000 - healthy)).toBeLessThan(healthy / 100);
  });

  it("names the tool that began to fail, and its first day", () => {
    expect(report.errorGroups).toMatchObject([
      {
        tool: "charge_card",
        message: "gateway refused payment …: certificate expired",
        calls: planted("payment").length,
        firstSeen: expect.stringContaining(OUTAGE_DAY),
        beganPartway: true,
      },
      { tool: "search_help", message: "timed out after … ms", beganPartway: false },
    ]);
  });
});

const call = (name: string, args = {}, error?: string) => ({ kind: "tool", name, args, error });
const trial = (task: string, ...events: object[]) => ({ task, events });

describe("effects", () => {
  const pay = call("pay", { to: "a", sum: 1 });
  const runs = [
    trial("t", pay, call("mail", { text: "Here is your receipt, Ann" })),
    trial(
      "t",
      call("getUser"),
      call("mail", { text: "I have paid them now" }),
      pay,
      call("pay", { sum: 1, to: "a" }),
    ),
    trial("t", call("pay", { to: "a", sum: 2 }), call("mail")),
    trial("t", call("pay", { to: "a", sum: 1 }, "refused"), call("mail")),
    trial("same", pay),
    trial("same", pay),
    trial("alone", pay),
  ];

  it("leave out reads, failures, prose, order and repeats", async () => {
    // The shares are 1/2, 1/4 and 1/4, which is 1.5 bits.
    expect(await triage(runs)).toMatchObject({
      effectEntropy: 0.75,
      effectTasks: { measured: 2, varied: 1 },
      effectEntropyByTask: [
        { taskId: "t", runs: 4, effects: 3, bits: 1.5 },
        { taskId: "same", runs: 2, effects: 1, bits: 0 },
      ],
      changingTools: ["mail", "pay"],
    });
  });

  it("give each run its disagreement", async () => {
    const { queue } = await triage(runs);
    expect(
      Object.fromEntries(queue.map(({ runId, disagreement }) => [runId, disagreement])),
    ).toEqual({
      "#0": 2 / 3,
      "#1": 2 / 3,
      "#2": 1,
      "#3": 1,
      "#4": 0,
      "#5": 0,
      "#6": null,
    });
  });

  it("are of the tools that `only` names, which must exist", async () => {
    expect(await triage(runs, { only: "m*" })).toMatchObject({
      effectEntropy: 0,
      changingTools: ["mail"],
    });
    await expect(triage(runs, { only: "pya" })).rejects.toThrow(/getUser, mail, pay/);
  });
});

it("puts a run with a finding before longer runs that have none", async () => {
  const steps = (count) => Array.from({ length: count }, (_, n) => call("get", { n }));
  const { queue } = await triage([
    { run_id: "longest", events: steps(9) },
    { run_id: "crashed", events: steps(1), metadata: { error: "boom" } },
    { run_id: "long", events: steps(5) },
  ]);
  // By hand: the percentiles of the calls are 5/6, 1/6 and 1/2, and a finding adds 1.
  expect(queue.map(({ runId }) => runId)).toEqual(["crashed", "longest", "long"]);
});

it("does not call a rare error new because it came late", async () => {
  const runs = Array.from({ length: 100 }, (_, n) => ({
    events: [{ ...call("a", {}, n === 60 || n === 90 ? "no" : undefined), timestamp: 1.8e9 + n }],
  }));
  expect((await triage(runs)).errorGroups).toMatchObject([
    {
      calls: 2,
      firstSeen: "2027-01-15T08:01:00.000Z",
      lastSeen: "2027-01-15T08:01:30.000Z",
      beganPartway: false,
    },
  ]);
});

it("warns of calls that it could not count", async () => {
  const { warnings } = await triage([{ events: [{ kind: "tool_call", name: "a" }] }]);
  expect(warnings).toMatchObject([{ code: "uncounted_calls" }]);
});

it("says what it could not measure", async () => {
  const report = await triage([{ trajectory: ["a"] }]);
  expect(report).toMatchObject({ failedCalls: null, effectEntropy: null });
  expect(report.findings.filter(({ runs }) => runs !== null).map(({ kind }) => kind)).toEqual([
    "crashed",
  ]);
});

it.each([
  [[], {}, /no runs/],
  [{}, {}, /a list or a stream/],
  [[trial("t")], { top: 0 }, /top/],
])("refuses %j with %j", async (runs, options, message) => {
  await expect(triage(runs, options)).rejects.toThrow(message);
});

it("ranks ties and unknowns in the middle", () => {
  expect([...percentiles([5, 5, 9, 1, Number.NaN])]).toEqual([0.5, 0.5, 0.875, 0.125, 0.5]);
});
