// The floor: one thread that reads a JSON Lines file, splits it and parses each line.
import { createReadStream } from "node:fs";

let [rest, runs] = ["", 0];
for await (const text of createReadStream(process.argv[2], { encoding: "utf8" })) {
  const lines = (rest + text).split("\n");
  rest = lines.pop();
  for (const line of lines) if (JSON.parse(line)) runs++;
}
console.log(JSON.stringify({ runs }));
