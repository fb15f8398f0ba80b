import { isRequest, partsInRequest } from "../spans/otel/otlp-request";
import type { SpanFormat } from "../trace-format";

/** OTLP: one export request, or a list or lines of them, as a collector and Tempo write it. */
export const otlp: SpanFormat = {
  name: "otlp",
  unit: "trace",
  detect: isRequest,
  split: partsInRequest,
};
