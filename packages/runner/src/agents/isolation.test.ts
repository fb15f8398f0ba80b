/** `persistent-agent.test.ts` checks the same of the agents that stay up. */
import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { scratchFolder } from "@eea/tooling/workspace";
import { expect, test } from "vitest";
import { experimentOn } from "../../fixtures/experiments";

const CONCURRENCY = 20;

function note({ id, input }, { trial, messages, session, env, recorder }) {
  return recorder.wrap("note", async () => {
    appendFileSync(join(env.folder, "turns"), input);
    await sleep(10);
    return session;
  })({ of: `${id}/${trial}/${messages.length}` });
}

/** It posts its span by hand, since loading the SDK for each turn would take most of the test's time. */
const COMMAND = `import { randomBytes } from "node:crypto";
  import { appendFileSync } from "node:fs";
  import { request } from "node:http";
  import { json } from "node:stream/consumers";
  const { id, input, trial, messages, session, env } = await json(process.stdin);
  appendFileSync(env.folder + "/turns", input);
  const attributes = Object.entries({
    "gen_ai.operation.name": "execute_tool",
    "gen_ai.tool.name": "note",
    "gen_ai.tool.call.arguments": JSON.stringify({ of: [id, trial, messages.length].join("/") }),
  }).map(([key, stringValue]) => ({ key, value: { stringValue } }));
  const [traceId, spanId] = [16, 8].map((bytes) => randomBytes(bytes).toString("hex"));
  const now = Date.now() + "000000";
  const spans = [{ traceId, spanId, name: "note", startTimeUnixNano: now, endTimeUnixNano: now, attributes }];
  const options = { method: "POST", headers: { "content-type": "application/json" }, agent: false };
  request(process.env.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT, options, (response) => response.resume())
    .end(JSON.stringify({ resourceSpans: [{ scopeSpans: [{ spans }] }] }));
  console.log(session);`;

test.each([
  ["a function", () => note],
  [
    "a command",
    () => ({
      command: `node ${JSON.stringify(join(scratchFolder({ "agent.mjs": COMMAND }), "agent.mjs"))}`,
    }),
  ],
])("20 concurrent conversations of %s share no session, state or call", async (_kind, create) => {
  const waiting = [];
  const { runs, passRate } = await experimentOn({
    agent: create(),
    dataset: ["a", "b", "c", "d"].map((id) => ({
      id,
      user_turns: [id, "!"],
      expected_state: { turns: `${id}!` },
    })),
    environment: {
      // No trial begins until all are open.
      setup: () =>
        new Promise((resolve) => {
          if (waiting.push(resolve) === CONCURRENCY)
            for (const begin of waiting) begin({ folder: scratchFolder({ turns: "" }) });
        }),
      state: ({ folder }) => ({ turns: readFileSync(join(folder, "turns"), "utf8") }),
    },
    rules: [{ require: "note" }],
    trials: 5,
    concurrency: CONCURRENCY,
    timeoutMs: 60_000,
    retries: 0,
  });
  expect([passRate, new Set(runs.map(({ output }) => output)).size]).toEqual([1, CONCURRENCY]);
  for (const { taskId, trial, events, userTurns } of runs) {
    expect(userTurns.map(({ before }) => events[before].args.of)).toEqual(
      [1, 3].map((at) => `${taskId}/${trial}/${at}`),
    );
    expect(events.filter(({ kind }) => kind === "tool")).toHaveLength(2);
  }
});
