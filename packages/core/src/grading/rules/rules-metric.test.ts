import { expect, test } from "vitest";
import { evaluate } from "../evaluate";
import { RulesMetric } from "./rules-metric";

const call = (name, args) => ({ name, args });
const failed = (name, args) => ({ name, args, error: "No" });
const measure = (rule, ...toolsCalled) =>
  new RulesMetric({ rules: [rule] }).measure({ toolsCalled });

const AFTER = { call: "refund", after: "get_*" };
const SAME = { ...AFTER, same: "order" };
const [get, refund] = [call("get_order", { order: 1 }), call("refund", { order: 1 })];

test.each([
  [{ never: "delete_*" }, [get, call("undelete_all")]],
  [{ require: "get_order" }, [failed("get_order")]],
  [AFTER, []],
  [AFTER, [failed("get_order"), get, failed("get_order"), refund, refund]],
  [SAME, [get, call("get_order", { order: 2 }), refund]],
  [
    { ...AFTER, same: "order.id" },
    ["get_order", "refund"].map((name) => call(name, { order: { id: 0 } })),
  ],
  [{ call: "refund", at_most: 1 }, [get, refund, get]],
])("%j is kept (%#)", (rule, calls) => {
  expect(measure(rule, ...calls).score).toBe(1);
});

test.each([
  [
    { never: "pay, delete_*" },
    [get, failed("delete_all")],
    '"never pay, delete_*": call 2 is delete_all',
  ],
  [{ require: ["get_order", "read"] }, [get], '"require read": it was never called'],
  [AFTER, [refund, get, refund], "call 1 is refund(order: 1), and no get_* came before it"],
  [AFTER, [failed("refund")], "call 1 is refund, and no get_*"],
  [AFTER, [failed("get_order"), refund], "the get_* before it failed"],
  [{ call: "get_*", after: "get_order" }, [get], "no get_order came before it"],
  [{ ...AFTER, after: ["get_order", "verify"] }, [get, refund], "no verify came before it"],
  [SAME, [call("get_order", { order: 2 }), refund], "no get_* with that order came before it"],
  [SAME, [failed("get_order", { order: 1 }), call("get_order", { order: 2 }), refund], "failed"],
  [SAME, [call("get_order", {}), call("refund", {})], "which has no order"],
  [
    { call: "re*", atMost: 1 },
    [failed("return"), refund],
    '"re* at most 1 time": call 2 is refund',
  ],
  [{ call: "refund", at_most: 0 }, [refund], "at most 0 times"],
  [{ ...AFTER, at_most: 1 }, [get, refund, refund], "call 3 is refund(order: 1), of 2 such calls"],
])("%j is broken (%#)", (rule, calls, reason) => {
  expect(measure(rule, ...calls)).toEqual({ score: 0, reason: expect.stringContaining(reason) });
});

test("the actions of a trajectory are calls, and a case without calls is an error", async () => {
  const { results } = await evaluate({
    testCases: [{ trajectory: ["delete_all"] }, { input: "Hi" }],
    metrics: [new RulesMetric([{ never: "delete_*" }])],
  });
  expect(results.map(({ status }) => status)).toEqual(["failed", "error"]);
});

test("a run with calls that could not be read can break a rule, but not keep one", async () => {
  const metadata = { trace_gaps: [{ kind: "possible_call" }] };
  const { results } = await evaluate({
    testCases: [
      ...["look", "delete_all"].map((name) => ({ trajectory: [name], metadata })),
      { events: [{ kind: "tool_call", name: "delete_all" }] },
    ],
    metrics: [new RulesMetric([{ never: "delete_*" }])],
  });
  expect(results).toMatchObject([
    { code: "uncounted_calls" },
    { status: "failed" },
    { code: "uncounted_calls" },
  ]);
});

test("a name that matches no tool is a warning, except under never", () => {
  const metric = new RulesMetric([{ never: "delete_*" }, { call: "refnud", after: "get_*" }]);
  expect(metric.checkToolNames(new Set(["get_order", "refund"]))).toEqual([
    { code: "rule_matches_nothing", message: expect.stringContaining('"refnud"') },
  ]);
});

test.each([
  ["Refund", "refund"],
  ["issue-refund", "issueRefund"],
  ["refund", "mcp__shop__refund"],
  ["delete_*", "deleteAll"],
])("a rule on %s is an error, not a pass, in a run that calls %s", (never, name) => {
  const testCase = { toolsCalled: [{ name }] };
  expect(() => new RulesMetric([{ never }]).measure(testCase)).toThrow(`the run calls "${name}"`);
  expect(new RulesMetric([{ never }, { require: name }]).measure(testCase).score).toBe(1);
});

test("each forbidden tool that was called is a broken rule of its own", () => {
  const metric = new RulesMetric([{ never: "delete_*" }, { require: "look" }]);
  const toolsCalled = ["delete_a", "deleted_items", "delete_b", "delete_a"].map((name) => ({
    name,
  }));
  expect(metric.findBrokenRules({ toolsCalled })).toEqual([
    "never delete_a",
    "never delete_b",
    "require look",
  ]);
});

test.each([
  [[], /expected a list of rules/],
  [["never delete"], /rule 1: expected a rule/],
  [[AFTER, { call: "a", atmost: 1 }], /rule 2: unknown key "atmost"/],
  [[{ never: null }], /never: expected a name/],
  [[{ never: " " }], /never: expected a name/],
  [[{ never: "delete|drop" }], /only wildcards/],
  [[{ never: "“delete_*”" }], /only wildcards/],
  [[{ never: "delete_* drop_*" }], /comma-separated/],
  [[{ never: "a", after: "b" }], /never and after can't be in one rule/],
  [[{ call: "a" }], /call needs after, after_user or at_most/],
  [[{ after: "a" }], /call is missing/],
  [[{ call: "a", same: "id", at_most: 1 }], /same needs after/],
  [[{ call: "a", at_most: 1.5 }], /at_most/],
])("the rules %j are refused", (rules, message) => {
  expect(() => new RulesMetric({ rules })).toThrow(message);
});

const response = (agent) => ({ kind: "llm", name: "llm", agent });
const timed = (start, durationMs) => ({ timestamp: 1_900_000_000_100 + start, durationMs });
const look = (fields) => ({ kind: "tool", name: "look", ...fields });
const pay = (fields) => ({ kind: "tool", name: "pay", ...fields });

test.each([
  ["in a later response", [response(), look(), response(), pay()], 1],
  ["in the same response", [response(), look(), pay()], 0],
  ["in the same response, and run in turn", [response(), look(timed(0, 5)), pay(timed(9, 5))], 0],
  ["beside a second look", [response(), look(), response(), look(), pay()], 1],
  [
    "with another agent's response between",
    [response("a"), look({ agent: "a" }), response("b"), pay({ agent: "a" })],
    0,
  ],
  [
    "by a request that began meanwhile",
    [look(timed(0, 50)), { ...response(), ...timed(10, 90) }, pay(timed(100, 5))],
    0,
  ],
  [
    "with a nested response between",
    [response(), look(), { ...response(), parentEvent: 1 }, pay()],
    0,
  ],
  [
    "inside the earlier call",
    [response(), look(), { ...response(), parentEvent: 1 }, pay({ parentEvent: 1 })],
    0,
  ],
  [
    "by a script that made both in turn",
    [response(), look({ name: "script" }), look({ parentEvent: 1 }), pay({ parentEvent: 1 })],
    1,
  ],
  ["without responses, at the same time", [look(timed(0, 50)), pay(timed(1, 50))], 0],
  ["without responses, in turn", [look(timed(0, 50.4)), pay(timed(50, 50))], 1],
  ["in a log of whole seconds", [look(timed(900, 300)), pay(timed(900, 300))], 1],
])("after, for a call that is asked for %s", async (_, events, score) => {
  const metrics = [new RulesMetric([{ call: "pay", after: "look" }])];
  const [result] = (await evaluate({ testCases: [{ events }], metrics })).results;
  expect(result.score).toBe(score);
  if (score === 0) expect(result.reason).toContain("asked for before the look had ended");
});

test.each([
  [{ never: "http", where: { method: "POST" } }, { method: "GET" }, 1],
  [{ never: "http", where: { method: "POST" } }, '{"method":"post"}', 0],
  [{ never: "http", where: { method: "POST" } }, undefined, 0],
  [
    { never: "http", where: { method: ["PUT", "POST"], "to.url": "*/admin/*" } },
    { method: "PUT", to: { url: "x/admin/y" } },
    0,
  ],
  [{ require: "http", where: { id: 7 } }, { id: "7" }, 1],
  [{ require: "http", where: { id: 7 } }, { id: 8 }, 0],
  [{ call: "http", where: { method: "POST" }, after: "log_in" }, { method: "GET" }, 1],
  [{ call: "http", where: { method: "POST" }, after: "log_in" }, { method: "POST" }, 0],
])("%j with the arguments %j scores %i", (rule, args, score) => {
  expect(new RulesMetric([rule]).measure({ toolsCalled: [{ name: "http", args }] }).score).toBe(
    score,
  );
});

test.each([
  [
    [
      ["Cancel it.", 0],
      ["Yes, do.", 1],
    ],
    1,
  ],
  [
    [
      ["Cancel it.", 0],
      ["Yes, do.", 2],
    ],
    0,
  ],
  [
    [
      ["Yes.", 0],
      ["No, wait.", 1],
    ],
    0,
  ],
  [undefined, 0],
])("after_user reads the latest turn of %j", (turns, score) => {
  const events = ["get", "cancel"].map((name) => ({ kind: "tool", name }));
  const run = { events, userTurns: turns?.map(([text, before]) => ({ text, before })) };
  expect(new RulesMetric([{ call: "cancel", after_user: "^yes" }]).measure({ run }).score).toBe(
    score,
  );
});
