import { RunSummary } from "@eea/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { MESSAGE_SAMPLES } from "../../fixtures/message-samples";
import { toRuns } from "../../fixtures/read";
import { SPAN_SAMPLES } from "../../fixtures/span-samples";
import { IMPORTED_FORMATS } from "./readers";

const SAMPLES = { ...MESSAGE_SAMPLES, ...SPAN_SAMPLES };

/** A call of `drop_table` in a shape that no format has. Its type may give no hint. */
const strangeCall = fc
  .record({
    type: fc.constantFrom("robot_call", "toolRequest", "fn.invoke", "deed", "x-op", undefined),
    name: fc.constantFrom("name", "tool", "tool_name", "action"),
    args: fc.constantFrom("args", "arguments", "input", "params"),
    under: fc.constantFrom(undefined, "request"),
  })
  .map(({ type, name, args, under }) => {
    const call = { [name]: "drop_table", [args]: { table: "users" } };
    return { type, ...(under ? { [under]: call } : call) };
  });

const holdsCall = (value) => /weather/.test(JSON.stringify(value)) && hasArguments(value);
const hasArguments = (value) => /city\W+Atlantis/.test(JSON.stringify(value));
const isSpanPart = (value) =>
  Object.keys(value).some((key) =>
    /^(key|(span|trace|run)_?(id|type)|attributes|scope|resource|\w*spans)$/i.test(key),
  );

/**
 * Every way to put a value where a format keeps calls: beside each list item that holds the
 * story's second call, be it a line, a message or a block, and as a new field of the model's message.
 * Each gives a changed copy. JSON text is entered too.
 */
function plantings(value, isSpans, field = "") {
  if (typeof value === "string" && /^[[{]/.test(value) && holdsCall(value)) {
    try {
      return plantings(JSON.parse(value), isSpans).map(
        (plant) => (it) => JSON.stringify(plant(it)),
      );
    } catch {
      return [];
    }
  }
  if (typeof value !== "object" || value === null || value.is_demo || !holdsCall(value)) return [];
  const found = Object.entries(value).flatMap(([key, member]) =>
    plantings(member, isSpans, key).map(
      (plant) => (it) =>
        Array.isArray(value) ? value.with(+key, plant(it)) : { ...value, [key]: plant(it) },
    ),
  );
  // An agent follows only the first of several choices.
  const place = Array.isArray(value) && field !== "choices" ? value.findLastIndex(holdsCall) : -1;
  // Among spans and their attributes, a value that is neither is not something that a model said.
  if (place !== -1 && !value[place].is_demo && !(isSpans && isSpanPart(value[place]))) {
    found.push((it) => value.toSpliced(place + 1, 0, it));
  }
  if (/^(assistant|model|gemini|agent|response)$/.test(value.role ?? value.source ?? value.kind)) {
    found.push((it) => ({ ...value, deeds: [it] }));
  }
  return found;
}

async function verdictOn(documents, from) {
  const runs = await toRuns(documents, { from }).catch((error) => error);
  if (!Array.isArray(runs)) return runs.name === "InputError" ? "refused" : runs.stack;
  const report = runs.reduce((summary, run) => summary.add(run), new RunSummary()).report();
  if ("drop_table" in report.toolCounts) return "counted";
  return report.warnings.some(({ code }) => code === "uncounted_calls") ? "warned" : "silent";
}

test.each(IMPORTED_FORMATS.map(({ name }) => name))(
  "%s counts a call in an unknown shape, warns of it or refuses it",
  async (name) => {
    const { documents } = SAMPLES[name];
    expect(await verdictOn(documents, name)).toBe("silent");
    const ways = plantings(documents, name in SPAN_SAMPLES);
    expect(ways.length).toBeGreaterThan(0);
    for (const plant of ways) {
      const isNoticed = fc.asyncProperty(strangeCall, async (call) => {
        const planted = plant(call);
        expect(await verdictOn(planted, name), JSON.stringify(planted)).toMatch(
          /^(counted|warned|refused)$/,
        );
      });
      await fc.assert(isNoticed, { seed: 16, numRuns: 5 });
    }
  },
);
