/** OTLP's binary encoding, decoded to the objects that its JSON encoding has. */
import { InputError, toMessage } from "@eea/core/internal/errors";
import type { JsonObject } from "@eea/core/internal/json";
import type { Root } from "protobufjs";
import { ByteWindow } from "../json/byte-window";
import type { Entry } from "../json/entry";
import type { Content } from "../open-content";

/** The fields that are read, with their numbers in opentelemetry-proto's `trace`, `logs` and `common`. */
const SCHEMA = `
  syntax = "proto3";
  message Request { repeated Batch resource_spans = 1; }
  message Batch { Resource resource = 1; repeated Scope scope_spans = 2; }
  message Resource { repeated Pair attributes = 1; }
  message Scope { repeated Span spans = 2; }
  message Span {
    bytes trace_id = 1; bytes span_id = 2; bytes parent_span_id = 4; string name = 5;
    fixed64 start_time_unix_nano = 7; fixed64 end_time_unix_nano = 8;
    repeated Pair attributes = 9; uint32 dropped_attributes_count = 10;
    repeated Event events = 11; Status status = 15;
  }
  message Event { string name = 2; repeated Pair attributes = 3; }
  message Status { string message = 2; int32 code = 3; }
  message LogRequest { repeated LogBatch resource_logs = 1; }
  message LogBatch { repeated LogScope scope_logs = 2; }
  message LogScope { repeated LogRecord log_records = 2; }
  message LogRecord {
    fixed64 time_unix_nano = 1; Value body = 5; repeated Pair attributes = 6; bytes trace_id = 9;
    bytes span_id = 10; fixed64 observed_time_unix_nano = 11; string event_name = 12;
  }
  message Pair { string key = 1; Value value = 2; }
  message Pairs { repeated Pair values = 1; }
  message Values { repeated Value values = 1; }
  message Value {
    oneof value {
      string string_value = 1; bool bool_value = 2; int64 int_value = 3; double double_value = 4;
      Values array_value = 5; Pairs kvlist_value = 6; bytes bytes_value = 7;
    }
  }`;

/** The tags that open the first and the second field of a message, where those have a length. */
const FIRST_FIELD = 0x0a;
const SECOND_FIELD = 0x12;
/** The most bytes that give a request's length: a tag and a varint. */
const HEADER_BYTES = 6;
/** As for one JSON document. */
const MAX_REQUEST_BYTES = 2 ** 28;

/** What an export request holds, as the end of its path names it. */
export type Signal = "traces" | "logs";

let schema: Promise<Root> | undefined;

/** The body of one export request. */
export async function decodeRequest(
  bytes: Uint8Array,
  signal: Signal = "traces",
): Promise<JsonObject> {
  schema ??= import("protobufjs").then(({ default: protobuf }) => protobuf.parse(SCHEMA).root);
  const request = (await schema).lookupType(signal === "logs" ? "LogRequest" : "Request");
  try {
    return request.toObject(request.decode(bytes), { longs: String, bytes: String, arrays: true });
  } catch (error) {
    throw damaged(toMessage(error));
  }
}

/**
 * Whether a file starts as OTLP protobuf does. The first tag is also a newline, but the second is a
 * control character that no JSON text holds.
 */
export function isOtlpProtobuf(head: Buffer): boolean {
  const start = head[0] === FIRST_FIELD ? 0 : 4;
  const isUtf16 = head[start + 1] === 0 || (start > 0 && (head[0] ?? 0) > 0x10);
  return head[start] === FIRST_FIELD && !isUtf16 && head.includes(SECOND_FIELD, start);
}

/**
 * The requests in a file, one at a time. It holds bodies as they were sent, one after another, or
 * each after its length in four bytes, as a collector's file exporter writes them.
 */
export async function* readOtlpRequests({ chunks }: Content): AsyncGenerator<Entry> {
  let index = 0;
  const window = new ByteWindow();
  for await (const chunk of chunks) {
    window.append(chunk);
    while (window.size >= HEADER_BYTES) {
      const [start, end] = firstRequestIn(window.head(HEADER_BYTES));
      if (window.size < end) break;
      const value = await decodeRequest(window.head(end).subarray(start));
      yield { value, document: 0, index: index++ };
      window.consume(end);
    }
  }
  // An empty request leaves only its length, which is zero.
  if (window.head(window.size).some(Boolean)) throw damaged("the file ends inside a request");
}

/** A request is a list of batches and nothing else, so each batch is also a request of its own. */
function firstRequestIn(bytes: Buffer): [start: number, end: number] {
  let [start, end] = [4, 4 + bytes.readUInt32BE(0)];
  if (bytes[0] === FIRST_FIELD) {
    [start, end] = [0, 1];
    for (let at = 1, isLast = false; !isLast && at < HEADER_BYTES; at++) {
      const byte = bytes.readUInt8(at);
      end += 1 + (byte & 0x7f) * 128 ** (at - 1);
      isLast = byte < 0x80;
    }
  }
  if (end > MAX_REQUEST_BYTES) throw damaged("a request is longer than 256 MiB");
  return [start, end];
}

function damaged(reason: string): InputError {
  return new InputError("invalid_protobuf", `this is not valid OTLP protobuf: ${reason}`);
}
