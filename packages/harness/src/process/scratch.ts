import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A temporary folder. */
export class Scratch {
  readonly folder: string = realpathSync(mkdtempSync(join(tmpdir(), "eea-")));

  dispose(): void {
    rmSync(this.folder, { recursive: true, force: true });
  }
}
