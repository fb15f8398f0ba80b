import { InputError } from "@eea/core/internal/errors";
import { isObject } from "@eea/core/internal/json";
import { naturalOrder } from "@eea/core/internal/text";
import { Decompress } from "fzstd";
import yauzl from "yauzl";
import type { Entry, Problem } from "../json/entry";
import { JsonSplitter } from "../json/json-splitter";
import { type Content, concatenate } from "../open-content";

const SAMPLE_NAME = /^samples\/.+\.json$/;
/** The ZIP method that newer releases of Inspect write. Older ones deflate. */
const ZSTANDARD = 93;

/** An `.eval` log of Inspect, as the entries that its JSON log gives: each sample with the header. */
export async function* readInspectArchive({
  plainPath,
  chunks,
}: Content): AsyncGenerator<Entry | Problem> {
  const zip = await (plainPath
    ? yauzl.openPromise(plainPath, { autoClose: false })
    : yauzl.fromBufferPromise(await concatenate(chunks)));
  try {
    // A sample that was retried is appended under the same name, and the last one counts.
    const members = new Map<string, yauzl.Entry>();
    for await (const member of zip.eachEntry()) members.set(member.fileName, member);

    // A log that was interrupted has only the header from its start.
    const headerMember = members.get("header.json") ?? members.get("_journal/start.json");
    const header = headerMember && (await readMember(zip, headerMember));
    if (!header || "cause" in header || !isObject(header.value) || !("eval" in header.value)) {
      throw new InputError(
        "unknown_format",
        "this is a ZIP archive, but no Inspect log. Unpack it first",
      );
    }
    const envelope = header.value;
    const names = [...members.keys()].filter((name) => SAMPLE_NAME.test(name)).sort(naturalOrder);
    for (const [index, name] of names.entries()) {
      const sample = await readMember(zip, members.get(name) as yauzl.Entry);
      const place = { line: undefined, list: "samples", index };
      yield "cause" in sample ? { ...sample, ...place } : { ...sample, ...place, envelope };
    }
  } finally {
    zip.close();
  }
}

/** The one JSON value of a member, read within the limits of any record. */
async function readMember(zip: yauzl.ZipFile, member: yauzl.Entry): Promise<Entry | Problem> {
  const found: (Entry | Problem)[] = [];
  const add = (item: Entry | Problem): void => void found.push(item);
  const splitter = new JsonSplitter({ lists: {}, onEntry: add, onProblem: add });
  const zstd =
    member.compressionMethod === ZSTANDARD
      ? new Decompress((chunk) => splitter.push(chunk))
      : undefined;
  const options = zstd && { decodeFileData: false };
  for await (const chunk of await zip.openReadStreamPromise(member, options)) {
    (zstd ?? splitter).push(chunk);
    if (found.length > 0) break;
  }
  splitter.end();
  return found[0] ?? { code: "invalid_json", cause: `${member.fileName} is empty` };
}
