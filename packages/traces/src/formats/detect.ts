import { describeValue, InputError, invalidOption } from "@eea/core/internal/errors";
import { isObject } from "@eea/core/internal/json";
import type { Entry, Problem, StreamedLists } from "../bytes/json/entry";
import { IMPORTED_FORMATS } from "./readers";
import { native } from "./readers/native";
import type { TraceFormat } from "./trace-format";

const FORMATS: readonly TraceFormat[] = [native, ...IMPORTED_FORMATS];
const NAMES = FORMATS.map(({ name }) => name).join(", ");

export function formatNamed(name: string): TraceFormat {
  const format = FORMATS.find((candidate) => candidate.name === name);
  if (format) return format;
  throw invalidOption(`Unknown format ${describeValue(name)}. The formats are ${NAMES}.`);
}

export function shows(entry: Entry, format: TraceFormat): boolean {
  return format.detect(isObject(entry.value) ? entry.value : {}, entry);
}

/** The format that an entry shows its file to be in, if it shows any. */
export function detectFormat(entry: Entry): TraceFormat | undefined {
  const [format, rival] = IMPORTED_FORMATS.filter((candidate) => shows(entry, candidate));
  if (format && rival) {
    throw new InputError(
      "ambiguous_format",
      `this could be ${format.name} or ${rival.name}. Say which with --from`,
    );
  }
  return format ?? (shows(entry, native) ? native : undefined);
}

/** The lists that any format wants streamed. They open before the file's format is known. */
export const STREAMED_LISTS: StreamedLists = Object.fromEntries(
  FORMATS.flatMap(({ lists = {} }) => Object.keys(lists)).map((key) => [
    key,
    (before) => FORMATS.some(({ lists }) => lists?.[key]?.(before)),
  ]),
);

export function unknownFormat({ value, line, index, list }: Entry): Problem {
  const cause = `unknown format: found ${describeValue(value)}. A run needs "events" or "trajectory". The formats are ${NAMES}`;
  return { line, index, list, code: "unknown_format", cause };
}
