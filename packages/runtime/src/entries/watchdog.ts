/**
 * Cleans up after a process that was killed and so could not. Each line of input lists all that the
 * process has open, and the input ends when the process does.
 */
import split from "split2";
import { cleanUp, type Leftover } from "../processes/clean-up";

let open: Leftover[] = [];
process.stdin
  .pipe(split())
  .on("data", (line: string) => {
    if (line.endsWith("]")) open = JSON.parse(line);
  })
  .on("end", () => cleanUp(open));
