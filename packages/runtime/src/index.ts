/** For the other `@eea` packages. Nothing here is a promise: any release may change it. */

export { digestFile, findScripts, isFile, listEnvFiles, withImports } from "./code/imported-files";
export { digestJson, hexDigest } from "./digests";
export { JsonLinesFile } from "./files/json-lines-file";
export { onDisk } from "./files/on-disk";
export { inBlocks, type TextChunks, writeAtomically } from "./files/write-atomically";
export { defaultFolder, RESULTS } from "./folders/default-folder";
export type { JournalFormat } from "./folders/journal-format";
export { breakLock } from "./folders/lock-folder";
export { OutputFolder } from "./folders/output-folder";
export type { Setting, Settings } from "./folders/settings";
export { MARKER, processGroup } from "./processes/clean-up";
export { findProgram } from "./processes/find-program";
export type { Sandbox } from "./processes/sandbox";
export { type ProcessEnd, SupervisedProcess } from "./processes/supervised-process";
export { type TemporaryFolder, temporaryFolder, watch } from "./processes/watch";
