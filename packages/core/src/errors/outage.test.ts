import { expect, test } from "vitest";
import { describeError } from "./error-chain";
import { isOutageError } from "./outage";

const failing = (fields: object, message = "failed") => Object.assign(new Error(message), fields);

test.each([
  [failing({ status: 429 }), true],
  [failing({ statusCode: 529 }), true],
  [failing({ response: { status: 503 } }), true],
  [failing({ lastError: failing({ statusCode: 502 }) }), true],
  [new Error("The step failed.", { cause: new TypeError("fetch failed") }), true],
  [new AggregateError([failing({ code: "ECONNREFUSED" })], ""), true],
  [new Error("Error code: 504 - upstream"), true],
  ["429 Too Many Requests", true],
  [failing({ status: 500 }), false],
  [failing({ status: 400 }, "HTTP 429 is no valid order"), false],
  [new Error("Order 503 not found"), false],
  [new Error("Expected 429, found 430"), false],
  [undefined, false],
])("%s is an outage: %s", (error, expected) => {
  expect(isOutageError(error)).toBe(expected);
});

test("an error is described with its causes, even without a message", () => {
  const loop = new Error("Again.");
  loop.cause = loop;
  expect(
    [new TypeError("", { cause: failing({ code: "EPIPE" }, "") }), loop, null].map(describeError),
  ).toEqual(["TypeError: EPIPE", "Again.", expect.stringMatching(/./)]);
});
