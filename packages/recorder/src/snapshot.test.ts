import fc from "fast-check";
import { expect, it } from "vitest";
import { SIZE_LIMIT, snapshot } from "./snapshot";

it("leaves JSON data as it is", () => {
  fc.assert(
    fc.property(fc.json(), (text) => {
      expect(JSON.stringify(snapshot(JSON.parse(text)))).toBe(JSON.stringify(JSON.parse(text)));
    }),
  );
});

it("makes of anything a value that JSON keeps unchanged", () => {
  const kinds = { withBigInt: true, withDate: true, withMap: true, withSet: true };
  const anything = fc.anything({ ...kinds, withTypedArray: true, withSparseArray: true });
  fc.assert(
    fc.property(anything, (value) => {
      const copy = snapshot([value]);
      expect(JSON.parse(JSON.stringify(copy))).toEqual(copy);
    }),
  );
});

it("notes what JSON can't hold, and runs no getter", () => {
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();
  const twice = { n: 1n };
  const value = {
    pair: [twice, twice],
    map: new Map([["k", new Set([Number.NaN])]]),
    bytes: Buffer.alloc(3),
    date: new Date(0),
    error: new TypeError("no"),
    proxy,
    get lazy() {
      throw new Error("A getter was read");
    },
  };
  value.self = value;
  expect(snapshot(value)).toEqual({
    pair: [{ n: "1" }, { n: "1" }],
    map: [["k", ["NaN"]]],
    bytes: "[3 bytes]",
    date: "1970-01-01T00:00:00.000Z",
    error: { name: "TypeError", message: "no" },
    proxy: "[Unreadable]",
    lazy: "[Getter]",
    self: "[Circular]",
  });
});

const nest = (levels, wrap) => Array.from({ length: levels }).reduce(wrap, "leaf");

it.each([
  ["a long text", () => "x".repeat(3e7), "more characters"],
  ["a sparse list", () => new Array(4e9), "more items"],
  ["many keys", () => ({ ...new Array(2e5).fill(0) }), "more keys"],
  ["a deep list", () => nest(1e5, (inner) => [inner]), "Too deep"],
  ["2^60 paths", () => nest(60, (inner) => [inner, inner]), "more items"],
])("cuts %s short, and says so", (_, make, note) => {
  const text = JSON.stringify(snapshot(make()));
  expect(text.length).toBeLessThan(1.1 * SIZE_LIMIT);
  expect(text).toContain(note);
});
