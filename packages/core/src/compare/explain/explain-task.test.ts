import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { explainTask, explainTrials } from "./explain-task";

/** Calls are written as `name:argument=result`. A result of "!" is an error. */
function trial(success: boolean | undefined, calls: string) {
  const events = calls
    .split(" ")
    .filter(Boolean)
    .map((call) => {
      const [, name, id, result] = /^(\w+)(?::(\w+))?(?:=(.+))?$/.exec(call);
      const outcome = result === "!" ? { error: "refused" } : { result };
      return { kind: "tool", name, args: id && { id }, ...outcome };
    });
  return { task: "t", success, events };
}
const summaries = (runs, options?) => explainTask(runs, options).findings.map((f) => f.summary);

describe("where trials diverge", () => {
  it("names the call and the argument", () => {
    const [first] = explainTask([trial(true, "find book:a"), trial(false, "find book:b")]).findings;
    expect(first).toEqual({
      kind: "other_arguments",
      summary: "Failing trial 1 calls book with other arguments than any passing trial.",
      tools: ["book"],
      evidence: [{ trial: 1, calls: [1], detail: 'id is "b" instead of "a"' }],
    });
  });

  it.each([
    ["find book", "book", "Failing trial 1 skips a call to find that every passing trial makes."],
    ["book", "book book", "Failing trial 1 makes a call to book that no passing trial makes."],
    ["book:a=!", "book:a=! book:b", "makes a call to book that"],
    ["book:a=ok", "book:a=!", "gets an error from a call to book that works in a passing trial"],
    ["find book", "book find", "in another order"],
    ["find book", "find book", "the same calls as a passing trial"],
  ])("contrasts %s with %s", (passing, failing, summary) => {
    const found = summaries([trial(true, passing), trial(false, failing)]);
    expect(found).toEqual([expect.stringContaining(summary)]);
  });

  it("overlooks what varies among the passing trials", () => {
    const runs = [trial(true, "a pay:1"), trial(true, "b pay:1"), trial(false, "b pay:2")];
    expect(explainTask(runs).findings.map(({ tools }) => tools)).toEqual([["pay"]]);
  });

  it.each([
    ["get:1 get:2", "get:1", ['{"id":"1"}']],
    ["get:1", "get:2", [""]],
  ])("quotes as skipped only a call that both %s and %s make", (first, second, details) => {
    const [skip] = explainTask([
      trial(true, first),
      trial(true, second),
      trial(false, ""),
    ]).findings;
    expect(skip.evidence.map(({ detail }) => detail)).toEqual(details);
  });

  it("ranks a reworded thought last, and a tool that the task expects first", () => {
    const thinking = (success: boolean, id: string) => {
      const run = trial(success, `pay:${id} log:${id}`);
      const args = { thought: `I should ${id} `.repeat(10) };
      const events = [...run.events, { kind: "tool", name: "think", args }];
      return { ...run, events, expected_tools: ["pay"] };
    };
    const { findings } = explainTask([thinking(true, "a"), thinking(false, "b")]);
    expect(findings.flatMap(({ tools }) => tools)).toEqual(["pay", "log", "think"]);
  });

  it("compares with the first trial when nothing passed", () => {
    const runs = [trial(false, "a"), trial(undefined, "a b"), trial(false, "a")];
    expect(summaries(runs)).toEqual(["Trial 1 makes a call to b that trial 0 doesn't."]);
  });

  it("compares with the expected calls when nothing passed, by name where they have no arguments", () => {
    const expected_tools = ["find", { name: "pay", args: { id: "1" } }, "mail"];
    const runs = ["find:x look pay:2 mail", "find:y pay:3"].map((calls) => ({
      ...trial(false, calls),
      expected_tools,
    }));
    expect(summaries(runs)).toEqual([
      "Every trial calls pay with other arguments than the task expects.",
      "Trial 1 skips a call to mail that the task expects.",
    ]);
  });

  it("takes only and ignoreFailed, and guards against a typo", () => {
    const runs = [trial(true, "find pay:1"), trial(false, "pay:2=! pay:1")];
    expect(summaries(runs, { only: "p*", ignoreFailed: true })).toEqual([
      expect.stringContaining("the same calls"),
    ]);
    expect(() => explainTask(runs, { only: "pya" })).toThrow(/Its tools are find, pay/);
  });

  it("says when the inputs already differ", () => {
    const runs = ["Hi", "Hello"].map((input) => ({ ...trial(true, "a"), input }));
    expect(explainTask(runs).warnings).toMatchObject([{ code: "inputs_differ" }]);
  });

  it("refuses the runs of several tasks", () => {
    const runs = [trial(true, "a"), { ...trial(true, "a"), task: "u" }];
    expect(() => explainTask(runs)).toThrow(/"t" and "u"/);
  });
});

describe("loops", () => {
  const loops = (calls: string) =>
    explainTask([trial(false, calls)]).findings.map(({ evidence }) => evidence[0].calls.join(""));

  it.each([
    ["x a a a y", ["123"]],
    ["a a b b", []],
    ["x a b c a b c a b c", ["123456789"]],
    ["pay:1=! think:1=ok pay:2=! think:2=ok pay:3=! think:3=ok", ["012345"]],
    ["edit:1=ok test=red edit:2=ok test=red edit:3=ok test=red", ["012345"]],
    ["write:1=ok write:2=ok write:3=ok", []],
    ["get:1=x get:2=y get:3=z", []],
    ["a a a b b b", ["012", "345"]],
    ["a a a b a a a b a a a b", ["01234567891011"]],
  ])("in %s are %j", (calls, expected) => {
    expect(loops(calls)).toEqual(expected);
  });

  it("are told with their results", () => {
    const [loop] = explainTask([trial(false, "pay=! think pay=! think pay=! think")]).findings;
    expect(loop.summary).toBe("Trial 0 loops: a failing pay alternates with think, 3 times.");
    expect(loop.evidence[0].detail).toBe('pay always fails with "refused"');
  });

  it("that trials share are one finding, after the best other lead", () => {
    const runs = [
      trial(true, "read pay"),
      trial(false, "pay=! pay=! pay=!"),
      trial(false, "pay=! ".repeat(4)),
    ];
    expect(summaries(runs).slice(0, 2)).toEqual([
      "Every failing trial skips a call to read that every passing trial makes.",
      "Trials 1 and 2 loop: a failing pay is called up to 4 times in a row.",
    ]);
  });

  it("are found beyond the calls that are aligned", () => {
    const { findings, warnings } = explainTask([trial(false, "a b ".repeat(5000))]);
    expect(findings[0].summary).toContain("5,000 times");
    expect(warnings).toMatchObject([{ code: "alignment_cut" }]);
  });
});

describe("the alignment", () => {
  it("pairs the calls that have the same arguments", () => {
    const { alignment } = explainTask([trial(true, "get:1 get:2 pay"), trial(true, "get:2 pay")]);
    expect(alignment.map(({ calls }) => calls)).toEqual([
      [0, null],
      [1, 0],
      [2, 1],
    ]);
  });

  it("holds every call once, in order and under its own tool", () => {
    const calls = fc.array(fc.constantFrom("a", "b:1", "b:2", "c=!"), { maxLength: 8 });
    fc.assert(
      fc.property(fc.array(calls, { minLength: 1, maxLength: 4 }), (lists) => {
        const { alignment, trials } = explainTask(lists.map((list) => trial(true, list.join(" "))));
        for (const [index, { calls }] of trials.entries()) {
          const steps = alignment.filter((step) => step.calls[index] !== null);
          expect(steps.map((step) => [step.calls[index], step.tool])).toEqual(
            calls.map(({ name }, at) => [at, name]),
          );
        }
      }),
    );
  });
});

it("a run is not said to skip a call that only another task expects", () => {
  const failed = (taskId, name) => ({
    taskId,
    success: false,
    expectedTools: [{ name }],
    events: [{ kind: "tool", name }],
  });
  const { findings } = explainTrials([failed("a", "refund"), failed("b", "track")], ["0", "1"]);
  expect(findings.map(({ summary }) => summary).join()).not.toContain("expects");
});
