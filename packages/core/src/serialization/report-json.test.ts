import { EntropyEvaluator, toJSON } from "@eea/core";
import { flatMapLazily } from "@eea/core/internal/collections";
import { expect, test } from "vitest";
import { reportJson } from "./report-json";

test.each([0, 2, 5])("a grouped report in pieces is its JSON, with an indent of %i", (indent) => {
  const runs = ["a", 'b"\n0', undefined, ...Array.from({ length: 200 }, (_, at) => `t${at}`)].map(
    (task) => ({
      task,
      events: [{ kind: "tool", name: "getOrder" }],
    }),
  );
  const report = new EntropyEvaluator().evaluate(runs, { by: "task" });
  expect([...reportJson(report, indent)].join("")).toBe(
    `${JSON.stringify(toJSON(report), null, indent)}\n`,
  );
});

test.each([0, 2])(
  "lazy lists at any depth are written as lists, with an indent of %i",
  (indent) => {
    const report = (list) => ({
      kind: "grade",
      formatVersion: 1,
      metrics: [{ disagreements: list([]) }, { disagreements: list([{ taskId: "a" }]) }],
      results: list([{ runId: "a\nb", usage: { inputTokens: 1 } }, { runId: "c" }]),
    });
    const lazy = report((items) => flatMapLazily(items, (item) => [item]));
    expect([...reportJson(lazy, indent)].join("")).toBe(
      `${JSON.stringify(toJSON(report((items) => items)), null, indent)}\n`,
    );
  },
);
