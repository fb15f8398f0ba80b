import { join } from "node:path";
import { Random } from "@eea/core/internal/numeric";
import { readGaps } from "@eea/core/internal/summary";
import { jsonLines, scratchFile, scratchFolder } from "@eea/tooling/workspace";
import { describe, expect, test } from "vitest";
import { CONVENTIONS } from "../../fixtures/conventions";
import { MESSAGE_SAMPLES } from "../../fixtures/message-samples";
import { onlyRun, readAll, toRuns } from "../../fixtures/read";
import { otelSamples, SPAN_SAMPLES } from "../../fixtures/span-samples";
import { ANSWER, CALLS, ERROR, QUESTION, RESULT } from "../../fixtures/story";
import { writeRuns } from "../runs/write-runs";
import { IMPORTED_FORMATS } from "./readers";

const SAMPLES = { ...MESSAGE_SAMPLES, ...SPAN_SAMPLES };

function expectTheStory(run, lacks = []) {
  const has = (feature) => !lacks.includes(feature);
  const response = { kind: "llm", name: "llm" };
  const [success, failure] = has("results")
    ? [{ result: RESULT }, has("errors") ? { error: ERROR } : { result: ERROR }]
    : [];
  expect(
    run.events.map(({ kind, name, args, result, error }) => ({ kind, name, args, result, error })),
  ).toEqual([
    response,
    { kind: "tool", name: "weather", args: CALLS[0].args, ...success },
    ...(has("parallel calls") ? [] : [response]),
    { kind: "tool", name: "weather", args: CALLS[1].args, ...failure },
    response,
  ]);
  expect([run.input, run.output]).toEqual([has("input") ? QUESTION : undefined, ANSWER]);
  // 10 + 30 and 5 + 7
  const tokens = run.usage && [run.usage.inputTokens, run.usage.outputTokens];
  expect(tokens).toEqual(has("usage") ? [40, 12] : undefined);
  expect(readGaps(run)).toEqual(has("errors") ? [] : [{ kind: "tool_errors_unknown" }]);
}

/** A copy of the documents in which one value, chosen at random, is another. */
function damage(documents, random) {
  const copy = JSON.parse(JSON.stringify(documents));
  const places = [];
  const visit = (holder) => {
    for (const [key, value] of Object.entries(holder)) {
      places.push([holder, key]);
      if (typeof value === "object" && value) visit(value);
    }
  };
  visit(copy);
  const [holder, key] = random.pick(places);
  holder[key] = random.pick([
    null,
    undefined,
    -1,
    1e300,
    "",
    "x",
    "__proto__",
    true,
    [],
    [null],
    [[]],
    {},
  ]);
  return copy;
}

describe.each(IMPORTED_FORMATS)("$name", (format) => {
  const { documents, lacks } = SAMPLES[format.name];

  test("is detected, and gives the same record for the same behavior", async () => {
    let formats: unknown;
    const run = await onlyRun(documents, { onProgress: (it) => (formats = it.runsByFormat) });
    expect(formats).toEqual({ [format.name]: 1 });
    expectTheStory(run, lacks);
    expect(run.success).toBe(/^(tau|adk-eval)/.test(format.name) ? true : undefined);
  });

  test("keeps what was said", async () => {
    const run = await onlyRun(documents);
    expect(run.events.at(-1).reply).toBe(ANSWER);
    expect(run.userTurns).toEqual(
      lacks?.includes("input") ? undefined : [{ text: QUESTION, before: 0 }],
    );
  });

  test("reads the same when it is named, pretty-printed, and has its keys sorted", async () => {
    const sorted = (_, value) =>
      value?.constructor === Object
        ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
        : value;
    const path = scratchFile(
      "trace",
      documents.map((it) => JSON.stringify(it, sorted, 2)).join("\r\n"),
    );
    for (const from of [undefined, format.name])
      expectTheStory((await readAll(path, { from }))[0], lacks);
  });

  test("loses nothing when it is converted", async () => {
    const runs = await toRuns(documents);
    const path = join(scratchFolder(), "runs.jsonl");
    await writeRuns(path, runs);
    expect(await readAll(path)).toEqual(runs);
  });

  test("refuses a record of another format", async () => {
    await expect(toRuns([{ steps: 3 }], { from: format.name })).rejects.toMatchObject({
      name: "InputError",
    });
  });

  test("gives runs or a clear error for any damaged value", async () => {
    const random = new Random(7);
    for (let round = 0; round < 25; round++) {
      const outcome = await toRuns(damage(documents, random), { from: format.name }).catch(
        (error) => error,
      );
      if (!Array.isArray(outcome)) expect(outcome.name, outcome.stack).toBe("InputError");
    }
  });

  if (format.unit === "set") {
    test("joins a trace over files in any order, and counts a repeated span once", async () => {
      const lines = new Random(1).shuffle([...documents, ...documents]);
      const files = Object.fromEntries(
        lines.map((line, index) => [`${index}.json`, jsonLines([line])]),
      );
      const runs = await readAll(scratchFolder(files));
      expect(runs).toEqual(await toRuns(documents));
    });

    test("has pieces that survive being sent as JSON", () => {
      const pieces = () =>
        documents.flatMap((value) => [...format.split(value, {})].map(([, piece]) => piece));
      const runOf = ([first, ...later]) => {
        for (const piece of later) format.merge(first, piece);
        return format.assemble(first, "id");
      };
      expect(runOf(JSON.parse(JSON.stringify(pieces())))).toEqual(runOf(pieces()));
    });
  }
});

describe.each(Object.entries(CONVENTIONS))("spans with %s", (_, convention) => {
  test.each(Object.entries(otelSamples(convention)))("in %s", async (_, { documents }) => {
    const run = await onlyRun(documents);
    expectTheStory(run);
    expect(run.latencyMs).toBe(7000);
    expect(run.events[1]).toMatchObject({
      timestamp: "2025-01-01T00:00:03.500Z",
      durationMs: 1000,
    });
  });
});

test("a folder of all formats is one set, in which one question is one task", async () => {
  const files = Object.entries(SAMPLES).map(([name, { documents }]) => [
    `${name}.json`,
    jsonLines(documents),
  ]);
  let formats: unknown;
  const runs = await readAll(scratchFolder(Object.fromEntries(files)), {
    onProgress: (it) => (formats = it.runsByFormat),
  });
  expect(formats).toEqual(Object.fromEntries(IMPORTED_FORMATS.map(({ name }) => [name, 1])));
  // printf 'Weather in Oslo and Atlantis?' | sha256sum
  expect(new Set(runs.map(({ taskId }) => taskId))).toEqual(
    new Set(["cc21c55dfce0", "0", "weather/1", undefined]),
  );
});

test("an unknown format is refused with its keys and every format's name", async () => {
  const { message, code } = await toRuns([{ turns: [], grade: 1 }]).catch((error) => error);
  expect(code).toBe("unknown_format");
  for (const word of ["turns, grade", ...Object.keys(SAMPLES)]) expect(message).toContain(word);
});

test("a native run stays native, whatever else it carries", async () => {
  const extras = [
    MESSAGE_SAMPLES.anthropic.documents[0],
    { spans: SPAN_SAMPLES["otel-spans"].documents },
    { name: "n", trace_id: "t", span_id: "s" },
    { history: [], info: {} },
    { query: "q", reference: "r" },
  ];
  for (const extra of extras) {
    expect((await onlyRun([{ trajectory: ["search"], ...extra }])).events).toEqual([
      { kind: "action", name: "search" },
    ]);
  }
});
