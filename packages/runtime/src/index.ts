/** For the other `@eea` packages. Nothing here is a promise: any release may change it. */

export { dropUnfinishedLine } from "./files/drop-unfinished-line";
export { type FolderLock, lockFolder } from "./files/lock-folder";
export { onDisk } from "./files/on-disk";
export { inBlocks, type TextChunks, writeAtomically } from "./files/write-atomically";
