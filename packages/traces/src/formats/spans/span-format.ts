import type { SetFormat } from "../trace-format";
import { assembleTrace } from "./assemble-trace";
import { endsOf, resumeTrace } from "./resumed-traces";
import { mergeParts, type TracePart } from "./trace-part";

export type SpanFormat = SetFormat<TracePart>;

/** What all formats made of spans share. One trace can be read from files in several of them. */
export const SPAN_FAMILY: Pick<SpanFormat, "unit" | "merge" | "endsOf" | "resume" | "assemble"> = {
  unit: "set",
  merge: mergeParts,
  endsOf,
  resume: resumeTrace,
  assemble: assembleTrace,
};
