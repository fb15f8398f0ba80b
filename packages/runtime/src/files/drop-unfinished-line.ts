import { closeSync, existsSync, fstatSync, ftruncateSync, openSync, readSync } from "node:fs";
import { onDisk } from "./on-disk";

/** Cuts a file of lines back to its last line break, as after a kill in the middle of an append. */
export function dropUnfinishedLine(path: string): void {
  if (!existsSync(path)) return;
  onDisk(path, () => {
    const file = openSync(path, "r+");
    try {
      const block = Buffer.alloc(2 ** 16);
      let end = fstatSync(file).size;
      for (let found = -1; found === -1 && end > 0; ) {
        const start = Math.max(0, end - block.length);
        found = block.subarray(0, readSync(file, block, 0, end - start, start)).lastIndexOf("\n");
        end = start + found + 1;
      }
      ftruncateSync(file, end);
    } finally {
      closeSync(file);
    }
  });
}
