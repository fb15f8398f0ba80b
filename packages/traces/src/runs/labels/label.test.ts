import { findLabel } from "@eea/core/internal/labels";
import { expect, test } from "vitest";
import { applyLabel } from "./label";

test.each([{}, { label: true }])("a graded run takes a new label (%j)", (stored) => {
  const run = { events: [], success: true, metadata: { success_source: "metrics", ...stored } };
  applyLabel(run, false, true);
  expect(findLabel({ run, metadata: run.metadata })).toEqual({ success: false, source: "picked" });
});
