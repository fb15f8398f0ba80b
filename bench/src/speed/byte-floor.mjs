// A lower floor, for comparison: it splits the bytes, and decodes each line by itself.
import { openSync, readSync } from "node:fs";

const file = openSync(process.argv[2]);
const buffer = Buffer.allocUnsafe(2 ** 20);
let [kept, records] = [0, 0];
for (let read = 1; read > 0; ) {
  read = readSync(file, buffer, kept, buffer.length - kept);
  const bytes = buffer.subarray(0, kept + read);
  let start = 0;
  for (let end = bytes.indexOf(10); end !== -1; end = bytes.indexOf(10, start)) {
    if (JSON.parse(bytes.toString("utf8", start, end))) records++;
    start = end + 1;
  }
  kept = bytes.copy(buffer, 0, start);
}
console.log(JSON.stringify({ runs: records }));
