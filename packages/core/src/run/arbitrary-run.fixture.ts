import fc from "fast-check";

/** Few enough that runs share them, and each one a trap for some way of keying by name. */
const name = fc.constantFrom(
  "search",
  "read",
  "__proto__",
  "constructor",
  "a -> b",
  "a,b",
  "a",
  "b",
  "café",
  "cafe\u0301",
  "🔧",
  "7",
);
const amount = fc.double({ min: 1e-6, max: 1e6, noNaN: true });
const usage = fc.record({ input_tokens: fc.nat(9999), output_tokens: fc.nat(999) });
const weights = fc.oneof(
  fc.array(amount, { minLength: 1, maxLength: 4 }),
  fc.dictionary(name, amount, { minKeys: 1, maxKeys: 4, noNullPrototype: true }),
);
const json = fc
  .jsonValue({ maxDepth: 2 })
  .map((value): unknown => JSON.parse(JSON.stringify(value)));

const event = fc.record(
  {
    kind: fc.constantFrom("tool", "tool", "llm", "action", "note"),
    name,
    args: fc.oneof(fc.constantFrom({ a: 1, b: 2 }, { b: 2, a: 1 }, {}), json),
    result: json,
    error: fc.constant("timed out"),
    duration_ms: amount,
    usage,
  },
  { requiredKeys: ["name"], noNullPrototype: true },
);

/** A valid run record as it is spelled in files, for property tests. */
export const arbitraryRecord: fc.Arbitrary<Record<string, unknown>> = fc.record(
  {
    task_id: fc.oneof(name, fc.nat(2)),
    trial: fc.nat(3),
    agent: fc.constantFrom("one", "two"),
    events: fc.array(event, { maxLength: 5 }),
    success: fc.boolean(),
    outcome: fc.constantFrom("success", "timeout"),
    cost: amount,
    usage,
    before: weights,
    after: weights,
    input: json,
    extraField: json,
  },
  { requiredKeys: ["events"], noNullPrototype: true },
);
