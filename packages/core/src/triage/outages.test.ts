import { describe, expect, it } from "vitest";
import { Random } from "../numeric/random";
import { findSurges } from "./find-surges";
import { triage } from "./triage";

const HOUR = 3_600_000;
const START = Date.UTC(2026, 2, 1);
const NAMES = ["Ann", "Bo", "Chidi", "Émile", "Farah", "Gus", "Hana", "Ivo", "Jun", "Kai", "Lars"];
const SURNAMES = ["Berg", "O'Neil", "van Dijk", "Ng", "Smith-Jones", "Okafor", "Ruiz", "Tanaka"];

/** 2,000 runs over two weeks. Half of them pay, which fails in 1% of them but for the outage. */
function twoWeeks(random: Random, outage: { from: number; to?: number; rate: number }) {
  const runs = Array.from({ length: 2000 }, () => {
    const time = START + random.float() * 14 * 24 * HOUR;
    const call = (name, error) => ({ kind: "tool", name, error, timestamp: Math.round(time) });
    const isDown = time >= outage.from && time < (outage.to ?? Number.POSITIVE_INFINITY);
    const refusal = `Payment for ${random.pick(NAMES)} ${random.pick(SURNAMES)} was refused`;
    // A search that times out is tried again, and fails again, so its failures come in bursts.
    const search = call("search", random.chance(0.08) ? "timed out" : undefined);
    const events = Array(search.error ? 4 : 1).fill(search);
    if (random.chance(0.5))
      events.push(call("pay", random.chance(isDown ? outage.rate : 0.01) ? refusal : undefined));
    return { events };
  });
  return triage(runs);
}

describe.each([1, 0.7])("an outage in which %d of the calls fail", (rate) => {
  it("is dated within six hours for 20 seeds, and a steady tool is flagged at most once", async () => {
    let falseAlarms = 0;
    for (let seed = 1; seed <= 20; seed++) {
      const random = new Random(seed);
      const from = START + (3 + 8 * random.float()) * 24 * HOUR;
      const { failingTools, errorGroups } = await twoWeeks(random, { from, rate });
      const [pay, search] = failingTools;
      expect([pay.tool, search.tool]).toEqual(["pay", "search"]);
      expect(Math.abs(Date.parse(pay.beganAt) - from)).toBeLessThan(6 * HOUR);
      expect(errorGroups.filter(({ tool }) => tool === "pay")).toMatchObject([
        { message: "Payment for … was refused", calls: pay.failed, beganAt: pay.beganAt },
      ]);
      falseAlarms += Number(search.beganAt !== null);
    }
    expect(falseAlarms).toBeLessThanOrEqual(1);
  });
});

it("gives the end of an outage that is over", async () => {
  const [from, to] = [START + 100 * HOUR, START + 112 * HOUR];
  const { outages } = await twoWeeks(new Random(1), { from, to, rate: 1 });
  expect(outages).toHaveLength(1);
  expect(Math.abs(Date.parse(outages[0].beganAt) - from)).toBeLessThan(2 * HOUR);
  expect(Math.abs(Date.parse(outages[0].endedAt) - to)).toBeLessThan(2 * HOUR);
});

it.each([
  ["have no time", undefined],
  ["share one time", "2026-03-01"],
])("sees no outage in runs that %s and are sorted by outcome", async (_, timestamp) => {
  const runs = Array.from({ length: 100 }, (_, n) => ({
    events: [{ kind: "tool", name: "pay", timestamp, error: n < 50 ? undefined : "no" }],
  }));
  expect((await triage(runs)).failingTools).toEqual([
    { tool: "pay", calls: 100, failed: 50, beganAt: null },
  ]);
});

it("keeps a few errors apart that differ in a capitalized word", async () => {
  const events = ["Timeout", "Forbidden"].map((error) => ({ kind: "tool", name: "pay", error }));
  expect((await triage([{ events }])).errorGroups).toHaveLength(2);
});

it("finds a surge in under 1 in 200 steady series", () => {
  const random = new Random("steady");
  let alarms = 0;
  for (let series = 0; series < 3000; series++) {
    const [trials, rate] = [random.pick([20, 200, 1000]), random.pick([0.01, 0.1, 0.5, 0.9])];
    const failures = [...Array(trials).keys()].filter(() => random.chance(rate));
    alarms += Number(findSurges(failures, trials).length > 0);
  }
  expect(alarms).toBeLessThan(15);
  expect(findSurges([3, 95, 96, 97, 98, 99], 100)).toEqual([{ first: 95, last: 99, failed: 5 }]);
});

/** The outages of one run an hour, as the hours of their start and end. */
async function hourly(count: number, failuresAt: (hour: number) => boolean[]) {
  const runs = Array.from({ length: count }, (_, hour) => ({
    events: failuresAt(hour).map((fails) => ({
      kind: "tool",
      name: "pay",
      timestamp: START + hour * HOUR,
      error: fails ? "no" : undefined,
    })),
  }));
  const toHour = (time) => time && (Date.parse(time) - START) / HOUR;
  const { outages } = await triage(runs);
  return outages.map(({ beganAt, endedAt }) => [toHour(beganAt), toHour(endedAt)]);
}

describe("several outages of one tool", () => {
  it("lead with the one that goes on, though an earlier one was larger", async () => {
    expect(await hourly(400, (hour) => [(hour >= 50 && hour < 90) || hour >= 380])).toEqual([
      [380, null],
      [50, 89],
    ]);
  });

  it("leave out the healthy time between them", async () => {
    const isDown = (hour) => (hour >= 100 && hour < 140) || (hour >= 180 && hour < 220);
    expect(await hourly(400, (hour) => [isDown(hour)])).toEqual([
      [100, 139],
      [180, 219],
    ]);
  });

  it("include a mild one beside a severe one", async () => {
    const fails = (hour) => (hour >= 100 && hour < 400) || (hour >= 800 && hour % 5 === 0);
    expect(await hourly(1000, (hour) => [fails(hour)])).toEqual([
      [800, null],
      [100, 399],
    ]);
  });

  it("are found when they come every night", async () => {
    expect(await hourly(480, (hour) => [hour % 24 < 6])).toEqual(
      Array.from({ length: 20 }, (_, day) => [24 * day, 24 * day + 5]),
    );
  });
});

describe("runs with many calls", () => {
  const calls = (count, fails) => Array.from({ length: count }, (_, n) => fails(n, count));

  it.each([
    ["grow longer", (hour) => (hour < 150 ? 1 : 15)],
    ["grow shorter", (hour) => (hour < 150 ? 15 : 1)],
    ["vary widely in length", (_, random) => random.pick([1, 1, 1, 2, 3, 60])],
  ])("show no outage of a steady tool when they %s", async (name, length) => {
    const random = new Random(name);
    let alarms = 0;
    for (let seed = 0; seed < 10; seed++) {
      const anyCall = () => random.chance(0.05);
      const lastCall = (n, count) => n === count - 1 && random.chance(0.3);
      for (const fails of [anyCall, lastCall])
        alarms += (await hourly(300, (hour) => calls(length(hour, random), fails))).length;
    }
    expect(alarms).toBe(0);
  });

  it("show an outage though nearly all of them had a failed call before", async () => {
    const random = new Random(1);
    const found = await hourly(200, (hour) => calls(40, () => hour >= 100 || random.chance(0.1)));
    expect(found).toEqual([[expect.closeTo(100, -1), null]]);
  });

  it.each([
    [0.9, 0.9, []],
    [0.01, 1, [[200, null]]],
  ])("of mixed lengths, whose last call fails in %d and then %d", async (before, after, found) => {
    const random = new Random("mixed");
    for (let seed = 0; seed < 10; seed++) {
      const outages = await hourly(300, (hour) =>
        calls(
          random.pick([1, 1, 1, 2, 3, 30]),
          (n, count) => n === count - 1 && random.chance(hour < 200 ? before : after),
        ),
      );
      expect(outages).toEqual(found.map(([from, to]) => [expect.closeTo(from, -1), to]));
    }
  });

  it("date an outage by its start, and not by when they grew longer", async () => {
    const random = new Random(1);
    const found = await hourly(400, (hour) =>
      calls(hour < 150 ? 1 : 15, () => hour >= 350 || random.chance(0.05)),
    );
    expect(found).toEqual([[expect.closeTo(350, -1), null]]);
  });
});

describe("with several agents", () => {
  /** A run an hour, whose payment fails from the 100th to the 199th. */
  const findOutages = async (count, nameAgent) => {
    const runs = Array.from({ length: count }, (_, n) => {
      const error = n >= 100 && n < 200 ? "refused" : undefined;
      const events = [{ kind: "tool", name: "pay", error, timestamp: START + n * HOUR }];
      return { agent: nameAgent(n), events };
    });
    const { outages, errorGroups } = await triage(runs);
    expect(errorGroups[0].beganPartway).toBe(outages.length > 0);
    return outages;
  };
  const inTurn = (n) => `agent ${Math.floor(n / 100)}`;

  it("takes a weak agent's turn for no outage", async () => {
    expect(await findOutages(300, inTurn)).toEqual([]);
  });

  it("names the latest agent if the failures came with it", async () => {
    expect(await findOutages(200, inTurn)).toMatchObject([{ endedAt: null, newAgent: "agent 1" }]);
  });

  it.each([
    ["run at once", (n) => `agent ${n % 3}`],
    ["take over during it", (n) => `agent ${Math.floor(n / 150)}`],
    ["are named anew for each run", (n) => `agent ${n}`],
  ])("finds an outage of agents that %s", async (_, nameAgent) => {
    expect(await findOutages(300, nameAgent)).toMatchObject([{ runsFailed: 100, newAgent: null }]);
  });
});
