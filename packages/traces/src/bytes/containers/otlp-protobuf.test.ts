import { ProtobufTraceSerializer } from "@opentelemetry/otlp-transformer";
import { expect, test } from "vitest";
import { recordStory } from "../../../fixtures/sdk-spans";
import { decodeRequest, isOtlpProtobuf, readOtlpRequests } from "./otlp-protobuf";

const bodies = recordStory().spans.map((span) => ProtobufTraceSerializer.serializeRequest([span]));
const lengthOf = (body) => Buffer.from(body.length.toString(16).padStart(8, "0"), "hex");
const FILES = {
  "as they were sent": Buffer.concat(bodies),
  "each after its length": Buffer.concat(bodies.flatMap((body) => [lengthOf(body), body])),
};

async function requestsIn(bytes, chunkSize) {
  async function* chunks() {
    for (let at = 0; at < bytes.length; at += chunkSize) yield bytes.subarray(at, at + chunkSize);
  }
  const requests = [];
  for await (const { value } of readOtlpRequests({ chunks: chunks() })) requests.push(value);
  return requests;
}

test.each(Object.entries(FILES))("requests %s, in chunks of any size", async (_, bytes) => {
  expect(isOtlpProtobuf(bytes)).toBe(true);
  const expected = await Promise.all(bodies.map(decodeRequest));
  for (const size of [1, 7, 500, 1e6]) expect(await requestsIn(bytes, size)).toEqual(expected);
  await expect(requestsIn(bytes.subarray(0, -1), 500)).rejects.toThrow("ends inside a request");
});

test("JSON after blank lines is not taken for protobuf, in any encoding", () => {
  for (const text of ['\n{"a":"\u0112"}', '\n\n\n\n\n{"a":"\u0112"}', '[{},\n{"a":"\u0112"}]']) {
    const utf16 = Buffer.from(text, "utf16le");
    const forms = [Buffer.from(text), utf16, Buffer.from(utf16).swap16()];
    expect(forms.map(isOtlpProtobuf)).toEqual([false, false, false]);
  }
});

test("a length past the limit is refused before its bytes are read", async () => {
  await expect(requestsIn(Buffer.from("0affffffff0f", "hex"), 6)).rejects.toThrow("256 MiB");
});
