import { expect, test } from "vitest";
import { failureMarker } from "./error-patterns";

test("a pattern makes a run's failures known, and leaves no empty metadata", () => {
  const events = [{ kind: "tool", name: "ship", result: "Sent" }];
  const run = { events, metadata: { trace_gaps: [{ kind: "tool_errors_unknown" }] } };
  failureMarker(["^Error"])(run);
  expect(run).toEqual({ events });
});
