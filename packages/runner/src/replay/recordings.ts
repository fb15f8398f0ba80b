import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import { InputError, toMessage } from "@eea/core/internal/errors";
import { digestJson, onDisk } from "@eea/runtime";
import { type TrialId, trialKey } from "../trials/trial";
import type { Recording } from "./recording";

/** The highest levels are fifty times slower, for a tenth less. */
const COMPRESSION = { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } };

/** An experiment's recordings: a compressed file for each trial, so that none need stay in memory. */
export class Recordings {
  readonly folder: string;

  constructor(folder: string) {
    this.folder = folder;
  }

  has(id: TrialId): boolean {
    return existsSync(this.#file(id));
  }

  read(id: TrialId): Recording | undefined {
    if (!this.has(id)) return undefined;
    try {
      const recording = JSON.parse(brotliDecompressSync(readFileSync(this.#file(id))).toString());
      if (recording.version === 1) return recording;
      throw new Error("a later release of EEA wrote it");
    } catch (cause) {
      const message = `The recording ${this.#file(id)} can't be read: ${toMessage(cause)}. Save the baseline again with --no-replay.`;
      throw new InputError("invalid_recording", message, { cause });
    }
  }

  /** Its secrets must be masked already. */
  write(id: TrialId, recording: Recording): void {
    onDisk(this.folder, () => {
      mkdirSync(this.folder, { recursive: true });
      writeFileSync(this.#file(id), brotliCompressSync(JSON.stringify(recording), COMPRESSION));
    });
  }

  copyTo(folder: string): void {
    if (existsSync(this.folder))
      onDisk(folder, () => cpSync(this.folder, folder, { recursive: true }));
  }

  #file(id: TrialId): string {
    return join(this.folder, `${digestJson(trialKey(id))}.json.br`);
  }
}
