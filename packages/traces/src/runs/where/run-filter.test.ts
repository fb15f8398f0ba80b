import { AgentRun } from "@eea/core";
import { expect, test } from "vitest";
import { RunFilter } from "./run-filter";

const RUN = AgentRun.from({
  task_id: "007",
  success: false,
  cost: 0.5,
  latency_ms: 900,
  metadata: {
    env: "prod",
    tags: ["a", "b"],
    at: "2026-03-08T23:00:00Z",
    version: "1.10.0",
    q: "a=b",
  },
  events: [
    { kind: "llm", name: "llm", model: "gpt-4o", timestamp: "2026-03-08T10:00:00Z" },
    { kind: "tool", name: "get_order" },
    { kind: "tool", name: "refund" },
  ],
});

test.each([
  ["model=gpt-4o", "model=gpt-4"],
  ["model = gpt-*", "model!=gpt-*"],
  ["env=='prod'", "env=Prod"],
  ["task=007", "task=7"],
  ["success=False", "success=true"],
  ["cost=0.50", "cost>0.5"],
  ["latency_ms<1000", "latency_ms<slow"],
  ["day>=2026-03-08", "day>2026-03-08"],
  ["at<=2026-03-08", "at<2026-03-08"],
  ["metadata.version>1.9.0", "version<1.9.0"],
  ["tool=refund", "tool=llm"],
  ["tool!=cancel", "tool!=refund"],
  ["tags=b", "tags!=a"],
  ["q=a=b", "q=a"],
  ["reward=", "reward!="],
  ["reward!=1", "reward<1"],
])("%s selects the run, and %s does not", (selects, rejects) => {
  expect(new RunFilter([selects]).matches(RUN)).toBe(true);
  expect(new RunFilter([selects, rejects]).matches(RUN)).toBe(false);
});

test.each(["model", "=m2", "cost>", "cost=>1", "cost<>1", "day>=3/8/2026", "day<2026-3-8"])(
  "%s is refused",
  (text) => expect(() => new RunFilter([text])).toThrow(`The condition "${text}" is wrong`),
);

test("a model or an agent is any that took part", () => {
  const llm = (model, agent) => ({ kind: "llm", name: "llm", model, agent });
  const run = AgentRun.from({ agent: "lead", events: [llm("m1"), llm("m1"), llm("m2", "helper")] });
  const matches = (condition) => new RunFilter([condition]).matches(run);
  expect(["model=m2", "agent=helper", "agent=lead"].map(matches)).toEqual([true, true, true]);
  expect(["model!=m2", "agent!=helper", "model=m3"].map(matches)).toEqual([false, false, false]);
});
