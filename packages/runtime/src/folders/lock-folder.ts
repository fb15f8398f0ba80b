import { closeSync, fstatSync, mkdirSync, openSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError, OperationError, toMessage } from "@eea/core/internal/errors";
import { onDisk } from "../files/on-disk";

/** A lock that is not renewed for this long was left by a killed run. */
const STALE_MS = 3000;
const RETRY_MS = 250;
const LOCK = ".lock";

export interface FolderLock {
  /** Aborts if another run takes over, as it can while this one is suspended. */
  lost: AbortSignal;
  /** Throws if it is lost. A process that was blocked would otherwise notice only after it has written. */
  check(): void;
  release(): Promise<void>;
}

/** Makes the folder and locks it. If nothing is written to it, it is removed again on release. */
export async function lockFolder(path: string): Promise<FolderLock> {
  const firstMade = onDisk(path, () => mkdirSync(path, { recursive: true }));
  const { lock } = (await import("proper-lockfile")).default;
  const lost = new AbortController();
  const lose = (cause?: unknown): void => {
    const message = `This run lost its lock on ${path}, so another may be writing there.`;
    lost.abort(new OperationError("lock_lost", message, { cause }));
  };
  const unlock = await lock(path, {
    lockfilePath: join(path, LOCK),
    stale: STALE_MS,
    update: 1000,
    // Long enough for the lock of a killed run to go stale.
    retries: { retries: (STALE_MS + 1500) / RETRY_MS, factor: 1, minTimeout: RETRY_MS },
    onCompromised: lose,
  }).catch((cause: NodeJS.ErrnoException) => {
    throw cause.code === "ELOCKED"
      ? new InputError(
          "output_locked",
          `Another run is using ${path}. Wait for it to end, or choose another output folder.`,
        )
      : new OperationError("write_failed", `Can't lock ${path}: ${toMessage(cause)}`, { cause });
  });
  // Whoever takes over removes the lock's folder, which leaves this descriptor without a link.
  const held = openSync(join(path, LOCK), "r");
  let isReleased = false;
  return {
    lost: lost.signal,
    check() {
      if (!isReleased && fstatSync(held).nlink === 0) lose();
      lost.signal.throwIfAborted();
    },
    async release() {
      if (isReleased) return;
      isReleased = true;
      if (fstatSync(held).nlink === 0) lose();
      closeSync(held);
      if (!lost.signal.aborted) await unlock();
      if (firstMade !== undefined) removeIfEmpty(path, firstMade);
    },
  };
}

/** Frees a folder at once, for a caller that knows that the run which locked it is dead. */
export function breakLock(path: string): void {
  rmSync(join(path, LOCK), { recursive: true, force: true });
}

function removeIfEmpty(path: string, outermost: string): void {
  try {
    for (let folder = path; folder.startsWith(outermost); folder = dirname(folder))
      rmdirSync(folder);
  } catch {
    // It holds something.
  }
}
