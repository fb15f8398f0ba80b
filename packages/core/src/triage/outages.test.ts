import { describe, expect, it } from "vitest";
import { Random } from "../numeric/random";
import { findSurge } from "./find-surge";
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
    alarms += Number(findSurge(failures, trials) !== undefined);
  }
  expect(alarms).toBeLessThan(15);
  expect(findSurge([3, 95, 96, 97, 98, 99], 100)).toEqual({ first: 95, last: 99, failed: 5 });
});
