import { describe, expect, it } from "vitest";
import { listCalls } from "../../compare/calls";
import { AgentRun } from "../../run/agent-run";
import { DETECTORS } from ".";

const call = (name: string, args = {}, outcome: object = { result: "ok" }) => ({
  kind: "tool",
  name,
  args,
  ...outcome,
});
const failing = (name: string, args = {}) => call(name, args, { error: "refused" });
const say = (reply?: string) => ({ kind: "llm", name: "llm", reply });
const run = (events: object[], fields = {}) => ({
  input: "Refund order AB123",
  events,
  cost: 1,
  ...fields,
});
const healthy = run([say(), call("get", { order_id: "AB123" }), say("Done")], { output: "Done" });

/** For each detector: a run that shows its finding, and the event and detail that it must name. */
const SAMPLES = {
  crashed: [run([say()], { metadata: { error: "out of\nturns" } }), null, "out of turns"],
  no_answer: [run([say("Hm"), say(), call("get")], { output: "Hm" }), 2, "last event = get"],
  last_call_failed: [run([failing("pay"), say("Sorry")]), 0, "pay: refused"],
  loop: [run([say(), ...[1, 2, 3].flatMap(() => [call("a"), call("b")])]), 1, "a → b × 3"],
  repeated_failure: [run([failing("pay"), call("get"), failing("pay")]), 2, "pay: refused"],
  errors_in_a_row: [run([failing("a"), say(), failing("b"), failing("c")]), 3, "c: refused"],
  unseen_id: [run([call("get", { user: { cardIds: ["ZZ999"] } })]), 0, "get: cardIds = ZZ999"],
  outlier: [run([], { cost: 100 }), null, "cost = 100 (100 × median)"],
};

function detect(kind: string, records: object[]) {
  const detector = DETECTORS.find((it) => it.kind === kind).create();
  for (const record of records) {
    const run = AgentRun.from(record);
    detector.add(run, listCalls(run));
  }
  return detector.detections();
}
const amongHealthy = (kind: string, record: object) =>
  detect(kind, [record, ...Array(30).fill(healthy)]);

describe.each(DETECTORS.map(({ kind }) => kind))("the detector %s", (kind) => {
  const [sample, event, detail] = SAMPLES[kind];

  it("finds its sample, and clears the healthy runs around it", () => {
    expect(amongHealthy(kind, sample)).toEqual([{ event, detail }, ...Array(30).fill("clear")]);
  });

  it("judges alike in any order, and whatever the labels say", () => {
    const others = Array(30).fill({ ...healthy, success: false, reward: 0 });
    const detections = detect(kind, [...others, { ...sample, success: true, reward: 1 }]);
    expect(detections.toReversed()).toEqual(amongHealthy(kind, sample));
  });

  it("measures nothing in runs that are only a list of names", () => {
    const bare = Array(30).fill({ trajectory: ["a", "a", "a"] });
    // Any record can say that it crashed, so there silence is an answer.
    expect(new Set(detect(kind, bare))).toEqual(
      new Set([kind === "crashed" ? "clear" : "not_measured"]),
    );
  });
});

const told = { user_turns: [{ text: "It is #zz999", before: 1 }] };
const unknownErrors = { metadata: { trace_gaps: [{ kind: "tool_errors_unknown" }] } };
const send = call("put", { id: "ZZ999" });

it.each([
  ["no_answer", "clear", run([call("transfer_to_human")])],
  ["no_answer", "clear", run([call("mcp__desk__finish")])],
  ["no_answer", "clear", run([call("get")], { output: { total: 3 } })],
  ["no_answer", "found", run([call("transfer_funds")])],
  ["no_answer", "found", run([call("get_answer")])],
  ["no_answer", "found", run([failing("submit")])],
  ["no_answer", "found", run([call("get"), say(" ")], { output: "" })],
  ["no_answer", "not_measured", { events: [call("get")] }],
  ["crashed", "found", run([], { outcome: "timeout" })],
  ["crashed", "found", run([{ ...say(), error: "429" }])],
  ["crashed", "clear", run([{ ...say(), error: "429" }, say("Done")])],
  ["last_call_failed", "not_measured", run([call("get")], unknownErrors)],
  ["errors_in_a_row", "clear", run([failing("a"), failing("b"), call("c"), failing("d")])],
  ["repeated_failure", "clear", run([failing("pay", { n: 1 }), failing("pay", { n: 2 })])],
  ["unseen_id", "clear", run([say("Which?"), send], told)],
  ["unseen_id", "found", run([send, say("Which?")], told)],
  ["unseen_id", "clear", run([call("find", {}, { result: [{ id: "ZZ999" }] }), send])],
  ["unseen_id", "clear", run([send], { metadata: { system_prompt: "The user is ZZ999" } })],
  ["unseen_id", "clear", run([call("put", { id: "12345", paid: "ZZ999", sha: "a1" })])],
  ["unseen_id", "not_measured", run([say("Which?"), say(), send])],
  ["outlier", "clear", run([], { cost: 9 })],
])("%s is %s in case %#", (kind, expected, record) => {
  const [detection] = amongHealthy(kind, record);
  expect(typeof detection === "string" ? detection : "found").toBe(expected);
});

it("holds no run to an id that most runs make up", () => {
  const runs = Array.from({ length: 6 }, (_, n) => run([call("put", { request_id: `req-0${n}` })]));
  expect(new Set(detect("unseen_id", runs))).toEqual(new Set(["not_measured"]));
});

it("flags no tail of a wide distribution", () => {
  const runs = Array.from({ length: 100 }, (_, n) => run([], { cost: 1.1 ** n }));
  expect(new Set(detect("outlier", runs))).toEqual(new Set(["clear"]));
});

it("flags a slow run only from a second on", () => {
  const runs = [1000, 999, ...Array(30).fill(2)].map((latency_ms) => ({ events: [], latency_ms }));
  expect(detect("outlier", runs).slice(0, 2)).toEqual([
    { event: null, detail: "latency_ms = 1000 (500 × median)" },
    "clear",
  ]);
});
