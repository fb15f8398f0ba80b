import { expect, it, onTestFinished, vi } from "vitest";
import { Recording } from "./recording";

it("leaves the wait of a pause out of the latency", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const recording = new Recording();
  vi.advanceTimersByTime(30);
  recording.observe(() => {});
  vi.advanceTimersByTime(60_000);
  recording.resume();
  vi.advanceTimersByTime(12);
  recording.observe(() => {});
  expect(recording.latencyMs).toBe(30 + 12);
});

it("names the call that each event of a sub-agent ran inside", () => {
  const recording = new Recording();
  const response = recording.addResponse();
  const calls = ["a", "b"].map((id) => recording.addCall(response, { id, name: "ask" }));
  for (const call of calls.toReversed()) recording.inside(call).addResponse();
  const run = { events: [{ kind: "action", name: "earlier" }], userTurns: [], gaps: [] };
  recording.appendTo(run);
  expect(run.events.slice(3).map(({ parentEvent }) => parentEvent)).toEqual([undefined, 2, 3]);
});
