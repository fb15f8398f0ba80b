import { EventRecorder } from "@eea/recorder";
import fc from "fast-check";
import { expect, test } from "vitest";
import { functionAgent } from "./function-agent";
import { mergeRuns } from "./merge-runs";

async function record(agent) {
  const session = await functionAgent(agent).start({ task: { id: "t" }, trial: 0 });
  await session.send({ input: "Hi" });
  return (await session.close([])).run;
}

const PLACES = ["recorder", "first", "second", "untracked", "wrapped in first"];
const RESULTS = ["answer", "recorder", "first", "first as JSON", "untracked"];

test("however the calls are spread, each counts once and in order", async () => {
  const calls = fc.array(
    fc.tuple(fc.constantFrom(...PLACES), fc.constantFrom("get", "refund"), fc.nat(1)),
  );
  await fc.assert(
    fc.asyncProperty(calls, fc.constantFrom(...RESULTS), async (drawn, result) => {
      // An adapter that is neither tracked nor returned can't be seen. A copy in JSON has only
      // milliseconds to tell two equal calls apart, so there each call gets arguments of its own.
      const made = drawn
        .filter(([place]) => place !== "untracked" || result === "untracked")
        .map(([place, name, order], at) => ({
          place,
          name,
          args: { order: result.endsWith("JSON") ? at : order },
        }));
      const { events } = await record((_, { recorder, track }) => {
        const first = track(new EventRecorder());
        const sources = {
          recorder,
          first,
          second: track(new EventRecorder()),
          untracked: new EventRecorder(),
        };
        track(first);
        for (const { place, name, args } of made) {
          if (place in sources) sources[place].wrap(name, () => "ok")(args);
          else
            first.wrap(
              name,
              recorder.wrap(name, () => "ok"),
            )(args);
        }
        if (result === "first as JSON") return JSON.parse(JSON.stringify(first.toRun()));
        return result === "answer" ? "done" : sources[result].toRun();
      });
      expect(events.map(({ name, args }) => [name, args])).toEqual(
        made.map(({ name, args }) => [name, args]),
      );
    }),
    { numRuns: 300 },
  );
});

test("a handler for each turn keeps every turn, and adds up their tokens and costs", async () => {
  const run = await record((_, { track }) => {
    let handler = new EventRecorder();
    for (const [turn, tool] of [
      ["Refund it.", "refund"],
      ["Thanks.", "close"],
    ]) {
      handler = track(new EventRecorder({ cost: () => 2 }));
      handler.user(turn);
      handler.llm({ usage: { inputTokens: 10, outputTokens: 1 } });
      handler.tool(tool);
    }
    return handler.toRun({ output: "Bye." });
  });
  expect(run).toMatchObject({
    events: [{}, { name: "refund" }, {}, { name: "close" }],
    userTurns: [{ before: 0 }, { text: "Thanks.", before: 2 }],
    usage: { inputTokens: 20, outputTokens: 2 },
    cost: 4,
    output: "Bye.",
  });
});

test("a run that is written by hand restates a wrapped call, and adds its own", async () => {
  const { events } = await record((_, { recorder }) => {
    recorder.wrap("get", () => "ok")({ order: 1 });
    recorder.wrap("delete", () => "ok")({});
    const get = { kind: "tool", name: "get", args: { order: 1 } };
    return { events: [get, get] };
  });
  expect(events.map(({ name }) => name).sort()).toEqual(["delete", "get", "get"]);
});

test("an event still names its parent when another source's events come between", () => {
  const call = (name, timestamp, parentEvent) => ({ kind: "tool", name, timestamp, parentEvent });
  const source = (...events) => ({ kind: "tracked", run: { events }, originals: [] });
  const { events } = mergeRuns([
    source(call("ask", 2), call("inner", 3, 0)),
    source(call("first", 1)),
  ]).run;
  expect(events.map(({ name, parentEvent }) => [name, parentEvent])).toEqual([
    ["first", undefined],
    ["ask", undefined],
    ["inner", 1],
  ]);
});
