import { isRequest, partsInRequest } from "../spans/otel/otlp-request";
import { SPAN_FAMILY, type SpanFormat } from "../spans/span-format";

/** OTLP: one export request, or a list or lines of them, as a collector and Tempo write it. */
export const otlp: SpanFormat = {
  ...SPAN_FAMILY,
  name: "otlp",
  detect: ({ value }) => isRequest(value),
  split: ({ value }, options) => partsInRequest(value, options),
};
